/** The colours in the next frame of the page's canvas, which can be read only in the task that drew it. */
export async function countColors() {
  const canvas = document.querySelector('canvas');
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
  const { submit } = GPUQueue.prototype;
  await new Promise((resolve) => {
    GPUQueue.prototype.submit = function (buffers) {
      GPUQueue.prototype.submit = submit;
      this.submit(buffers);
      copy.drawImage(canvas, 0, 0);
      resolve();
    };
  });
  return new Set(new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size;
}

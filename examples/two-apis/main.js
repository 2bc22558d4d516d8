// `?api=webgl` or `?api=webgpu` chooses. Otherwise the page takes WebGPU where there is one.
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
const status = /** @type {HTMLElement} */ (document.querySelector('#status'));
const listing = /** @type {HTMLElement} */ (document.querySelector('#shaders'));

try {
  const api = new URLSearchParams(location.search).get('api');
  const usesWebGL = api ? api === 'webgl' : !(await navigator.gpu?.requestAdapter());
  const code = await (await fetch(new URL('scene.wgsl', import.meta.url))).text();
  // Only the visitors who need the translator download it.
  const start = usesWebGL
    ? (await import('./on-webgl.js')).startWebGL
    : (await import('./on-webgpu.js')).startWebGPU;
  const { draw, shaders } = await start(canvas, code);
  status.textContent = `Drawn with ${usesWebGL ? 'WebGL 2' : 'WebGPU'}.`;
  listing.textContent = shaders;

  const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
  requestAnimationFrame(function onFrame(milliseconds) {
    // GL rounds a uniform block up to 16 bytes.
    draw(Float32Array.of(isStill ? 0 : milliseconds / 1000, canvas.width / canvas.height, 0, 0));
    if (!isStill) requestAnimationFrame(onFrame);
  });
} catch (error) {
  status.textContent = error instanceof Error ? error.message : String(error);
}

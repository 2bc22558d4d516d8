// A small three.js scene with lights, shadows and a texture, on the device that three.js makes for itself.
import { guardGPU, init } from '../../../dist/index.js';
import * as THREE from '../../node_modules/three/build/three.webgpu.js';

const SIZE = 64;

function makeScene() {
  const map = new THREE.DataTexture(
    new Uint8Array([255, 60, 0, 255, 0, 90, 255, 255, 0, 255, 90, 255, 255, 255, 255, 255]),
    2,
    2,
  );
  Object.assign(map, { needsUpdate: true, generateMipmaps: true, minFilter: THREE.LinearMipmapLinearFilter });
  const box = new THREE.Mesh(new THREE.BoxGeometry(), new THREE.MeshStandardMaterial({ map }));
  const floor = new THREE.Mesh(
    new THREE.PlaneGeometry(6, 6).rotateX(-Math.PI / 2),
    new THREE.MeshPhongMaterial(),
  );
  box.position.y = 1;
  floor.receiveShadow = true;
  const [sun, lamp] = [new THREE.DirectionalLight(0xffffff, 2), new THREE.PointLight(0xffaa66, 4)];
  sun.position.set(1, 4, 1);
  lamp.position.set(-2, 2, 2);
  sun.shadow.mapSize.set(SIZE, SIZE);
  box.castShadow = sun.castShadow = true;
  return new THREE.Scene().add(box, floor, sun, lamp, new THREE.AmbientLight(0xffffff, 0.2));
}

/** Draws one frame. `options` are the guard's. */
export async function drawGuarded(options) {
  await init();
  const reports = [];
  const guard = guardGPU(navigator.gpu, { report: (report) => reports.push(report), ...options });
  const renderer = new THREE.WebGPURenderer();
  await renderer.init();
  const { device } = renderer.backend;
  let pipelines = 0;
  const guarded = device.createRenderPipeline.bind(device);
  device.createRenderPipeline = (descriptor) => {
    pipelines++;
    return guarded(descriptor);
  };
  let fullest = { entries: [] };
  const createBindGroup = device.createBindGroup.bind(device);
  device.createBindGroup = (descriptor) => {
    if (descriptor.entries.length > fullest.entries.length)
      fullest = { ...descriptor, entries: [...descriptor.entries] };
    return createBindGroup(descriptor);
  };

  renderer.shadowMap.enabled = true;
  const camera = new THREE.PerspectiveCamera(50);
  camera.position.set(2, 3, 4);
  camera.lookAt(0, 0.5, 0);
  const target = new THREE.RenderTarget(SIZE, SIZE);
  renderer.setRenderTarget(target);
  device.pushErrorScope('validation');
  renderer.render(makeScene(), camera);
  const pixels = await renderer.readRenderTargetPixelsAsync(target, 0, 0, SIZE, SIZE);
  const error = await device.popErrorScope();
  const alarms = reports.splice(0);
  // Silence proves nothing unless the guard does see into the engine's bind groups.
  if (!options.report) createBindGroup({ ...fullest, entries: fullest.entries.slice(1) });
  guard.remove();
  renderer.dispose();
  device.destroy();
  return {
    reports: alarms.map(({ message }) => message),
    checked: reports.flatMap(({ diagnostics }) => diagnostics.map(({ code }) => code)),
    pipelines,
    error: error?.message ?? null,
    colors: new Set(new Uint32Array(pixels.buffer)).size,
  };
}

import { chromium } from 'playwright-core';
import { findChromium } from '../../scripts/lib/chromium.js';

const SOFTWARE_WEBGPU = [
  '--enable-unsafe-webgpu',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-webgpu-adapter=swiftshader',
  '--use-angle=swiftshader',
];

/** A headless Chromium, which the caller closes. WebGPU is there only for pages served from 127.0.0.1. */
export function launchChromium({ webgpu = false } = {}) {
  return chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-quic', ...(webgpu ? SOFTWARE_WEBGPU : ['--disable-gpu'])],
  });
}

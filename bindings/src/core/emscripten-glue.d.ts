// The JavaScript that Emscripten generates. The build resolves this name.
declare module 'emscripten-glue' {
  export default function instantiate(options: { compiled: WebAssembly.Module }): unknown;
}

// Part of Emscripten's glue, whose loader it replaces. The package compiles the binary itself, and must be
// able to make a fresh instance inside a synchronous call, which the `instantiateWasm` hook cannot do.
findWasmBinary = () => '';
instantiateSync = (_file, imports) => [new WebAssembly.Instance(Module.compiled, imports)];

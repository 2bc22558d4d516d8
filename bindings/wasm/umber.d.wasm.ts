/** The binary's URL, where a bundler is set to copy `.wasm` files. Pass it to `init({ wasm })`. */
declare const url: string;
export default url;

// wasm-bindgen writes game.js when the page is packed.
export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

// Loads the game, with progress, and starts it.

import { connect } from "./bridge.js";
import { fail, progress, report, speak } from "./curtain.js";
import { prepareDevice } from "./device.js";
import start from "./game.js";

/** Whether this page came from a Far Acre server. A static copy has a file of this name, which holds null. */
async function isServed() {
  try {
    const status = await fetch("status", { signal: AbortSignal.timeout(5000) });
    return typeof (await status.json())?.version === "number";
  } catch {
    return false;
  }
}

/** It is compiled as it arrives. The count is of unpacked bytes, whatever the host sends. */
async function download() {
  const response = await fetch("./game.wasm");
  if (!response.ok || !response.body) throw new Error(`${response.status} ${response.statusText}`);
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(chunk, controller) {
      progress.value += chunk.length;
      controller.enqueue(chunk);
    },
    flush: () => report("starting"),
  });
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

function hasGraphics() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null && "WebAssembly" in globalThis;
}

async function main() {
  speak(navigator.language);
  if (!hasGraphics()) return fail("noGraphics");
  report("loading");
  const module = await download().catch((error) => fail("noDownload", String(error)));
  if (!module) return;
  prepareDevice();
  await connect(await isServed());
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && fail("crashed", error.message));
  await start({ module_or_path: module });
  // Only a secure context has one. The files are in the browser's cache by now.
  await navigator.serviceWorker?.register("./sw.js").catch(() => {});
}

main().catch((error) => fail("crashed", String(error)));

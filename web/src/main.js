// Downloads the game, shows the progress, and starts it.

import { fetchGameAssets, fetchStartAssets } from "./assets.js";
import { installBridge } from "./bridge.js";
import { showFailure, progress, showLoadingStep, setLanguage } from "./loading_overlay.js";
import { prepareDevice } from "./device.js";
import { startWorker } from "./friends.js";
import start from "./game.js";
import { installHiddenFrames, setOnline } from "./hidden_frames.js";
import { fetchTranslation } from "./translations.js";

const stopDownload = new AbortController();

/** Tells whether a Far Acre server sent this page. On a static host, `status` is a file that holds null. */
async function isFromGameServer() {
  try {
    const status = await fetch("status", { signal: AbortSignal.timeout(5000) });
    return typeof (await status.json())?.version === "number";
  } catch {
    return false;
  }
}

/** Compiles the WASM as it arrives. Progress counts uncompressed bytes, whichever encoding the host sends. */
async function downloadWasm() {
  const response = await fetch("./game.wasm", { signal: stopDownload.signal });
  if (!response.ok || !response.body) throw new Error(`${response.status} ${response.statusText}`);
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(chunk, controller) {
      progress.value += chunk.length;
      controller.enqueue(chunk);
    },
    flush: () => showLoadingStep("starting"),
  });
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

function canRunGame() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null && "WebAssembly" in globalThis;
}

async function main() {
  setLanguage(navigator.language);
  showLoadingStep("loading");
  // A friend's link needs the worker at once, so it is fetched beside the game.
  if (/^#(table=|host\b)/.test(location.hash)) startWorker();
  // A link leads past the title screen.
  if (location.hash) fetchGameAssets();
  // The bridge and the graphics take a while to start, so both do that during the download.
  const bridge = isFromGameServer().then(installBridge);
  const downloads = Promise.all([downloadWasm(), fetchTranslation(navigator.language), fetchStartAssets()]);
  if (!canRunGame()) {
    stopDownload.abort();
    downloads.catch(() => {});
    return showFailure("noGraphics");
  }
  const [module] = (await downloads.catch((error) => showFailure("noDownload", String(error)))) ?? [];
  if (!module) return;
  prepareDevice();
  installHiddenFrames();
  // A link that is opened in a background tab must still take its seat.
  setOnline(/^#(table|join)=/.test(location.hash));
  await bridge;
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && showFailure("crashed", error.message));
  await start({ module_or_path: module });
  // Only a secure context has service workers. By now the browser has cached the files that the worker will fetch.
  await navigator.serviceWorker?.register("./sw.js").catch(() => {});
}

main().catch((error) => showFailure("crashed", String(error)));

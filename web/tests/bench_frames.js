// Times each frame's own work over a whole game, on a phone's screen and with the processor slowed as a cheap phone's is.

import { PHONE } from "./game_tab.js";
import { launchChromium, startStaticHost } from "./fixtures.js";

const SLOWDOWN = 4;
const [rules = "quick", speed = "1"] = process.argv.slice(2);

/** A phone has a graphics chip to draw with. Here a software renderer would take the processor, so nothing is drawn. */
function timeFramesWithoutDrawing() {
  const [request, frames] = [requestAnimationFrame.bind(window), (globalThis.frameTimes = [])];
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const began = performance.now();
      callback(time);
      if (performance.getEntriesByName("far-acre-shown")[0]?.startTime < began) frames.push(performance.now() - began);
    });
  const { prototype } = globalThis.WebGL2RenderingContext;
  for (const name of Object.keys(prototype).filter((name) => /^(draw(Arrays|Elements)|blit|clearBuffer)/.test(name))) {
    prototype[name] = () => {};
  }
}

/** Plays each game three times and takes each frame's shortest time, which leaves out interruptions by the system. */
async function timeBots(bot) {
  const { name } = performance.getEntriesByType("resource").find(({ name }) => /game-\w+\.js$/.test(name));
  const { botFrameTimes } = await import(name);
  const slowest = (preset, seed) => {
    const runs = [1, 2, 3].map(() => botFrameTimes(preset, seed, bot));
    return runs[0].reduce((most, _, frame) => Math.max(most, Math.min(...runs.map((times) => times[frame]))), 0);
  };
  const line = (preset) => `${preset}, four of ${bot}: at most ${Math.max(...[1, 2, 3].map((seed) => slowest(preset, seed))).toFixed(1)} ms of a frame`;
  return ["standard", "tournament", "living"].map(line).join("\n");
}

const cleanups = [];
const { url } = await startStaticHost({ after: (cleanup) => cleanups.unshift(cleanup) });
const browser = await launchChromium();
try {
  const page = await browser.newPage(PHONE);
  await page.addInitScript(timeFramesWithoutDrawing);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.goto(`${url}#play&rules=${rules}&seed=1000000&bots=expert&autoplay&speed=${speed}`);
  await page.getByRole("button", { name: "Results" }).waitFor({ state: "attached", timeout: 3_600_000 });
  const times = (await page.evaluate(() => globalThis.frameTimes)).toSorted((a, b) => a - b);
  const at = (share) => `${times[Math.ceil(share * times.length) - 1].toFixed(1)} ms`;
  console.log(`${rules}, slowed ${SLOWDOWN} times, ${times.length} frames: median ${at(0.5)}, 99th percentile ${at(0.99)}, 99.9th ${at(0.999)}, longest ${at(1)}`);
  for (const bot of ["expert", "master"]) console.log(await page.evaluate(timeBots, bot));
} finally {
  await browser.close();
  cleanups.forEach((cleanup) => cleanup());
}

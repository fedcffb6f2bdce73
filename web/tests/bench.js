// Measures the size of a first visit's download, the time to the first screen, and the experts' thinking time in a frame.

import { DESKTOP } from "./game_tab.js";
import { INSECURE_HOST, launchChromium, startServer } from "./fixtures.js";

/** Plays each game three times and takes each frame's shortest time, which leaves out interruptions by the system. */
async function timeExperts() {
  const { name } = performance.getEntriesByType("resource").find(({ name }) => /game-\w+\.js$/.test(name));
  const { botFrameTimes } = await import(name);
  const slowest = (preset, seed) => {
    const runs = [1, 2, 3].map(() => botFrameTimes(preset, seed, "expert"));
    return runs[0].reduce((most, _, frame) => Math.max(most, Math.min(...runs.map((times) => times[frame]))), 0);
  };
  const line = (preset) => `${preset}, four experts: at most ${Math.max(...[1, 2, 3, 4, 5].map((seed) => slowest(preset, seed))).toFixed(1)} ms of a frame`;
  return ["standard", "tournament", "living"].map(line).join("\n");
}

const cleanups = [];
const url = await startServer({ after: (cleanup) => cleanups.unshift(cleanup) });
const browser = await launchChromium();
try {
  const visits = [
    ["brotli, on loopback", url, -1],
    ["brotli, at 20 Mbit/s", url, 2_500_000],
    ["gzip (plain http), at 20 Mbit/s", url.replace("127.0.0.1", INSECURE_HOST), 2_500_000],
  ];
  for (const [name, address, downloadThroughput] of visits) {
    const page = await browser.newPage(DESKTOP);
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", { offline: false, latency: 0, downloadThroughput, uploadThroughput: -1 });
    await page.goto(address);
    await page.waitForFunction(() => performance.getEntriesByName("far-acre-shown").length > 0, null, { timeout: 120_000 });
    const [bytes, shownAt] = await page.evaluate(() => [
      performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0),
      performance.getEntriesByName("far-acre-shown")[0].startTime,
    ]);
    console.log(`${name}: ${(bytes / 1e6).toFixed(2)} MB, first screen after ${(shownAt / 1000).toFixed(1)} s`);
    if (downloadThroughput < 0) console.log(await page.evaluate(timeExperts));
    await page.close();
  }
} finally {
  await browser.close();
  cleanups.forEach((cleanup) => cleanup());
}

// Measures a first visit: its download, and the time to the first screen and to a seat at a friend's table.
// Given the folder of another build, it also compares the two builds' times from the download to the first screen.

import { createReadStream, existsSync } from "node:fs";
import http from "node:http";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, PHONE } from "./game_tab.js";
import { launchChromium, listen, startProgram, startRelay } from "./fixtures.js";

const RUNS = 5;
const BYTES_PER_MS_AT_20_MBIT = 2500;
const CONTENT_TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".wasm": "application/wasm" };

const cleanups = [];
const context = { after: (cleanup) => cleanups.unshift(cleanup) };
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;

/** Serves a build through one line of this speed. The browser's own throttling would miss what a worker fetches. */
async function serve(folder, encoding, bytesPerMs = Infinity) {
  const host = { bytes: 0, busyUntil: 0 };
  const server = http.createServer(async (request, response) => {
    const file = path.join(folder, path.basename(request.url) || "index.html");
    if (!existsSync(file)) return response.writeHead(404).end();
    const packed = `${file}.${encoding === "br" ? "br" : "gz"}`;
    response.setHeader("Content-Type", CONTENT_TYPES[path.extname(file)] ?? "application/octet-stream");
    if (/-[0-9a-f]{16}\./.test(file)) response.setHeader("Cache-Control", "max-age=31536000, immutable");
    if (existsSync(packed)) response.setHeader("Content-Encoding", encoding);
    for await (const chunk of createReadStream(existsSync(packed) ? packed : file)) {
      host.bytes += chunk.length;
      // A timer fires a little late, and the line may make up for that.
      host.busyUntil = Math.max(host.busyUntil, performance.now() - 10) + chunk.length / bytesPerMs;
      if (host.busyUntil > performance.now()) await sleep(host.busyUntil - performance.now());
      response.write(chunk);
    }
    response.end();
  });
  return Object.assign(host, { url: `http://127.0.0.1:${(await listen(context, server)).port}/` });
}

/** Opens a page in a new browser, which has cached nothing, and returns what `measure` makes of it. */
async function visit(url, device, slowdown, measure, script) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage(device);
    page.setDefaultTimeout(120_000);
    if (script) await page.addInitScript(script);
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    await page.goto(url);
    return await measure(page);
  } finally {
    await browser.close();
  }
}

async function timeFirstScreen(page) {
  await page.waitForFunction(() => performance.getEntriesByName("far-acre-shown").length > 0, null, { polling: 250 });
  return page.evaluate(() => {
    const shown = performance.getEntriesByName("far-acre-shown")[0].startTime;
    const downloaded = performance.getEntriesByType("resource").find(({ name }) => name.endsWith(".wasm")).responseEnd;
    return { shown, afterDownload: shown - downloaded };
  });
}

function noteWhenSeated() {
  globalThis.farAcreProbe = (state) => (globalThis.seatedAt ??= JSON.parse(state).online?.roster && performance.now());
}

async function measureFirstVisits(folder) {
  for (const [encoding, speed] of [["br", Infinity], ["br", BYTES_PER_MS_AT_20_MBIT], ["gzip", BYTES_PER_MS_AT_20_MBIT]]) {
    const [host, times] = [await serve(folder, encoding, speed), []];
    while (times.length < RUNS) times.push((await visit(host.url, DESKTOP, 1, timeFirstScreen)).shown);
    const line = speed === Infinity ? "on loopback" : "at 20 Mbit/s";
    console.log(`${encoding}, ${line}: ${(host.bytes / RUNS / 1e6).toFixed(2)} MB, first screen after ${seconds(median(times))}`);
  }
  const [host, relay, times] = [await serve(folder, "br", BYTES_PER_MS_AT_20_MBIT), await startRelay(context), []];
  while (times.length < RUNS) {
    const link = await startProgram(context, "faracre-lab", "host", "--relay", relay.url, "--people", "2");
    const seatedAt = async (page) => (await page.waitForFunction(() => globalThis.seatedAt, null, { polling: 250 })).jsonValue();
    times.push(await visit(`${host.url}#table=${link.split("=").at(-1)}`, PHONE, 1, seatedAt, noteWhenSeated));
  }
  console.log(`from a friend's link to a seat, at 20 Mbit/s: ${seconds(median(times))}`);
}

async function compareBuilds(...folders) {
  const hosts = await Promise.all(folders.map((folder) => serve(folder, "br")));
  for (const slowdown of [1, 4]) {
    const times = [[], []];
    for (let run = 0; run < 2 * RUNS; run++) {
      times[run % 2].push((await visit(hosts[run % 2].url, DESKTOP, slowdown, timeFirstScreen)).afterDownload);
    }
    const [before, now] = times.map(median);
    console.log(`from download to first screen, slowed ${slowdown} times: ${seconds(before)} before, ${seconds(now)} now, ${(before / now).toFixed(1)} times as fast`);
  }
}

try {
  const [current, other] = [process.env.FARACRE_WEB, process.argv[2]];
  await (other ? compareBuilds(other, current) : measureFirstVisits(current));
} finally {
  cleanups.forEach((cleanup) => cleanup());
}

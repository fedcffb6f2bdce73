// Starts Firefox and WebKit, whose system builds Playwright can't drive, and gives them the few Playwright methods that GameTab calls.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { EventEmitter } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import http from "node:http";
import net from "node:net";
import path from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { listen, tempFolder } from "./fixtures.js";

const { FARACRE_WEB, PATH = "" } = process.env;
/** This limit is generous, because its only job is to make a hung test fail. */
const TIMEOUT_MS = 150_000;
/** WebDriver names special keys by private-use characters. */
const KEY_CODES = { Space: "\uE00D" };

/** These keep Firefox from calling home, and from spending time on anything but the game. */
const FIREFOX_PREFERENCES = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "browser.safebrowsing.update.enabled": false,
  "browser.search.update": false,
  "browser.startup.page": 0,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.ipc.processPrelaunch.enabled": false,
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
};

// Programs in their own process groups don't hear Ctrl+C, so they are stopped on the way out.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

/** Stops a program with all its children, because WebKit's would outlive their driver. */
function stopGroup(child) {
  try {
    // Xvfb removes its socket only if it is asked to stop.
    process.kill(-child.pid, child.spawnfile === "Xvfb" ? "SIGTERM" : "SIGKILL");
  } catch {
    // The program never started, or has already gone.
  }
  return child.closed;
}

/** Starts an X display. The programs that run on it get an empty home, and none of the user's desktop services. */
async function startDesktop(test) {
  const children = [];
  const stopAll = () => children.splice(0).reverse().map(stopGroup);
  process.once("exit", stopAll);
  // This hook is added before the folder's, so that no program writes there while it is being removed.
  test.after(() => Promise.all(stopAll()));
  const home = tempFolder(test);
  const env = { PATH, HOME: home, TMPDIR: home, XDG_RUNTIME_DIR: home, LANG: "C.UTF-8" };
  Object.assign(env, { DBUS_SESSION_BUS_ADDRESS: "disabled:", DBUS_SYSTEM_BUS_ADDRESS: "disabled:", NO_AT_BRIDGE: "1" });
  let log = "";
  const start = (name, options, extraEnv) => {
    const child = spawn(name, options, { env: { ...env, ...extraEnv }, stdio: ["ignore", "pipe", "pipe"], detached: true });
    child.on("error", (error) => (log += error));
    for (const output of [child.stdout, child.stderr]) output.on("data", (text) => (log = (log + text).slice(-2000)));
    child.closed = new Promise((resolve) => child.once("close", resolve));
    children.push(child);
    return child;
  };
  /** Repeats `attempt` until it gives something, and fails with the programs' output if one of them stops first. */
  const waitFor = async (what, attempt) => {
    for (const started = Date.now(); ; await sleep(40)) {
      const result = await attempt();
      if (result) return result;
      const areRunning = children.every(({ exitCode, signalCode }) => exitCode === null && signalCode === null);
      assert.ok(areRunning && Date.now() < started + TIMEOUT_MS, `${what} didn't start: ${log}`);
    }
  };
  const xvfb = start("Xvfb", ["-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp", "-noreset"]);
  createInterface({ input: xvfb.stdout }).once("line", (number) => (env.DISPLAY = `:${number}`));
  await waitFor("Xvfb", () => env.DISPLAY);
  return { home, start, waitFor };
}

/** Starts a proxy that hangs up at once, so that nothing which a browser sends through it leaves this machine. */
async function startDeadProxy(test) {
  return (await listen(test, net.createServer((socket) => socket.destroy()))).port;
}

/** Speaks Marionette, whose messages are a length in bytes, a colon and JSON. Returns a function that sends one command. */
function connectMarionette(port) {
  const socket = net.connect(port, "127.0.0.1");
  const replies = [];
  let unread = Buffer.alloc(0);
  socket.on("data", (bytes) => {
    unread = Buffer.concat([unread, bytes]);
    for (let colon; (colon = unread.indexOf(":")) > 0; ) {
      const end = colon + 1 + Number(unread.subarray(0, colon));
      if (unread.length < end) break;
      const message = JSON.parse(unread.subarray(colon + 1, end));
      unread = unread.subarray(end);
      // Only the greeting isn't an array.
      if (Array.isArray(message)) replies[message[1]](message.slice(2));
    }
  });
  socket.on("error", () => {});
  const closed = new Promise((resolve) => socket.once("close", () => resolve([{ message: "Firefox has stopped" }])));
  return async (name, parameters = {}) => {
    const reply = new Promise((resolve) => replies.push(resolve));
    const message = JSON.stringify([0, replies.length - 1, name, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [error, result] = await Promise.race([reply, closed]);
    if (error) throw new Error(`${name}: ${error.message}`);
    return result?.value;
  };
}

export async function launchFirefox(test) {
  const [{ home, start, waitFor }, proxyPort] = [await startDesktop(test), await startDeadProxy(test)];
  const preferences = { ...FIREFOX_PREFERENCES, "marionette.port": 0, "network.proxy.type": 1 };
  for (const scheme of ["http", "ssl"]) Object.assign(preferences, { [`network.proxy.${scheme}`]: "127.0.0.1", [`network.proxy.${scheme}_port`]: proxyPort });
  writeFileSync(path.join(home, "user.js"), Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`).join(""));
  const program = PATH.split(path.delimiter).some((folder) => existsSync(path.join(folder, "firefox-esr"))) ? "firefox-esr" : "firefox";
  // A release build ignores the preference for its settings server unless the first of these is set.
  start(program, ["--marionette", "--no-remote", "--profile", home], { MOZ_REMOTE_SETTINGS_DEVTOOLS: "1", MOZ_CRASHREPORTER_DISABLE: "1" });
  const portFile = path.join(home, "MarionetteActivePort");
  const send = connectMarionette(await waitFor("Firefox", () => existsSync(portFile) && Number(readFileSync(portFile))));
  await send("WebDriver:NewSession", { timeouts: { script: TIMEOUT_MS } });
  return asPlaywrightBrowser(test, {
    resize: (size) => send("WebDriver:SetWindowRect", size),
    navigate: (url) => send("WebDriver:Navigate", { url }),
    execute: (script, args) => send("WebDriver:ExecuteScript", { script, args }),
    perform: (actions) => send("WebDriver:PerformActions", { actions }),
    screenshot: () => send("WebDriver:TakeScreenshot", { full: false }),
  });
}

export async function launchWebKit(test) {
  const [{ start, waitFor }, proxyPort] = [await startDesktop(test), await startDeadProxy(test)];
  // The driver can't choose a free port by itself.
  const { port, close } = await listen(test, net.createServer());
  close();
  // In so short a game, WebKit's optimising compiler for WASM would take a third of the time.
  start("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], { JSC_useOMGJIT: "false" });
  const send = async (route, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/${route}`, body && { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${route}: ${value.error}: ${value.message}`);
    return value;
  };
  await waitFor("WebKit's driver", () => send("status").catch(() => {}));
  const proxy = { proxyType: "manual", httpProxy: `127.0.0.1:${proxyPort}`, sslProxy: `127.0.0.1:${proxyPort}`, noProxy: ["127.0.0.1"] };
  const { sessionId } = await send("session", { capabilities: { alwaysMatch: { proxy, timeouts: { script: TIMEOUT_MS } } } });
  return asPlaywrightBrowser(test, {
    resize: (size) => send(`session/${sessionId}/window/rect`, size),
    navigate: (url) => send(`session/${sessionId}/url`, { url }),
    execute: (script, args) => send(`session/${sessionId}/execute/sync`, { script, args }),
    perform: (actions) => send(`session/${sessionId}/actions`, { actions }),
    screenshot: () => send(`session/${sessionId}/screenshot`),
  });
}

/** Keeps the page's errors until the test fetches them, because neither driver reports them. */
function collectErrors() {
  const errors = (globalThis.unreportedErrors = []);
  // A file that fails to load reports it only to a capturing listener.
  addEventListener("error", ({ message, target }) => errors.push(message ?? `can't load ${target.src ?? target.href}`), { capture: true });
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
  const print = console.error;
  console.error = (...parts) => {
    errors.push(parts.join(" "));
    print(...parts);
  };
}

/** Serves the game with `scripts` at the top of its page, because neither driver can run a script before a page's own. */
async function startHostWithScripts(test, scripts) {
  const contentTypes = { ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
  const server = http.createServer(({ url }, response) => {
    if (url === "/") {
      const page = readFileSync(path.join(FARACRE_WEB, "index.html"), "utf8");
      const added = scripts.map((script) => `<script>(${script})()</script>`).join("");
      return response.writeHead(200, { "Content-Type": "text/html; charset=utf-8" }).end(page.replace("<head>", (head) => head + added));
    }
    const file = path.join(FARACRE_WEB, url);
    if (!/^\/\w[\w.-]*$/.test(url) || !existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": contentTypes[path.extname(file)] ?? "application/octet-stream" }).end(readFileSync(file));
  });
  return `http://127.0.0.1:${(await listen(test, server)).port}/`;
}

/** Wraps a driver as a browser with one page. The page's addresses are relative to a host that adds its scripts to the game. */
async function asPlaywrightBrowser(test, driver) {
  const [scripts, events] = [[collectErrors], new EventEmitter()];
  const origin = await startHostWithScripts(test, scripts);
  const page = {
    setDefaultTimeout() {},
    on: (name, listener) => events.on(name, listener),
    goto: (address) => driver.navigate(new URL(address, origin).href),
    screenshot: async () => Buffer.from(await driver.screenshot(), "base64"),
    async evaluate(script, argument = null) {
      // Firefox runs a driver's script in a sandbox, and only the page's own `eval` sees the page's globals.
      const body = `return Promise.resolve(window.eval(arguments[0])).then((result) => [result ?? null, window.eval("globalThis.unreportedErrors?.splice(0) ?? []")])`;
      const [result, errors] = await driver.execute(body, [`(${script})(${JSON.stringify(argument)})`]);
      errors.forEach((error) => events.emit("pageerror", error));
      return result;
    },
    mouse: {
      click(x, y) {
        const actions = [{ type: "pointerMove", x: Math.round(x), y: Math.round(y) }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
        return driver.perform([{ type: "pointer", id: "mouse", actions }]);
      },
    },
    keyboard: {
      press: (name) => driver.perform([{ type: "key", id: "keyboard", actions: ["keyDown", "keyUp"].map((type) => ({ type, value: KEY_CODES[name] })) }]),
    },
  };
  return {
    async newContext({ viewport }) {
      const [extraWidth, extraHeight] = await page.evaluate(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
      await driver.resize({ width: viewport.width + extraWidth, height: viewport.height + extraHeight });
      return { addInitScript: (script) => scripts.push(script), newPage: () => page, close() {} };
    },
  };
}

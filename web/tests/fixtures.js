// Starts what the tests need: Chromium, our programs, and servers on loopback. Programs and servers stop when their test ends.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import http from "node:http";
import net from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

const { FARACRE_PROGRAMS, FARACRE_WEB, FARACRE_CHROMIUM, FARACRE_NGINX = "nginx", PATH = "" } = process.env;
if (!FARACRE_PROGRAMS || !FARACRE_WEB) throw new Error("run these with `cargo xtask test browser`");

/** This name resolves to loopback, but browsers don't treat it as a secure context. */
export const INSECURE_HOST = "far-acre.test";

/** No other name resolves, so no test can reach the public relays, which are the page's default. */
const RESOLVER_RULES = `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`;

export function launchChromium(extraArguments = []) {
  const found = PATH.split(path.delimiter).flatMap((folder) => ["chromium", "chromium-browser"].map((name) => path.join(folder, name)));
  return chromium.launch({
    executablePath: FARACRE_CHROMIUM ?? found.find(existsSync),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--no-proxy-server", RESOLVER_RULES, ...extraArguments],
  });
}

const cleanupsByTest = new WeakMap();

/** Node runs a test's hooks in the order of adding. These run in reverse, so that a program stops before its folder goes. */
function cleanUpAfter(test, cleanup) {
  if (!cleanupsByTest.has(test)) {
    cleanupsByTest.set(test, []);
    test.after(async () => {
      for (const next of cleanupsByTest.get(test)) await next();
    });
  }
  cleanupsByTest.get(test).unshift(cleanup);
}

function killAfter(test, child) {
  const closed = new Promise((resolve) => child.once("close", resolve));
  cleanUpAfter(test, () => child.kill("SIGKILL") && closed);
}

export function tempFolder(test) {
  const folder = mkdtempSync(path.join(tmpdir(), "faracre-"));
  cleanUpAfter(test, () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** Starts one of our programs, and resolves to the first line that it prints. */
export function startProgram(test, name, ...options) {
  return spawnProgram(test, name, options).firstLine;
}

function spawnProgram(test, name, options) {
  const child = spawn(path.join(FARACRE_PROGRAMS, name), options, { stdio: ["ignore", "pipe", "pipe"], env: { ...process.env, FARACRE_RELAY: "off" } });
  killAfter(test, child);
  let log = "";
  child.stderr.on("data", (text) => (log = (log + text).slice(-2000)));
  const firstLine = new Promise((resolve, reject) => {
    createInterface({ input: child.stdout }).once("line", resolve);
    child.once("close", () => reject(new Error(`${name} said nothing: ${log}`)));
  });
  firstLine.catch(() => {});
  return { child, firstLine };
}

/** Starts iroh's relay on loopback. After `stop`, `start` brings it back at the same address. */
export async function startRelay(test, ...options) {
  let { child, firstLine } = spawnProgram(test, "test-relay", ["127.0.0.1:0", ...options]);
  const url = await firstLine;
  const stop = () => child.kill("SIGKILL") && once(child, "close");
  const start = () => ({ child, firstLine } = spawnProgram(test, "test-relay", [new URL(url).host, ...options])).firstLine;
  return { url, stop, start };
}

export async function startServer(test, data = tempFolder(test)) {
  const options = ["--listen", "127.0.0.1:0", "--max-speed", "10", "--web", FARACRE_WEB, "--data", data];
  return (await startProgram(test, "faracre-server", ...options)).replace("Listening on ", "");
}

export async function listen(test, server) {
  const sockets = new Set();
  server.on("connection", (socket) => sockets.add(socket));
  const close = () => {
    server.close();
    sockets.forEach((socket) => socket.destroy());
  };
  test.after(close);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { port: server.address().port, close };
}

/** Serves the game from a sub-folder of a minimal file host, which doesn't know WASM's content type. `config` replaces `config.json`. */
export async function startStaticHost(test, config = '{ "relay": "off" }') {
  const requests = [];
  const contentTypes = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
  const server = http.createServer((request, response) => {
    const [, name] = request.url.match(/^\/games\/far-acre\/([\w.-]*)$/) ?? [];
    requests.push(request.url);
    if (name === "config.json") return response.end(config);
    const file = path.join(FARACRE_WEB, name || "index.html");
    if (name === undefined || !existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": contentTypes[path.extname(file)] ?? "application/octet-stream", "Cache-Control": "no-store" });
    response.end(readFileSync(file));
  });
  const { port, close } = await listen(test, server);
  return { url: `http://127.0.0.1:${port}/games/far-acre/`, close, requests };
}

/** Puts nginx with TLS in front of a server, as the manual does. The certificate is self-signed, so the browser must be told to accept it. */
export async function startTlsProxy(test, url) {
  const folder = tempFolder(test);
  const { port, close } = await listen(test, net.createServer());
  close();
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=${INSECURE_HOST} -keyout site.key -out site.pem`;
  execFileSync("openssl", request.split(" "), { cwd: folder, stdio: "ignore" });
  // X-Forwarded-For names a public address, from which the server accepts passwords only over https.
  const config = `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
    http {
      access_log off;
      client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
      server {
        listen 127.0.0.1:${port} ssl; ssl_certificate site.pem; ssl_certificate_key site.key;
        location / {
          proxy_pass ${url};
          proxy_http_version 1.1;
          proxy_set_header Host $http_host;
          proxy_set_header X-Forwarded-For 203.0.113.7;
          proxy_set_header X-Forwarded-Proto $scheme;
          proxy_set_header Upgrade $http_upgrade;
          proxy_set_header Connection "upgrade";
        }
      }
    }`;
  writeFileSync(path.join(folder, "nginx.conf"), config);
  const nginx = spawn(FARACRE_NGINX, ["-c", "nginx.conf", "-p", folder], { stdio: ["ignore", "ignore", "inherit"] });
  killAfter(test, nginx);
  for (let tries = 0; tries < 600 && !existsSync(path.join(folder, "nginx.pid")); tries++) await sleep(50);
  return `https://${INSECURE_HOST}:${port}`;
}

/** Forwards TCP to a server. `cut` makes the open connections go silent without closing, as a phone's can. */
export async function startCuttableProxy(test, url) {
  let pairs = [];
  const server = net.createServer((client) => {
    const upstream = net.connect(Number(new URL(url).port), "127.0.0.1");
    pairs.push([client, upstream]);
    [client, upstream].forEach((socket) => socket.on("error", () => {}));
    client.pipe(upstream).pipe(client);
    client.on("close", () => upstream.destroy());
  });
  const { port } = await listen(test, server);
  const cut = () => {
    pairs.forEach(([client, upstream]) => [client.unpipe(upstream), upstream.unpipe(client)]);
    pairs = [];
  };
  return { port, cut };
}

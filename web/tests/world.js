// What the tests run the game against: Chromium, the programs, and hosts on loopback. All stop with the test.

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

const { FARACRE_PROGRAMS, FARACRE_WEB, FARACRE_CHROMIUM, PATH = "" } = process.env;
if (!FARACRE_PROGRAMS || !FARACRE_WEB) throw new Error("run these with `cargo xtask test browser`");

/** Resolves to loopback, and unlike it is no secure context. */
export const INSECURE_HOST = "far-acre.test";

export function launch(more = []) {
  const found = PATH.split(path.delimiter).flatMap((folder) => ["chromium", "chromium-browser"].map((name) => path.join(folder, name)));
  return chromium.launch({
    executablePath: FARACRE_CHROMIUM ?? found.find(existsSync),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--no-proxy-server", `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`, ...more],
  });
}

export function scratch(test) {
  const folder = mkdtempSync(path.join(tmpdir(), "faracre-"));
  test.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** Starts one of the programs, and gives its first line. */
export function run(test, name, ...options) {
  const child = spawn(path.join(FARACRE_PROGRAMS, name), options, { stdio: ["ignore", "pipe", "pipe"] });
  test.after(() => child.kill("SIGKILL"));
  let log = "";
  child.stderr.on("data", (text) => (log = (log + text).slice(-2000)));
  const said = new Promise((resolve, reject) => {
    createInterface({ input: child.stdout }).once("line", resolve);
    child.once("close", () => reject(new Error(`${name} said nothing: ${log}`)));
  });
  said.catch(() => {});
  return said;
}

export async function serve(test, data = scratch(test)) {
  const options = ["--listen", "127.0.0.1:0", "--max-speed", "10", "--web", FARACRE_WEB, "--data", data];
  return (await run(test, "faracre-server", ...options)).replace("Listening on ", "");
}

async function listen(test, server) {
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

/** The plainest of file hosts, with the game in a sub-folder. It doesn't know what WASM is. */
export async function hostFiles(test) {
  const kinds = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
  const server = http.createServer((request, response) => {
    const [, name] = request.url.match(/^\/games\/far-acre\/([\w.-]*)$/) ?? [];
    const file = path.join(FARACRE_WEB, name || "index.html");
    if (name === undefined || !existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": kinds[path.extname(file)] ?? "application/octet-stream", "Cache-Control": "no-store" });
    response.end(readFileSync(file));
  });
  const { port, close } = await listen(test, server);
  return { url: `http://127.0.0.1:${port}/games/far-acre/`, close };
}

/** nginx with TLS in front of a server, as the manual sets it up. Its certificate is its own, so a browser must be told to accept it. */
export async function proxy(test, url) {
  const folder = scratch(test);
  const { port, close } = await listen(test, net.createServer());
  close();
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=${INSECURE_HOST} -keyout site.key -out site.pem`;
  execFileSync("openssl", request.split(" "), { cwd: folder, stdio: "ignore" });
  // It names a caller from the internet, whom only https lets send a password.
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
  // Debian keeps it off an ordinary user's PATH.
  const nginx = spawn(["/usr/sbin/nginx"].find(existsSync) ?? "nginx", ["-c", "nginx.conf", "-p", folder], { stdio: ["ignore", "ignore", "inherit"] });
  test.after(() => nginx.kill("SIGKILL"));
  for (let tries = 0; tries < 600 && !existsSync(path.join(folder, "nginx.pid")); tries++) await sleep(50);
  return `https://${INSECURE_HOST}:${port}`;
}

/** A way to a server whose connections can be made to go silent without closing, as a phone's do. */
export async function relay(test, url) {
  let pairs = [];
  const server = net.createServer((near) => {
    const far = net.connect(Number(new URL(url).port), "127.0.0.1");
    pairs.push([near, far]);
    [near, far].forEach((socket) => socket.on("error", () => {}));
    near.pipe(far).pipe(near);
    near.on("close", () => far.destroy());
  });
  const { port } = await listen(test, server);
  const cut = () => {
    pairs.forEach(([near, far]) => [near.unpipe(far), far.unpipe(near)]);
    pairs = [];
  };
  return { port, cut };
}

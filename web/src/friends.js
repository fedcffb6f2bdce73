// Gives the game its way to friends' tables, and to hosting one. `p2p_worker.js` does the work, and is fetched on first use.

import { adoptSocket } from "./network.js";

/** @typedef {import("./messages").WorkerCommand} WorkerCommand */
/** @typedef {import("./messages").HostingStatus} HostingStatus */

/** @type {Worker | undefined} */
let worker;
/** @type {HostingStatus} */
let status = {};
/** @type {WorkerSocket | undefined} */
let latestSocket;
/** @type {string | undefined} If the worker is lost while it hosts this table, the next one reopens it. */
let keyToReopen;

/** Looks like a WebSocket to `network.js`. */
class WorkerSocket {
  /** @type {number} */
  readyState = WebSocket.CONNECTING;
  bufferedAmount = 0;
  /** @type {((event: { data: unknown }) => void) | null} */
  onmessage = null;
  failure = "";
  #port;

  /** @param {MessagePort} port */
  constructor(port) {
    this.#port = port;
    port.onmessage = ({ data }) => {
      if (data instanceof Uint8Array) return this.onmessage?.({ data: data.buffer });
      [this.readyState, this.failure] = [data.isOpen ? WebSocket.OPEN : WebSocket.CLOSED, data.failure ?? ""];
    };
  }

  /** @param {Uint8Array} packet */
  send(packet) {
    this.#port.postMessage(packet);
  }

  close() {
    this.#port.postMessage(null);
    this.#port.onmessage = null;
  }
}

export function startWorker() {
  if (worker) return worker;
  const started = new Worker("./p2p_worker.js", { type: "module" });
  started.onmessage = ({ data }) => {
    status = data;
    keyToReopen = status.key ?? keyToReopen;
  };
  started.onerror = () => {
    started.terminate();
    [worker, status] = [undefined, { key: keyToReopen, problem: "hosting-no-download" }];
    if (latestSocket) latestSocket.readyState = WebSocket.CLOSED;
  };
  if (keyToReopen) started.postMessage({ reopen: keyToReopen });
  return (worker = started);
}

/**
 * @param {WorkerCommand} command
 * @param {MessagePort[]} ports
 */
function send(command, ...ports) {
  startWorker().postMessage(command, ports);
}

/**
 * @param {string} key
 * @param {string} request
 */
export function dialKey(key, request) {
  const { port1, port2 } = new MessageChannel();
  send({ dial: key, request }, port2);
  return adoptSocket((latestSocket = new WorkerSocket(port1)));
}

export function dialFailure() {
  return latestSocket?.failure ?? "";
}

/** @param {string} rules */
export function openTable(rules) {
  status = {};
  send({ open: rules });
}

/** @param {string} key */
export function reopenTable(key) {
  send({ reopen: key });
  [status, keyToReopen] = [{ key }, key];
}

/** @param {boolean} deletesTable */
export function stopHosting(deletesTable) {
  if (worker) Object.assign(worker, { onmessage: null, onerror: null }).postMessage({ stop: { deletesTable } });
  [worker, keyToReopen, status] = [undefined, undefined, {}];
}

export const hostedKey = () => status.key;
export const isAtRelay = () => status.isAtRelay ?? false;
export const hostingProblem = () => status.problem;

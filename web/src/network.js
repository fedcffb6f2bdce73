// Runs HTTP requests and WebSockets for the game, which polls each by its id once a frame.

/** @typedef {{ readyState: number, bufferedAmount: number, onmessage: ((event: MessageEvent) => void) | null, send(packet: Uint8Array<ArrayBuffer>): void, close(): void }} Socket */

const REQUEST_TIMEOUT_MS = 8000;
const MAX_RESPONSE_CHARS = 96 << 10;
const MAX_PACKET_BYTES = 2 << 10;
/** A frozen tab reads no packets. Once this many are waiting, reconnecting is quicker than catching up. */
const MAX_UNREAD_PACKETS = 1024;
const MAX_UNSENT_BYTES = 64 << 10;

let lastId = 0;
/** @type {Map<number, [number, string]>} */
const responses = new Map();
/** @type {Map<number, { socket: Socket, unread: Uint8Array[] }>} */
const sockets = new Map();

/**
 * @param {string} url
 * @param {string} [body]
 * @returns {Promise<[number, string]>}
 */
async function fetchText(url, body) {
  const { protocol, hostname } = new URL(url);
  const isLoopback = ["localhost", "127.0.0.1", "[::1]"].includes(hostname);
  if (location.protocol === "https:" && protocol === "http:" && !isLoopback) return [0, "insecure"];
  const postOptions = body === undefined ? {} : { method: "POST", headers: { "Content-Type": "application/json" }, body };
  // Redirects are refused, so that a seat token goes only to the host that the link names.
  const response = await fetch(url, { ...postOptions, redirect: "error", signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let part = await reader?.read(); part?.value && text.length < MAX_RESPONSE_CHARS; part = await reader?.read()) text += part.value;
  await reader?.cancel();
  return [response.status, text];
}

/** @param {string} url */
export function get(url) {
  return post(url);
}

/**
 * @param {string} url
 * @param {string} [body] Without a body, the request is a GET.
 */
export function post(url, body) {
  const request = ++lastId;
  // Earlier responses are dropped, because the game may never collect them.
  responses.clear();
  fetchText(url, body).then(
    (answer) => responses.set(request, answer),
    () => responses.set(request, [0, "network"]),
  );
  return request;
}

/** @param {number} request */
export function answer(request) {
  return JSON.stringify(responses.get(request));
}

/** @param {string} url */
export function open(url) {
  try {
    return adoptSocket(Object.assign(new WebSocket(url), { binaryType: "arraybuffer" }));
  } catch {
    // `state` reports a socket that couldn't be opened as closed.
    return ++lastId;
  }
}

/**
 * Returns the id by which the game polls the socket.
 * @param {Socket} socket
 */
export function adoptSocket(socket) {
  const socketId = ++lastId;
  /** @type {Uint8Array[]} */
  const unread = [];
  socket.onmessage = ({ data }) => {
    const isValid = data instanceof ArrayBuffer && data.byteLength <= MAX_PACKET_BYTES;
    if (isValid && unread.length < MAX_UNREAD_PACKETS) unread.push(new Uint8Array(data));
    else close(socketId);
  };
  sockets.set(socketId, { socket, unread });
  return socketId;
}

/** @param {number} socketId */
export function state(socketId) {
  return sockets.get(socketId)?.socket.readyState ?? WebSocket.CLOSED;
}

/**
 * Drops the packet if the socket isn't open or its buffer is full, as UDP would.
 * @param {number} socketId
 * @param {Uint8Array} packet
 */
export function send(socketId, packet) {
  const socket = sockets.get(socketId)?.socket;
  if (socket?.readyState === WebSocket.OPEN && socket.bufferedAmount < MAX_UNSENT_BYTES) socket.send(packet.slice());
}

/** @param {number} socketId */
export function receive(socketId) {
  return sockets.get(socketId)?.unread.shift();
}

/** @param {number} socketId */
export function close(socketId) {
  sockets.get(socketId)?.socket.close();
  sockets.delete(socketId);
}

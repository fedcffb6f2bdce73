// Requests and WebSockets that the game polls once a frame, by number.

const PATIENCE = 8000;
const LONGEST_ANSWER = 96 << 10;
const LONGEST_PACKET = 2 << 10;
/** A hidden tab reads none. Past this it is quicker to connect afresh. */
const MOST_UNREAD = 1024;
const MOST_UNSENT_BYTES = 64 << 10;

let latest = 0;
/** @type {Map<number, [number, string]>} */
const answers = new Map();
/** @type {Map<number, { socket: WebSocket, unread: Uint8Array[] }>} */
const sockets = new Map();

/**
 * @param {string} url
 * @param {string} [body]
 * @returns {Promise<[number, string]>}
 */
async function ask(url, body) {
  const { protocol, hostname } = new URL(url);
  const isOwnComputer = ["localhost", "127.0.0.1", "[::1]"].includes(hostname);
  if (location.protocol === "https:" && protocol === "http:" && !isOwnComputer) return [0, "insecure"];
  const sending = body === undefined ? {} : { method: "POST", headers: { "Content-Type": "application/json" }, body };
  // No redirects: a seat token goes to the link's own host and nowhere else.
  const response = await fetch(url, { ...sending, redirect: "error", signal: AbortSignal.timeout(PATIENCE) });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let part = await reader?.read(); part?.value && text.length < LONGEST_ANSWER; part = await reader?.read()) text += part.value;
  await reader?.cancel();
  return [response.status, text];
}

/** @param {string} url */
export function get(url) {
  return post(url);
}

/**
 * @param {string} url
 * @param {string} [body] With none, it is a GET.
 */
export function post(url, body) {
  const request = ++latest;
  // The game may have lost interest in earlier ones.
  answers.clear();
  ask(url, body).then(
    (answer) => answers.set(request, answer),
    () => answers.set(request, [0, "network"]),
  );
  return request;
}

/** @param {number} request */
export function answer(request) {
  return JSON.stringify(answers.get(request));
}

/** @param {string} url */
export function open(url) {
  const number = ++latest;
  try {
    const socket = Object.assign(new WebSocket(url), { binaryType: "arraybuffer" });
    /** @type {Uint8Array[]} */
    const unread = [];
    socket.onmessage = ({ data }) => {
      const isSound = data instanceof ArrayBuffer && data.byteLength <= LONGEST_PACKET;
      if (isSound && unread.length < MOST_UNREAD) unread.push(new Uint8Array(data));
      else close(number);
    };
    sockets.set(number, { socket, unread });
  } catch {
    // It then reads as closed.
  }
  return number;
}

/** @param {number} number */
export function state(number) {
  return sockets.get(number)?.socket.readyState ?? WebSocket.CLOSED;
}

/**
 * What doesn't fit is lost, as a datagram would be.
 * @param {number} number
 * @param {Uint8Array} packet
 */
export function send(number, packet) {
  const socket = sockets.get(number)?.socket;
  if (socket?.readyState === WebSocket.OPEN && socket.bufferedAmount < MOST_UNSENT_BYTES) socket.send(packet.slice());
}

/** @param {number} number */
export function receive(number) {
  return sockets.get(number)?.unread.shift();
}

/** @param {number} number */
export function close(number) {
  sockets.get(number)?.socket.close();
  sockets.delete(number);
}

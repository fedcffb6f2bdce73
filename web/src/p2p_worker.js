// Runs in a Web Worker, whose timers a hidden tab doesn't throttle. It dials friends' tables, and hosts this tab's own.
// `friends.js` is the page's side of its messages.

import start, { HostedTable, dial } from "./p2p.js";
import { TableStore, WriteBatch } from "./table_store.js";

/** The player is told if no relay has answered after this long. */
const RELAY_PATIENCE_MS = 8000;
const FAILED_WRITE_RETRY_MS = 3000;
/** A closing table repeats its goodbye for a second. */
const GOODBYE_MS = 1200;

/** @param {string} name */
async function fetchOrThrow(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

const loading = start({ module_or_path: fetchOrThrow("./p2p.wasm").then((response) => response.arrayBuffer()) });
const sleep = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));
/** A tab announces here each table that it reopens, so that an older tab stops hosting it. */
const otherTabs = new BroadcastChannel("far-acre-hosting");

/** @type {HostedTable | undefined} */
let table;
/** @type {TableStore | undefined} There is none if the browser blocks storage. */
let store;
/** @type {"no_table" | "replaced" | undefined} The host's own player gets this refusal once their table can't be hosted. */
let refusal;
let isStopping = false;

/** @param {import("./messages").HostingStatus} status */
const report = (status) => postMessage(status);

/** A missing file means the public relays. A damaged one doesn't, because its author may have wanted to avoid them. */
async function configuredRelay() {
  const response = await fetch("config.json", { cache: "no-cache" });
  if (response.status === 404) return "public";
  const { relay = "public" } = await response.json();
  return String(relay);
}

/** @param {string} rules */
async function openTable(rules) {
  try {
    table = HostedTable.open(rules, await configuredRelay());
  } catch (error) {
    return report({ problem: error instanceof TypeError ? "hosting-no-download" : "hosting-bad-config" });
  }
  store = await TableStore.open().catch(() => undefined);
  await store?.makeRoomForAnother().catch(() => {});
  void runTable(table);
}

/** @param {string} key */
async function reopenTable(key) {
  otherTabs.postMessage(key);
  try {
    store = await TableStore.open();
    const stored = await store.claim(key);
    table = stored && HostedTable.restore(stored.identity, stored.ledger, stored.journal);
  } catch (error) {
    console.error(error);
  }
  if (table) void runTable(table);
  else refusal = "no_table";
}

function yieldToOtherTab() {
  table?.free();
  [table, refusal] = [undefined, "replaced"];
}

/** @param {HostedTable} hosted */
async function runTable(hosted) {
  const startedAt = Date.now();
  /** @type {Promise<void> | undefined} */
  let writing;
  let reported = "";
  while (table === hosted) {
    const [wait, key] = [hosted.advance(), hosted.key()];
    if (key && !isStopping) writing ??= writeDueFiles(hosted, key).finally(() => (writing = undefined));
    const isLate = !key && Date.now() > startedAt + RELAY_PATIENCE_MS;
    const status = { key, isAtRelay: hosted.isAtRelay(), problem: isLate ? "hosting-no-relay" : key && !store ? "hosting-no-storage" : undefined };
    if (reported !== (reported = JSON.stringify(status))) report(status);
    await sleep(wait);
  }
}

/**
 * @param {HostedTable} hosted
 * @param {string} key
 */
async function writeDueFiles(hosted, key) {
  const batch = new WriteBatch();
  hosted.takeWrites(batch);
  if (!batch.ledger && batch.pieces.length === 0) return;
  const isOwner = await (store?.write(key, hosted.identity(), batch).catch(() => undefined) ?? true);
  if (isOwner === undefined) await sleep(FAILED_WRITE_RETRY_MS).then(() => store?.reconnect()).catch(() => {});
  if (table !== hosted) return;
  if (isOwner === false) yieldToOtherTab();
  else hosted.reportWrite(isOwner === true);
}

/** @param {boolean} deletesTable */
async function stop(deletesTable) {
  const key = table?.key();
  isStopping = true;
  if (table && key && deletesTable) {
    table.close();
    await Promise.all([store?.delete(key).catch(() => {}), sleep(GOODBYE_MS)]);
  } else if (table && key) await writeDueFiles(table, key);
  close();
}

/**
 * Carries one connection between the page's port and a table. A message of null closes it.
 * @param {string} key
 * @param {string} request
 * @param {MessagePort} port
 */
function connect(key, request, port) {
  /** @type {import("./p2p.js").ConnectionListener} */
  const listener = {
    opened(sender) {
      port.postMessage({ isOpen: true });
      // Messages have waited in the port until now, including one that closes it.
      port.onmessage = (/** @type {MessageEvent} */ { data }) => (data ? sender.send(data) : [sender.free(), port.close()]);
    },
    received: (packet) => port.postMessage(packet.slice()),
    closed: (failure) => port.postMessage({ isOpen: false, failure }),
  };
  if (refusal) listener.closed(JSON.stringify({ Refused: refusal }));
  else if (table) table.connect(request, listener);
  else dial(key, request, listener);
}

/** @param {MessageEvent<import("./messages").WorkerCommand>} event */
function obey({ data, ports: [port] }) {
  if ("open" in data) return openTable(data.open);
  if ("reopen" in data) return reopenTable(data.reopen);
  if ("stop" in data) return stop(data.stop.deletesTable);
  if (port) connect(data.dial, data.request, port);
}

otherTabs.onmessage = (/** @type {MessageEvent<string>} */ { data }) => data === table?.key() && yieldToOtherTab();
/** @type {Promise<unknown>} Each command waits for the one before, and all wait for the WASM. */
let commands = loading;
onmessage = (/** @type {MessageEvent} */ event) => {
  commands = commands.then(() => obey(event));
  commands.catch(reportError);
};

// Stores the tables that this browser hosts in IndexedDB. The worker writes them itself, so a busy page delays nothing.
//
// A table's record holds its identity and its ledger. Its journal is a row of pieces, so that adding to it is cheap.

import { completionOf, resultOf } from "./indexed_db.js";

/** @typedef {{ identity: string, ledger: Uint8Array, owner: number, writtenAt: number }} TableRecord */

const DATABASE_NAME = "far-acre-tables";
/** Opening another table deletes the oldest ones beyond this many. */
const MAX_STORED_TABLES = 16;

/** Only the worker that last opened a table may write it, and this number tells the workers apart. */
const owner = Math.random();

/** Collects the writes of one transaction. */
export class WriteBatch {
  /** @type {Uint8Array | undefined} */
  ledger;
  replacesJournal = false;
  /** @type {Uint8Array[]} */
  pieces = [];

  /** @param {Uint8Array} bytes */
  replaceLedger(bytes) {
    this.ledger = bytes;
  }

  /** @param {Uint8Array} bytes */
  replaceJournal(bytes) {
    [this.replacesJournal, this.pieces] = [true, [bytes]];
  }

  /** @param {Uint8Array} bytes */
  appendToJournal(bytes) {
    this.pieces.push(bytes);
  }
}

/** @param {string} key */
const piecesOf = (key) => IDBKeyRange.bound([key, 0], [key, Infinity]);

export class TableStore {
  #database;
  #pieceCount = 0;

  /** @param {IDBDatabase} database */
  constructor(database) {
    this.#database = database;
  }

  static async open() {
    const request = indexedDB.open(DATABASE_NAME, 1);
    request.onupgradeneeded = () => ["tables", "journals"].forEach((name) => request.result.createObjectStore(name));
    return new TableStore(await resultOf(request));
  }

  /** Safari drops the connection of a tab that has been in the background. */
  async reconnect() {
    this.#database = (await TableStore.open()).#database;
  }

  #begin() {
    const transaction = this.#database.transaction(["tables", "journals"], "readwrite");
    return { done: completionOf(transaction), tables: transaction.objectStore("tables"), journals: transaction.objectStore("journals") };
  }

  /**
   * Reads a table, and takes it over from any other tab.
   * @param {string} key
   */
  async claim(key) {
    const { done, tables, journals } = this.#begin();
    /** @type {[TableRecord | undefined, Uint8Array<ArrayBuffer>[]]} */
    const [record, pieces] = await Promise.all([resultOf(tables.get(key)), resultOf(journals.getAll(piecesOf(key)))]);
    if (record) tables.put({ ...record, owner }, key);
    await done;
    return record && { ...record, journal: new Uint8Array(await new Blob(pieces).arrayBuffer()) };
  }

  /**
   * Resolves to false if another tab has taken the table over.
   * @param {string} key
   * @param {string} identity
   * @param {WriteBatch} batch
   */
  async write(key, identity, { ledger, replacesJournal, pieces }) {
    const { done, tables, journals } = this.#begin();
    /** @type {TableRecord | undefined} */
    const record = await resultOf(tables.get(key));
    if (record && record.owner !== owner) return false;
    if (ledger) tables.put({ identity, ledger, owner, writtenAt: Date.now() }, key);
    if (replacesJournal) journals.delete(piecesOf(key));
    pieces.forEach((piece) => journals.put(piece, [key, this.#pieceCount++]));
    await done;
    return true;
  }

  /** @param {string} key */
  async delete(key) {
    const { done, tables, journals } = this.#begin();
    tables.delete(key);
    journals.delete(piecesOf(key));
    await done;
  }

  async makeRoomForAnother() {
    const { tables } = this.#begin();
    /** @type {[IDBValidKey[], TableRecord[]]} */
    const [keys, records] = await Promise.all([resultOf(tables.getAllKeys()), resultOf(tables.getAll())]);
    const ages = keys.map((key, index) => ({ key: String(key), writtenAt: records[index]?.writtenAt ?? 0 }));
    for (const { key } of ages.sort((a, b) => b.writtenAt - a.writtenAt).slice(MAX_STORED_TABLES - 1)) await this.delete(key);
  }
}

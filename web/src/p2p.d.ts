// wasm-bindgen writes p2p.js from `web/worker` when the page is packed.

export default function start(options: { module_or_path: Promise<ArrayBuffer> }): Promise<unknown>;

export interface PacketSender {
  send(packet: Uint8Array): void;
  free(): void;
}

export interface ConnectionListener {
  opened(sender: PacketSender): void;
  received(packet: Uint8Array): void;
  closed(failure?: string): void;
}

export function dial(key: string, request: string, listener: ConnectionListener): void;

export class HostedTable {
  static open(rules: string, relay: string): HostedTable;
  static restore(identity: string, ledger: Uint8Array, journal: Uint8Array): HostedTable;
  advance(): number;
  key(): string | undefined;
  identity(): string;
  isAtRelay(): boolean;
  connect(request: string, listener: ConnectionListener): void;
  takeWrites(batch: import("./table_store.js").WriteBatch): void;
  reportWrite(isStored: boolean): void;
  close(): void;
  free(): void;
}

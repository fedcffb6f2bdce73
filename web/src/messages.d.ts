// These are the messages between `friends.js` and `p2p_worker.js`.

export type WorkerCommand = { open: string } | { reopen: string } | { stop: { deletesTable: boolean } } | { dial: string; request: string };

export interface HostingStatus {
  key?: string;
  isAtRelay?: boolean;
  /** This is the key of one of the game's texts. */
  problem?: string;
}

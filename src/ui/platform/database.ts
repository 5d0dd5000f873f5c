export type KeyValue = readonly [key: string, text: string];

/** Roomy, slow storage of texts by key. Any call may fail: it can be full, or forbidden. */
export interface Database {
  get(key: string): Promise<string | undefined>;
  keys(): Promise<string[]>;
  entriesUnder(prefix: string): Promise<KeyValue[]>;
  /** Reads and writes in one transaction. */
  update(key: string, next: (text: string | undefined) => string): Promise<void>;
  /** All of it, or none. */
  write(entries: readonly KeyValue[], removed?: readonly string[]): Promise<void>;
}

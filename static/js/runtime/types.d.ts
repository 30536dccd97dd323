/** A file that the Worker loads, with what it takes to tell that it arrived whole. */
export interface Download {
  name: string;
  url: string;
  size: number;
  /** Adler-32 of the bytes as they are served. */
  checksum: number;
  gzipped: boolean;
}

export interface EngineFiles {
  script: Download;
  wasm: Download;
  archives: Download[];
  /** By path in Python's file system. */
  onDemand: Record<string, Download>;
}

/** What the build writes into the page. In the single file every URL is a `data:` URL. */
export interface Release {
  /** Absent in the single file. */
  id?: string;
  worker: string;
  engine: EngineFiles;
  serviceWorker: string | null;
  download: string | null;
  notices: string;
}

export type Fault = "missing" | "cut" | "corrupt" | "stalled" | "old" | "start" | "crash";

export type ToWorker =
  | { type: "load"; files: EngineFiles; cache: string | null }
  | { type: "send"; text: string }
  | { type: "work" };

export type FromWorker =
  | { type: "progress"; fraction: number }
  | { type: "ready"; lock: string | null }
  | { type: "reply"; text: string }
  | { type: "work"; text: string }
  | { type: "fault"; fault: Fault; detail: string };

/** The part of Emscripten's file system that is used here. */
export interface FileSystem {
  mkdirTree(path: string): void;
  writeFile(path: string, data: Uint8Array, options?: { canOwn: boolean }): void;
  open(path: string, ...rest: unknown[]): unknown;
  ErrnoError: new (errno: number) => Error;
}

declare global {
  interface Window {
    /** Started by boot.js, and taken by bridge.js. */
    spareWorker?: Worker | undefined;
  }
}

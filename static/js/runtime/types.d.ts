/** A file that the Worker loads, with what it takes to tell that it arrived whole. */
export interface Download {
  name: string;
  url: string;
  size: number;
  /** The hash of the bytes as they are served, as `fetch` takes it. */
  integrity: string;
  gzipped: boolean;
}

export interface EngineFiles {
  script: Download;
  wasm: Download;
  archives: Download[];
  /** Python's catalogue for each language but English, by tag. */
  catalogues: Record<string, Download>;
}

/** Where the `Words` of each language but English are, by tag. */
export type LanguageFiles = Record<string, { name: string; url: string; integrity: string }>;

/** All that the page needs of a language. */
export interface Words {
  tag: string;
  /** For `Intl`. */
  locale: string;
  /** Which form serves each category of `Intl.PluralRules`. */
  plurals: { other: number } & Record<string, number>;
  /** The forms of each message, by its English singular, after any context and U+0004. */
  messages: Record<string, string[]>;
  /** What the build has translated whole: `opening`, and each page of the guide by its name. */
  prepared: Record<string, unknown>;
}

/** What a Worker cannot find out for itself. */
export interface Setup {
  files: EngineFiles;
  /** Where a service worker keeps the files, if one does. */
  cache: string | null;
  touchPoints: number;
}

export interface Start extends Setup {
  /** Whether to use a snapshot, if the cache has one. */
  snapshot: boolean;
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
  /** The files that the stylesheet names: each court card by its name, and `figtree`. */
  media: Record<string, string>;
  /** For each language, the manifest of an app that opens in it. */
  manifests: Record<string, string>;
}

/** Why the engine is not running. wording.js has a sentence for each. */
export type Failure = "missing" | "cut" | "damaged" | "stalled" | "old" | "start" | "crash";

export type Speak = { type: "speak"; locale: string; catalogue: string | null };

export interface Python {
  handle(text: string): string;
  speak(locale: string, catalogue: string | null): void;
}

export type ToWorker =
  | ({ type: "load"; language: string; locale: string } & Start)
  | ({ type: "snapshot"; cache: string } & Setup)
  | Speak
  | { type: "send"; text: string }
  | { type: "work" };

export type FromWorker =
  | { type: "progress"; fraction: number }
  | { type: "restoring" }
  | { type: "made" }
  | { type: "ready"; lock: string | null }
  | { type: "reply"; text: string }
  | { type: "work"; text: string }
  | { type: "failure"; failure: Failure; detail: string };

/** The part of Emscripten's file system that is used here. */
export interface FileSystem {
  mkdirTree(path: string): void;
  writeFile(path: string, data: Uint8Array, options?: { canOwn: boolean }): void;
}

/** The part of Pyodide's insides that a snapshot needs. */
export interface EmscriptenModule {
  HEAPU8: Uint8Array;
  growMemory(size: number): void;
  API: { getExpectedKeys(): unknown[]; makeSnapshot(): Uint8Array<ArrayBuffer> };
}

export type CreateModule = (settings: object) => Promise<EmscriptenModule>;

/** The part of Pyodide that is used to set its language. */
export interface Pyodide {
  // biome-ignore lint/suspicious/noExplicitAny: a module of Python's has no types here.
  pyimport(name: string): any;
}

declare global {
  interface Window {
    /** Started by boot.js, and taken by supervisor.js with all that it has said so far. */
    earlyWorker?: { worker: Worker; messages: MessageEvent[] } | undefined;
    /** Asked for by boot.js on a first visit. */
    bookRequest?: { tag: string; response: Promise<Response | null> };
    /** Asked for by boot.js, unless the visitor reads English. Null if it did not arrive. */
    wordsRequest?: Promise<Words | null> | undefined;
  }
}

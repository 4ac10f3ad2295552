// The types of an exported page.

/** The bytes of each file, by its path. */
type Files = Map<string, Uint8Array<ArrayBuffer>>;

/** Files that have been written, or with null removed. */
type FileChanges = [string, Uint8Array<ArrayBuffer> | null][];

/** What `parlor export` writes as page.json. */
interface PageSettings {
  games: Record<string, string>;
  studio: boolean;
  players: string[];
  settings: string[];
}

/** A message to worker.js. The first that it gets has every file among its changes. */
interface WorkerTask {
  changes?: FileChanges;
  request?: { method: string; path: string; type: string; query: Record<string, string> };
  body?: Uint8Array;
  command?: string[];
}

/** A message from it. */
interface WorkerNews {
  changes?: FileChanges;
  reply?: string;
  line?: ["out" | "err", string];
  exit?: number;
  crash?: string;
}

/** main.js, once it is bundled. */
declare const parlorPage: { start(files: Files): Promise<void> };

/** What Emscripten writes. */
declare module "engine" {
  export default function createEngine(settings: object): Promise<{
    FS: any;
    HEAPU8: Uint8Array;
    ccall(name: string, returns: string, types: string[], values: unknown[]): number;
    UTF8ToString(address: number): string;
    _malloc(length: number): number;
    _free(address: number): void;
  }>;
}

// Keeps an exported page's saved games and house rules in localStorage, where its other tabs see them too.

/** Not what is hidden, such as the stubs for an editor, nor what the computer learns, which is large. */
const KEPT = /^\/home\/(state|rulesets)(\/[^./][^/]*)+\.ya?ml$|^\/home\/rulesets(\/[^./][^/]*)+\.lua$/;

/**
 * FNV-1a.
 * @param {Uint8Array} bytes
 */
function hash(bytes) {
  return (bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5) >>> 0).toString(16);
}

export class FileStorage {
  /**
   * @param {Files} original what the page came with
   * @param {string} name tells this page from others, which on a disk all share one storage
   * @param {(trouble: "full" | "refused" | null) => void} onTrouble
   */
  constructor(original, name, onTrouble) {
    this.prefix = `parlor page ${hash(new TextEncoder().encode(name))} `;
    this.versions = new Map([...original].flatMap(([path, bytes]) => (KEPT.test(path) ? [[path, hash(bytes)]] : [])));
    this.onTrouble = onTrouble;
    /** @type {Map<string, Uint8Array | null>} */
    this.unsaved = new Map();
  }

  /**
   * An edit to one of the page's own files holds for that version of it, and must not hide a later one.
   * @param {string} path
   */
  keyOf(path) {
    return `${this.prefix}${this.versions.get(path) ?? "new"} ${path}`;
  }

  /**
   * @param {string | null} key
   * @param {string | null} text
   * @returns {FileChanges}
   */
  asChanges(key, text) {
    const path = key?.slice(key.indexOf("/")) ?? "";
    if (!KEPT.test(path) || key !== this.keyOf(path)) return [];
    return [[path, text === null ? null : new TextEncoder().encode(text)]];
  }

  /** @returns {FileChanges} */
  read() {
    try {
      return Object.keys(localStorage).flatMap((key) => this.asChanges(key, localStorage.getItem(key)));
    } catch {
      this.onTrouble("refused");
      return [];
    }
  }

  /** @param {(changes: FileChanges) => void} listener hears of what other tabs write */
  listen(listener) {
    addEventListener("storage", ({ key, newValue }) => listener(this.asChanges(key, newValue)));
  }

  /**
   * What could not be written before is tried again.
   * @param {FileChanges} changes
   */
  write(changes) {
    const kept = changes.filter(([path]) => KEPT.test(path));
    if (!kept.length) return;
    // Removals come first, since they make room.
    const pending = [...new Map([...this.unsaved, ...kept])].sort(([, a], [, b]) => Number(!!a) - Number(!!b));
    /** @type {"full" | "refused" | null} */
    let trouble = null;
    this.unsaved.clear();
    for (const [path, bytes] of pending) {
      try {
        if (bytes) localStorage.setItem(this.keyOf(path), new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes));
        else localStorage.removeItem(this.keyOf(path));
      } catch (error) {
        this.unsaved.set(path, bytes);
        trouble = /** @type {Error} */ (error).name === "QuotaExceededError" ? "full" : "refused";
      }
    }
    this.onTrouble(trouble);
  }
}

// What the page runs on. That is a server, unless an exported page has put its own engine here.

export const host = {
  isServer: true,

  /** @type {(path: string, options: RequestInit) => Promise<Response>} for a path below /api/ */
  send: (path, options) => fetch(`api/${path}`, options),

  /** @type {(() => Promise<string | null>) | null} the table to open when the address names no screen */
  findHome: null,

  /** @type {((name: string) => void) | null} downloads the files of the games that are not bundled */
  downloadRules: null,

  /** @type {string | null} */
  licences: null,
};

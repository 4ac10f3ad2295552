// Who the person is to a server that is shared, and what it offers them.

const OWNER = "parlor owner's key";

/** @type {string | null} for a browser that stores nothing */
let ownersKey = null;

export const access = {
  /** @type {string | null} it stays in the tab's address, so that each tab may have another seat */
  guestKey: null,
  /** @type {string | null} the only one that a guest may reach */
  table: null,
  studio: false,
  shares: false,
};

/** @param {string} key */
export function keepOwnersKey(key) {
  ownersKey = key;
  try {
    localStorage.setItem(OWNER, key);
  } catch {
    // It then lasts until a reload, and the printed link gives it again.
  }
}

export function currentKey() {
  try {
    return access.guestKey ?? ownersKey ?? localStorage.getItem(OWNER);
  } catch {
    return null;
  }
}

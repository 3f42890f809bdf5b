// Local storage. Where it is blocked, the mere mention of it throws, and a game then finds nothing saved.

let outsideWrites = 0;
// A browser tells only the other pages of a write.
addEventListener("storage", () => outsideWrites++);

export function outside_writes() {
  return outsideWrites;
}

export function stored_keys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** @param {string} key */
export function stored_text(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | undefined} text With none, the key is removed.
 * @returns {string | undefined} Why it failed.
 */
export function store(key, text) {
  try {
    return text === undefined ? void localStorage.removeItem(key) : void localStorage.setItem(key, text);
  } catch (cause) {
    const isFull = cause instanceof DOMException && cause.name === "QuotaExceededError";
    return isFull ? "the browser's storage is full" : "the browser does not let this page store anything";
  }
}

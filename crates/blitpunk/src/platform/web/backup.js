// A player's saves and settings as a file. A browser may forget them, as Safari does for a game in a frame.

const KIND = "blitpunk saves 1";

/** @param {import("./page.js").Page} page */
export function attach_backup(page) {
  const prefixes = page.player.storage_names().map((name) => `blitpunk/${name}/`);
  /** @param {string} key */
  const isOurs = (key) => prefixes.some((prefix) => key.startsWith(prefix));

  page.button("Export saves", () => attempt(page, () => {
    const files = Object.fromEntries(Object.entries(localStorage).filter(([key]) => isOurs(key)));
    if (Object.keys(files).length === 0) throw new Error("Nothing has been saved yet.");
    page.download(`${prefixes.at(-1)?.split(/[/.]/)[1]}-saves.json`, JSON.stringify({ kind: KIND, files }, null, 2));
  }));

  const picker = Object.assign(page.add("input"), { type: "file", accept: ".json", hidden: true });
  page.button("Import saves", () => picker.click());
  picker.addEventListener("change", () => attempt(page, async () => {
    const text = await picker.files?.[0]?.text();
    picker.value = "";
    if (text !== undefined && restore(page, read(text).filter(([key]) => isOurs(key)))) location.reload();
  }));
}

/**
 * @param {import("./page.js").Page} page
 * @param {() => unknown} work
 */
function attempt(page, work) {
  Promise.resolve().then(work).catch((cause) => {
    alert(page.translate(cause instanceof DOMException ? "The browser does not let this page store that." : cause.message));
  });
}

/**
 * @param {string} text
 * @returns {[string, string][]}
 */
function read(text) {
  try {
    const { kind, files } = JSON.parse(text);
    const entries = Object.entries(files);
    if (kind === KIND && entries.every(([, file]) => typeof file === "string")) return entries;
  } catch {
    // It is explained below.
  }
  throw new Error("This is not a file that “Export saves” wrote.");
}

/**
 * Stores all of them or none, and says whether the player agreed to that.
 * @param {import("./page.js").Page} page
 * @param {[string, string][]} files
 */
function restore(page, files) {
  if (files.length === 0) throw new Error("These saves are from another game.");
  const before = new Map(files.map(([key]) => [key, localStorage.getItem(key)]));
  const replaced = files.filter(([key, text]) => (before.get(key) ?? text) !== text).map(([key]) => key.slice(key.indexOf("/") + 1));
  const question = page.translate("Import these saves, and start the page again?");
  const warning = page.translate("It replaces what this browser has of:\n{name}", replaced.join("\n"));
  if (!confirm(replaced.length > 0 ? `${question} ${warning}` : question)) return false;
  try {
    for (const [key, text] of files) localStorage.setItem(key, text);
  } catch (cause) {
    for (const key of before.keys()) localStorage.removeItem(key);
    for (const [key, text] of before) if (text !== null) localStorage.setItem(key, text);
    throw cause;
  }
  return true;
}

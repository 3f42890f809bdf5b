// Replays: downloading this run's, and playing one that the address names or that is dropped on the page.

let tape = { game: "", text: "" };

/** @param {string} game */
export function begin_tape(game) {
  tape = { game, text: "" };
}

/** @param {string} text */
export function extend_tape(text) {
  tape.text += text;
}

/** @param {import("./page.js").Page} page */
export function attach_replays(page) {
  const button = page.button("Save replay", () => {
    // With no last line, the replay of a failure runs the tick that failed.
    const lastLine = page.hasFailed ? "" : (page.player.last_line() ?? "");
    const href = URL.createObjectURL(new Blob([tape.text, lastLine], { type: "text/plain" }));
    Object.assign(document.createElement("a"), { href, download: `${tape.game}.replay` }).click();
  });
  button.hidden = true;
  page.eachFrame(() => (button.hidden = !tape.game));

  const named = page.address.get("replay");
  if (named !== null) page.opening = fetchReplay(named);

  page.on(window, "dragover", (event) => event.preventDefault());
  page.on(window, "drop", async (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    try {
      page.start(file.name, await file.text());
    } catch (cause) {
      // The run that was going on is none the worse for it.
      alert(cause instanceof Error ? cause.message : cause);
    }
  });
}

/**
 * Only from the page's own site, so that a link cannot make the page call another.
 * @param {string} path
 * @returns {Promise<[string, string]>}
 */
async function fetchReplay(path) {
  const response = await fetch(path, { mode: "same-origin" }).catch(() => undefined);
  if (!response?.ok) throw new Error(`error: cannot fetch the replay \`${path}\`, which must be on this page's site`);
  return [path.split("/").pop() ?? path, await response.text()];
}

// Replays: downloading this run's, and playing one that the address names or that is dropped on the page.

/** The one that was written to last. During a match, the game behind it has one too. */
let tape = { game: "", text: "" };

/** That of a match which has gone wrong, until it has been saved. */
let kept = /** @type {typeof tape | undefined} */ (undefined);

export function keep_tape() {
  kept = tape;
}

/** @param {string} game */
export function begin_tape(game) {
  return (tape = { game, text: "" });
}

/**
 * @param {typeof tape} written
 * @param {string} text
 */
export function extend_tape(written, text) {
  tape = written;
  tape.text += text;
}

/** @param {import("./page.js").Page} page */
export function attach_replays(page) {
  const { player } = page;
  const save = page.button("Save replay", () => {
    if (kept) {
      page.download(`${kept.game}.replay`, kept.text);
      return void (kept = undefined);
    }
    // With no last line, the replay of a failure runs the tick that failed.
    page.download(`${tape.game}.replay`, tape.text + (page.hasFailed ? "" : (player.last_line() ?? "")));
  });
  save.hidden = true;

  const banner = Object.assign(page.add("div"), { className: "banner", role: "status", hidden: true });
  const status = page.add("span", banner);
  const stop = page.button("Stop", () => {
    page.isWatching = false;
    if (player.stop_watching()) return page.tellFocus();
    const address = page.address;
    for (const name of ["replay", "headless", "ticks"]) address.delete(name);
    location.search = `${address}`;
  }, banner);

  let hasEnded = false;
  /**
   * @param {string} text
   * @param {boolean} isLast
   */
  const report = (text, isLast, name = "") => {
    hasEnded = isLast;
    page.label(status, text, name);
    page.label(stop, isLast ? "Close" : "Stop");
  };

  /**
   * @param {string} name
   * @param {string} text
   * @param {URLSearchParams} address
   */
  const watch = (name, text, address) => {
    player.watch(address, name, text);
    Object.assign(page, { isWatching: true, isHalted: false });
    report("Playing the replay {name}", false, name);
    // One that diverges takes nothing else with it.
    page.rescue = (cause) => {
      page.isHalted = true;
      report("{name}", true, messageOf(cause));
    };
  };

  page.eachFrame(() => {
    [save.hidden, banner.hidden] = [!tape.game || page.isWatching, !page.isWatching];
    if (!page.isWatching) Object.assign(page, { rescue: undefined, isHalted: false });
    else if (!player.is_running() && !hasEnded) report("The replay has ended", true);
  });

  page.open = async () => {
    const named = page.address.get("replay");
    if (named === null) page.start();
    else watch(...(await fetchReplay(named)), page.address);
  };

  page.on(window, "dragover", (event) => event.preventDefault());
  page.on(window, "drop", async (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    try {
      watch(file.name, await file.text(), page.address);
    } catch (cause) {
      // The run that was going on is none the worse for it.
      alert(messageOf(cause));
    }
  });
}

/** @param {unknown} cause */
function messageOf(cause) {
  return cause instanceof Error ? cause.message : String(cause);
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

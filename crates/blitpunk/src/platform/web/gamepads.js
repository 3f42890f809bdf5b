// Gamepads, which a browser only lets a page poll.

/** @param {import("./page.js").Page} page */
export function attach_gamepads(page) {
  const { player } = page;
  /**
   * What each pad that is plugged in last said.
   * @type {Map<number, { pressed: boolean[], axes: readonly number[] }>}
   */
  const known = new Map();
  page.eachFrame(() => {
    const pads = poll();
    for (const seat of known.keys()) {
      if (pads[seat]?.connected) continue;
      known.delete(seat);
      player.plug(seat, false);
    }
    pads.forEach((pad, seat) => {
      if (!pad?.connected) return;
      const [before, pressed, axes] = [known.get(seat), pad.buttons.map((button) => button.pressed), [...pad.axes]];
      known.set(seat, { pressed, axes });
      if (!before) player.plug(seat, true);
      pressed.forEach((down, button) => {
        if (down !== (before?.pressed[button] ?? false)) player.pad_button(seat, button, down);
      });
      for (const stick of [0, 1]) {
        const [x = 0, y = 0] = axes.slice(stick * 2);
        if (x !== before?.axes[stick * 2] || y !== before.axes[stick * 2 + 1]) player.stick(seat, stick, x, y);
      }
    });
  });
}

/** A frame that is not allowed gamepads, and some pages on plain HTTP, have none. */
function poll() {
  try {
    return navigator.getGamepads();
  } catch {
    return [];
  }
}

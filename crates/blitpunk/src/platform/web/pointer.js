// The mouse, and a finger or pen on the picture, which counts as its left button.

/** How far a wheel scrolls for one notch, by `WheelEvent.deltaMode`: in pixels, lines and pages. */
const NOTCH = [100, 3, 1];

/** Each button's bit in `PointerEvent.buttons`, in the order of `MouseEvent.button`. */
const BUTTON_BITS = [1, 4, 2];

/** @param {import("./page.js").Page} page */
export function attach_pointer(page) {
  const { canvas, player, root } = page;
  let held = 0;
  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (event.target !== canvas && event.target !== root) return;
    if (event.type === "pointerdown") {
      root.setPointerCapture(event.pointerId);
      player.touch(event.pointerType === "touch");
    }
    const area = canvas.getBoundingClientRect();
    const x = ((event.clientX - area.left) * page.gameSize.width) / area.width;
    const y = ((event.clientY - area.top) * page.gameSize.height) / area.height;
    if (event.type !== "pointercancel") player.point(Math.floor(x), Math.floor(y));
    // A second button comes as a move, so the buttons are compared at every event.
    BUTTON_BITS.forEach((bit, button) => {
      if ((held ^ event.buttons) & bit) player.mouse_button(button, (event.buttons & bit) !== 0);
    });
    held = event.buttons;
  };
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    page.on(root, type, follow);
  }
  page.on(root, "contextmenu", (event) => event.preventDefault());
  // Someone who is only scrolling past the game in a frame goes on scrolling.
  page.on(root, "wheel", (event) => {
    if (!document.hasFocus() || event.ctrlKey) return;
    event.preventDefault();
    player.wheel(-event.deltaY / (NOTCH[event.deltaMode] ?? 1));
  });
}

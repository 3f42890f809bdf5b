// A stick and buttons on the screen, which appear at the first touch and count as the first player's gamepad.

const STYLE = `
  #blitpunk .stick, #blitpunk .pad div { box-sizing: border-box; border: 2px solid #fff7; border-radius: 50%; background: #fff2; }
  #blitpunk .stick { position: absolute; left: 20px; bottom: 20px; width: 120px; height: 120px; }
  #blitpunk .stick div { width: 48px; height: 48px; margin: 34px; border-radius: 50%; background: #fff6; pointer-events: none; }
  #blitpunk .pad { position: absolute; right: 14px; bottom: 20px; display: flex; flex-flow: row-reverse wrap-reverse; gap: 10px;
    width: 140px; pointer-events: none; }
  #blitpunk .pad div { display: grid; place-items: center; width: 64px; height: 64px; overflow: hidden; font-size: 12px;
    text-align: center; text-shadow: 0 0 3px #000; pointer-events: auto; }
  #blitpunk .pad .down { background: #fff8; }`;

/** How far the stick's knob travels, in CSS pixels. */
const REACH = 40;

/** @param {import("./page.js").Page} page */
export function attach_touch(page) {
  let isShown = false;
  page.on(page.root, "pointerdown", (event) => {
    if (event.pointerType !== "touch" || isShown) return;
    isShown = true;
    page.style(STYLE);
    addStick(page);
    addButtons(page);
  });
}

/**
 * Tells of the finger on an element as it comes and moves, and of none when it lifts.
 * @param {import("./page.js").Page} page
 * @param {HTMLElement} element
 * @param {(finger?: PointerEvent) => void} tell
 */
function followFinger(page, element, tell) {
  page.on(element, "pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    tell(event);
  });
  page.on(element, "pointermove", (event) => element.hasPointerCapture(event.pointerId) && tell(event));
  page.on(element, "pointerup", () => tell());
  page.on(element, "pointercancel", () => tell());
}

/** @param {import("./page.js").Page} page */
function addStick(page) {
  const base = Object.assign(page.add("div"), { className: "stick" });
  const knob = page.add("div", base);
  followFinger(page, base, (finger) => {
    const area = base.getBoundingClientRect();
    const x = finger ? finger.clientX - area.left - area.width / 2 : 0;
    const y = finger ? finger.clientY - area.top - area.height / 2 : 0;
    const length = Math.max(Math.hypot(x, y), REACH);
    knob.style.translate = `${(x / length) * REACH}px ${(y / length) * REACH}px`;
    page.player.stick(0, 0, x / length, y / length);
  });
}

/**
 * One for each action that the game gives a gamepad. A menu of games changes them as it changes the game.
 * @param {import("./page.js").Page} page
 */
function addButtons(page) {
  const { player } = page;
  const pad = Object.assign(page.add("div"), { className: "pad" });
  const buttons = player.pad_labels().map((_, number) => {
    const button = page.add("div", pad);
    followFinger(page, button, (finger) => {
      if (button.classList.contains("down") === Boolean(finger)) return;
      player.pad_button(0, number, button.classList.toggle("down"));
    });
    return button;
  });
  let labelled = "";
  page.eachFrame(() => {
    if (labelled === (labelled = player.title() ?? "")) return;
    player.pad_labels().forEach((label, number) => {
      const button = buttons[number];
      if (button) Object.assign(button, { textContent: label }).style.display = label ? "" : "none";
    });
  });
}

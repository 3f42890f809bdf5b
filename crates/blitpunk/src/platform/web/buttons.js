// The page's own buttons. They lie in the margin beside the picture or, if that is too narrow, behind one small button.

const STYLE = `
  #blitpunk nav { position: absolute; z-index: 2; top: 3px; left: 3px; display: flex; gap: 4px; opacity: .6; }
  #blitpunk nav:is(:hover, :focus-within) { opacity: 1; }
  @media (width < 440px) { #blitpunk nav button { padding: 7px 5px; font-size: 11px; } }
  #blitpunk nav:is(.column, .folded) { flex-direction: column; }
  #blitpunk nav.folded { left: 33%; translate: -50%; top: 0; align-items: center; pointer-events: none; }
  #blitpunk nav.folded button { pointer-events: auto; }
  #blitpunk nav.folded .handle { padding: 0 12px; }
  #blitpunk nav.folded:not(:focus-within) button:not(.handle), #blitpunk nav:not(.folded) .handle { display: none; }`;

/** What a row and a column of them need, in CSS pixels. */
const ROW = { width: 350, height: 36 };
const COLUMN = { width: 110 };

/** @param {import("./page.js").Page} page */
export function attach_buttons(page) {
  const { buttons, canvas } = page;
  page.style(STYLE);
  const handle = Object.assign(page.add("button", buttons), { className: "handle", textContent: "⋯" });
  // Safari gives a button no focus when it is pressed, so focus is moved by hand.
  buttons.addEventListener("mousedown", (event) => event.preventDefault());
  handle.addEventListener("click", (event) => {
    const isByKey = event.detail === 0;
    if (!isByKey && document.activeElement === handle) page.focus();
    else handle.focus();
  });
  let language = "";
  page.eachFrame(() => {
    if (language !== (language = page.root.lang)) handle.ariaLabel = page.translate("Menu");
    const [top = 0, left = 0] = [canvas.style.top, canvas.style.left].map(parseFloat);
    const place = top >= ROW.height && innerWidth >= ROW.width ? "row" : left >= COLUMN.width ? "column" : "folded";
    if (buttons.className !== place) buttons.className = place;
  });
}

// The picture: its size, its title and fullscreen.

const STYLE = `#blitpunk canvas { position: absolute; image-rendering: pixelated; }`;

/** @type {CanvasRenderingContext2D | null} */
let context = null;

/**
 * @param {Uint8ClampedArray<ArrayBuffer>} rgba
 * @param {number} width
 * @param {number} height
 */
export function show(rgba, width, height) {
  if (!context) return;
  if (context.canvas.width !== width || context.canvas.height !== height) {
    Object.assign(context.canvas, { width, height });
    fit(context.canvas);
  }
  context.putImageData(new ImageData(rgba, width, height), 0, 0);
}

/**
 * The largest whole multiple that fits, counted in the display's own pixels so that all of the game's are one size.
 * @param {HTMLCanvasElement} canvas
 */
function fit(canvas) {
  const density = devicePixelRatio;
  const [roomWidth, roomHeight] = [Math.round(innerWidth * density), Math.round(innerHeight * density)];
  const most = Math.min(roomWidth / canvas.width, roomHeight / canvas.height);
  const scale = Math.floor(most) || most;
  const [width, height] = [canvas.width * scale, canvas.height * scale];
  const sides = { width, height, left: (roomWidth - width) >> 1, top: (roomHeight - height) >> 1 };
  for (const [name, pixels] of Object.entries(sides)) canvas.style.setProperty(name, `${pixels / density}px`);
}

/** @param {import("./page.js").Page} page */
export function attach_screen(page) {
  const { canvas, player } = page;
  page.style(STYLE);
  context = canvas.getContext("2d", { alpha: false });
  // No game has this size, so that the first frame is fitted.
  canvas.width = 0;
  page.on(window, "resize", () => fit(canvas));
  page.eachFrame(() => {
    const title = player.title();
    if (title && title !== document.title) document.title = title;
  });
  followFullscreen(page);
}

/**
 * The setting leads when a gesture has just changed it. Otherwise it follows the browser, which has the last word.
 * @param {import("./page.js").Page} page
 */
function followFullscreen(page) {
  const { player, root } = page;
  const isFullscreen = () => Boolean(document.fullscreenElement);
  const toggle = () => (isFullscreen() ? document.exitFullscreen() : root.requestFullscreen());
  const mayToggle = () => isFullscreen() || (document.fullscreenEnabled && navigator.userActivation?.isActive);
  let [was, isChanging] = [false, false];
  page.eachFrame(() => {
    if (isChanging) return;
    const hasBrowserChanged = was !== (was = isFullscreen());
    if (player.is_fullscreen() === was) return;
    if (hasBrowserChanged || !mayToggle()) return player.toggle_fullscreen();
    isChanging = true;
    const refused = () => player.toggle_fullscreen();
    void toggle().catch(refused).finally(() => (isChanging = false));
  });
  if (document.fullscreenEnabled) page.button("Fullscreen", () => void toggle().catch(console.warn));
}

// The page: its frame loop, and what its parts share.

const STYLE = `
  html, body { height: 100%; margin: 0; overflow: hidden; overscroll-behavior: none; background: #000; }
  #blitpunk { position: fixed; inset: 0; background: #000; color: #fff; font: 13px system-ui, sans-serif; outline: none;
    touch-action: none; user-select: none; -webkit-user-select: none; }
  #blitpunk nav { position: absolute; z-index: 2; top: 6px; right: 6px; display: flex; gap: 6px; transition: opacity .4s; }
  #blitpunk nav.idle:not(:hover, :focus-within) { opacity: 0; pointer-events: none; }
  #blitpunk nav button { padding: 5px 9px; border: 1px solid #fff6; border-radius: 4px; background: #000b; color: inherit;
    font: inherit; cursor: pointer; }
  #blitpunk pre { position: absolute; z-index: 1; inset: 0; margin: 0; padding: 48px 16px; overflow: auto; background: #200d;
    white-space: pre-wrap; user-select: text; -webkit-user-select: text; }`;

/** How long the buttons show after the pointer has stirred, in milliseconds. */
const BUTTONS_LINGER = 2500;

export class Page {
  /** @type {((time: number) => void)[]} */
  #chores = [];
  #failure = new AbortController();
  #buttons;

  /** @param {import("./player.js").Player} player */
  constructor(player) {
    this.player = player;
    this.address = new URLSearchParams(location.search);
    this.root = document.body.appendChild(Object.assign(document.createElement("div"), { id: "blitpunk", tabIndex: 0 }));
    this.style(STYLE);
    this.canvas = this.add("canvas");
    this.#buttons = this.add("nav");
    /** What a part fetches before the game starts. It gives the name and the text of a replay to play. */
    this.opening = /** @type {Promise<[string, string] | []>} */ (Promise.resolve([]));

    let timer = 0;
    const stir = () => {
      this.#buttons.className = "";
      clearTimeout(timer);
      timer = setTimeout(() => this.#failure.signal.aborted || (this.#buttons.className = "idle"), BUTTONS_LINGER);
    };
    stir();
    this.on(this.canvas, "pointermove", stir);
    this.on(this.root, "pointerdown", (event) => {
      if (event.target === this.root || event.target === this.canvas) stir();
      this.focus();
    });
    this.on(window, "focus", () => player.focus(true));
    this.on(window, "blur", () => player.focus(false));
  }

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {HTMLElement} parent
   */
  add(tag, parent = this.root) {
    return parent.appendChild(document.createElement(tag));
  }

  /** @param {string} rules */
  style(rules) {
    this.add("style").textContent = rules;
  }

  /**
   * Adds a button to the corner, which still works after a failure.
   * @param {string} label
   * @param {() => void} press
   */
  button(label, press) {
    const button = Object.assign(this.add("button", this.#buttons), { textContent: label });
    button.addEventListener("click", () => {
      press();
      this.focus();
    });
    return button;
  }

  /**
   * Listens until the game fails.
   * @template {keyof (WindowEventMap & DocumentEventMap)} Type
   * @param {EventTarget} target
   * @param {Type} type
   * @param {(event: (WindowEventMap & DocumentEventMap)[Type]) => void} listener
   */
  on(target, type, listener) {
    const options = { signal: this.#failure.signal, passive: false };
    target.addEventListener(type, /** @type {EventListener} */ (listener), options);
  }

  /** @param {(time: number) => void} chore Done before each frame's ticks. */
  eachFrame(chore) {
    this.#chores.push(chore);
  }

  /** Without scrolling a page that has this one in a frame. */
  focus() {
    this.root.focus({ preventScroll: true });
  }

  get hasFailed() {
    return this.#failure.signal.aborted;
  }

  /**
   * Stops everything, and shows why. A panic comes here first, and then again as the trap that follows it.
   * @param {unknown} cause
   */
  fail(cause) {
    if (this.hasFailed) return;
    this.#failure.abort();
    const message = cause instanceof Error ? cause.message : String(cause);
    console.error(message);
    Object.assign(this.add("pre"), { textContent: message, role: "alert" });
    this.#buttons.className = "";
  }

  /**
   * Starts the game afresh, or a replay.
   * @param {string} name
   * @param {string} [replay]
   */
  start(name = "", replay) {
    this.player.start(this.address, name, replay);
    this.player.focus(document.hasFocus());
  }

  async run() {
    try {
      const [name, replay] = await this.opening;
      this.focus();
      this.start(name, replay);
      while (!this.hasFailed) {
        const time = await new Promise(requestAnimationFrame);
        for (const chore of this.#chores) chore(time);
        // A page cannot close itself, so a game that quits begins again.
        if (this.player.frame(time)) this.start();
      }
    } catch (cause) {
      this.fail(cause);
    }
  }
}

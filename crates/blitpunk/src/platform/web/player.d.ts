/** The engine, as `player.rs` exports it. */
export interface Player {
  /** Plays what the address asks for. It throws a diagnostic. */
  start(address: URLSearchParams): void;
  /** Plays the replay with this name and text, while what was being played waits. It throws a diagnostic. */
  watch(address: URLSearchParams, name: string, replay: string): void;
  /** Goes back to what was being played, and says whether there was anything. */
  stop_watching(): boolean;
  /** Writes what is saved only when the game is closed. The game can still go on. */
  closing(): void;
  /** It is not once a replay has ended, or a run with a number of ticks. */
  is_running(): boolean;
  /** Whether a room has the screen. */
  is_online(): boolean;
  /** While the page is hidden, a match goes on without its player and nothing is drawn. */
  set_hidden(isHidden: boolean): void;
  has_menu(): boolean;
  /** The name of the game that is showing, unless the menu of games is. */
  game(): string | undefined;
  /** The names that the page's games keep their saves and settings under. */
  storage_names(): string[];
  /** Whether the page is higher than it is wide. */
  set_upright(isUpright: boolean): void;
  /** Whether the presses that follow are a finger's. */
  touch(isTouch: boolean): void;
  /** Runs the ticks that are due, shows the picture, and says whether the game has quit. It throws a diagnostic. */
  frame(time: number): boolean;
  title(): string | undefined;
  /** Has `translate` follow the language that is shown now, and gives its tag. */
  language(): string;
  /** One of the engine's texts in that language, with `name` in place of its placeholder. */
  translate(text: string, name: string): string;
  /** The line that would end the replay now, unless it has ended. */
  last_line(): string | undefined;
  /** The player's setting, which the page follows when the browser lets it. */
  is_fullscreen(): boolean;
  toggle_fullscreen(): void;
  focus(isFocused: boolean): void;
  /** Whether the game has a use for the key with this code. */
  binds(code: string): boolean;
  key(code: string, down: boolean): void;
  /** Says what the key with this code types with no modifier. */
  name_key(code: string, text: string): void;
  /** Whether Ctrl+V pastes now. */
  takes_paste(): boolean;
  has_text_field(): boolean;
  paste(text: string): void;
  text(text: string): void;
  /** In the game's pixels. */
  point(x: number, y: number): void;
  mouse_button(button: number, down: boolean): void;
  wheel(notches: number): void;
  /** With no description, the pad has been unplugged. */
  plug(pad: number, description?: string): void;
  pad_button(pad: number, button: number, down: boolean): void;
  stick(pad: number, stick: number, x: number, y: number): void;
  /** For each button of a standard gamepad, the action that a touch screen needs it for, or no text. */
  pad_labels(): string[];
  /** For each of those buttons, what prompts call it. */
  pad_caps(): string[];
  /** Starts the game's sound, which `mix` must then drain. */
  unmute(): void;
  mix(rate: number, left: Float32Array, right: Float32Array): void;
}

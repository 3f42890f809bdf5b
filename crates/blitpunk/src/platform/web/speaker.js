// Sound, mixed a little ahead and queued end to end.

/** How far ahead it is mixed, in seconds: long enough to ride out a slow frame or two. */
const LEAD = 0.08;

/** @param {import("./page.js").Page} page */
export function attach_speaker(page) {
  /** @type {AudioContext | undefined} */
  let context;
  /** The number of the first sample that is not queued yet. */
  let queued = 0;

  // A browser keeps a page silent until it is clicked, touched or typed at.
  const wake = () => {
    if (navigator.userActivation?.isActive === false) return;
    if (!context) {
      // Or an iPhone's silent switch, which is meant for its ringer, mutes the game.
      if ("audioSession" in navigator) Object.assign(/** @type {object} */ (navigator.audioSession), { type: "playback" });
      page.player.unmute();
    }
    context ??= new AudioContext({ latencyHint: "interactive" });
    void context.resume();
  };
  for (const type of /** @type {const} */ (["keydown", "pointerdown", "pointerup", "gamepadconnected"])) {
    page.on(window, type, wake);
  }

  page.eachFrame(() => {
    if (context?.state !== "running") return;
    const { sampleRate, currentTime } = context;
    // After a stall, the sound starts again a little way on, since what is queued in the past would overlap.
    if (queued < currentTime * sampleRate) queued = Math.ceil((currentTime + LEAD / 4) * sampleRate);
    const length = Math.floor((currentTime + LEAD) * sampleRate) - queued;
    if (length < 1) return;
    const buffer = new AudioBuffer({ length, numberOfChannels: 2, sampleRate });
    page.player.mix(sampleRate, buffer.getChannelData(0), buffer.getChannelData(1));
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(queued / sampleRate);
    queued += length;
  });
}

// What a page does for a game beyond its picture and its keys.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import test from "node:test";

import { advance, drop, loaded, newTab, open, press, saveReplay } from "./support.js";

/** What the probe shows in its first pixels. */
async function shown(tab) {
  await advance(tab, 2);
  const [prizes, ...names] = await tab.locator("canvas").evaluate((canvas) => {
    const scale = canvas.width / 160;
    const pixel = (x) => canvas.getContext("2d").getImageData(x * scale, 0, 1, 1).data;
    return [0, 1, 2].map(pixel).map(([red, green, blue]) => (red << 16) | (green << 8) | blue);
  });
  return { prizes, names: String.fromCodePoint(...names) };
}

test("a request is carried out once and never in a replay, which holds the address's parameters and no others", async (t) => {
  const tab = await newTab(t, { stepped: true });
  await open(tab, "probe/?skin=red%20hat&token=secret");
  await press(tab, "Enter", "Enter");
  assert.equal((await shown(tab)).prizes, 2);
  const { header, file } = await saveReplay(tab);
  const today = await tab.evaluate(() => new Date().toISOString().slice(0, 10));
  assert.deepEqual([header.parameters, header.date], [{ skin: "red hat" }, today]);
  await drop(tab, await readFile(file, "utf8"));
  await tab.waitForTimeout(200);
  await advance(tab, 20);
  assert.match(await tab.getByRole("status").textContent(), /has ended/);
  assert.equal((await shown(tab)).prizes, 2);
});

test("Ctrl+V pastes the first line, and types no v", async (t) => {
  const tab = await newTab(t, { stepped: true });
  await open(tab, "probe/");
  await tab.evaluate(() => {
    document.addEventListener("copy", (event) => {
      event.clipboardData.setData("text/plain", "10.0.0.5 é\nsecond line");
      event.preventDefault();
    });
    addEventListener("click", () => document.execCommand("copy"));
  });
  await tab.mouse.click(500, 350);
  await tab.keyboard.press("Control+v");
  await tab.waitForTimeout(200);
  await advance(tab, 6);
  assert.equal((await saveReplay(tab)).inputs.map(({ typed }) => typed).join(""), "10.0.0.5 é");
});

test("keys and buttons are named as the player's own are, and a pad in use rumbles and keeps the screen on", async (t) => {
  const tab = await newTab(t, { stepped: true });
  await open(tab, "probe/");
  assert.equal((await shown(tab)).names, "WA");
  await tab.evaluate(() => {
    window.asked = [];
    Object.defineProperty(navigator, "wakeLock", { value: { request: async (kind) => ({ kind: window.asked.push(kind) }) } });
    const buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: button === 15 }));
    const vibrationActuator = { playEffect: async (_, { duration, strongMagnitude }) => window.asked.push([duration, strongMagnitude]) };
    const pad = { id: "Pad (Vendor: 054c Product: 09cc)", connected: true, mapping: "standard", buttons, axes: [], vibrationActuator };
    navigator.getGamepads = () => [pad];
  });
  assert.equal((await shown(tab)).names, "W✕");
  assert.deepEqual(await tab.evaluate(() => window.asked), ["screen", [500, 0.5]]);
  // With Cmd it is no press, since Up would end the probe.
  await tab.evaluate(() => void dispatchEvent(new KeyboardEvent("keydown", { code: "KeyW", key: "z", metaKey: true })));
  assert.equal((await shown(tab)).names, "Z✕");
});

test("the cursor is the game's picture at its scale, and can be hidden", async (t) => {
  const tab = await newTab(t, { stepped: true });
  const cursor = () => advance(tab, 3).then(() => tab.locator("canvas").evaluate((canvas) => getComputedStyle(canvas).cursor));
  await open(tab, "probe/");
  const width = await tab.evaluate(async (src) => {
    const picture = Object.assign(new Image(), { src });
    await picture.decode();
    return picture.width;
  }, (await cursor()).split('"')[1]);
  assert.equal(width, 16 * 6);
  await press(tab, "ArrowLeft");
  assert.equal(await cursor(), "none");
});

test("a shipped page has what installing needs, and after one visit it plays with no network", async (t) => {
  const tab = await newTab(t);
  await open(tab, "demo/");
  const manifest = await tab.evaluate(async () => {
    await navigator.serviceWorker.ready;
    return (await fetch(document.querySelector("link[rel=manifest]").href)).json();
  });
  assert.deepEqual([manifest.name, manifest.icons.map(({ sizes }) => sizes)], ["Demo", ["192x192", "512x512"]]);
  tab.site.fails = () => true;
  await tab.goto(`${tab.site.url}/demo/index.html?mode=play`);
  await loaded(tab);
  await tab.waitForFunction(() => document.querySelector("canvas").width >= 320);
  // The browser's own look for a newer worker fails.
  tab.errors.length = 0;
});

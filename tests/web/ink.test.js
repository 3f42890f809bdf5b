// The Ink add-on's example, in a page.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import test from "node:test";

import { newTab, open } from "./support.js";

for (const seed of [1, 2, 3]) {
  test(`an Ink story with the seed ${seed} gives the same hashes as on the desktop`, async (t) => {
    const tab = await newTab(t);
    const result = tab.waitForEvent("console", { predicate: (message) => message.type() === "log" });
    await open(tab, `ink/?headless&bot&seed=${seed}&ticks=3000`);
    const onDesktop = await readFile(`${process.env.PAGES}/ink/desktop-${seed}.json`, "utf8");
    assert.deepEqual(JSON.parse((await result).text()), JSON.parse(onDesktop));
  });
}

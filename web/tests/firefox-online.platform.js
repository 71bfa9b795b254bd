// Tests an online match between Chromium and Firefox. It needs scripts/in-namespace.
import assert from "node:assert/strict";
import { test } from "node:test";

import { open, press, verifyReplayOnDesktop } from "./browser.js";
import { startServer as serve } from "./desktop.js";
import { launchFirefox } from "./firefox.js";
import { openArcade, pressKeys, storedRun } from "./whole-arcade.js";

const SMALL = { viewport: { width: 640, height: 360 }, deviceScaleFactor: 0.5 };

test("Firefox joins Chromium, and both record the same duel", async (t) => {
  const { page, errors } = await open({ site: await serve(t), rest: "&game=tower", device: SMALL });
  await press(page, "ArrowDown", "Enter", "Enter", "ArrowUp", "Enter", "Enter", "Enter");
  const link = await page.locator("#link").inputValue();
  await page.getByText("Close").click();
  const firefox = await launchFirefox();
  t.after(firefox.close);
  await openArcade(firefox.page, link);
  await page.waitForTimeout(3000);
  await Promise.all([press(page, "Enter"), pressKeys(firefox.page, "Enter")]);
  for (let second = 0; second < 12; second++) {
    await Promise.all([press(page, "Space+KeyA"), pressKeys(firefox.page, "Space+d")]);
  }
  await page.waitForTimeout(2000);
  // The two compare hashes each second, and a difference would have ended the match and stored it.
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.endsWith(".replay"))), []);
  await press(page, "Escape", "ArrowUp", "Enter");
  const runs = [await verifyReplayOnDesktop(page), await storedRun(firefox.page, "tower")];
  const [own, theirs] = runs.map(({ seed, score, events }) => [seed, score, events.rolled, events.matched]);
  assert.deepEqual(own, theirs);
  assert.ok(runs[0].events.rolled >= 2, JSON.stringify(runs[0]));
  assert.deepEqual(errors, []);
});

// Tests saving in Chromium when local storage is damaged, full or forbidden.
import assert from "node:assert/strict";
import { test } from "node:test";

import { open, press, PROFILE, profileOf } from "./browser.js";

async function runOnce(prepare) {
  const opened = await open({ prepare, rest: "&game=shape" });
  await press(opened.page, "Enter");
  return opened;
}

const waitForSavedRun = (page) =>
  page.waitForFunction((key) => /"best_distance": *[1-9]/.test(localStorage.getItem(key)), PROFILE);

test("a damaged profile is kept aside, and a new one is saved", async () => {
  const { page, errors } = await runOnce(`localStorage.setItem("${PROFILE}", '{"format": "quar')`);
  await waitForSavedRun(page);
  const kept = await page.evaluate((key) => localStorage.getItem(`${key}.damaged-1`), PROFILE);
  assert.equal(kept, '{"format": "quar');
  assert.deepEqual(errors, []);
});

test("when storage is full, old replays make room for the profile", async () => {
  const { page, errors } = await runOnce(() => {
    for (let size = 1 << 20, time = 1000; size >= 1; time++) {
      try {
        localStorage.setItem(`quarters/replays/tower-${time}.replay`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await waitForSavedRun(page);
  assert.equal((await profileOf(page)).format, "quarters-profile");
  assert.deepEqual(errors, []);
});

test("where storage is forbidden, the arcade still plays", async () => {
  const { page, errors } = await runOnce(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await page.waitForTimeout(3000);
  assert.ok(await page.locator("#cover").isHidden());
  assert.deepEqual(errors, []);
});

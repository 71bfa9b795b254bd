// Tests saving in Chromium when local storage is damaged, full, shared, forbidden or not kept,
// and when two tabs write at once.
import assert from "node:assert/strict";
import { test } from "node:test";

import { open, press, PROFILE, profileOf, verifyReplayOnDesktop } from "./browser.js";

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
    for (let size = 1 << 20, time = 1_700_000_000_000; size >= 1; time++) {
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

test("when other games have filled a shared storage, no replay is deleted", async () => {
  const replay = "quarters/replays/tower-1700000000000.replay";
  const { page, errors } = await runOnce(`
    localStorage.setItem("${replay}", "x".repeat(50_000));
    for (let size = 1 << 20, number = 0; size >= 1; number++) {
      try { localStorage.setItem("other" + number, "x".repeat(size)); } catch { size >>= 1; }
    }
    const set = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, value) {
      window.hasTriedProfile ||= key === "${PROFILE}";
      set.call(this, key, value);
    };`);
  await page.waitForFunction(() => window.hasTriedProfile);
  assert.equal(await page.evaluate((key) => localStorage.getItem(key).length, replay), 50_000);
  assert.deepEqual(errors, []);
});

test("the browser is asked to keep the storage after a run, and a refusal offers the export", async () => {
  const { page, errors } = await runOnce(() => {
    navigator.storage.persist = async () => {
      window.hadProgress = Object.keys(localStorage).some((key) => key.endsWith(".replay"));
      return false;
    };
  });
  await page.waitForFunction(() => window.hadProgress);
  await page.waitForTimeout(1000);
  const [download] = await Promise.all([page.waitForEvent("download"), page.mouse.click(640, 40)]);
  assert.equal(download.suggestedFilename(), "quarters-profile.json");
  assert.deepEqual(errors, []);
});

test("a change that another tab writes over is made again", async () => {
  const { page, errors } = await runOnce();
  const { score } = await verifyReplayOnDesktop(page);
  await page.waitForTimeout(1000);
  // This is what a second tab writes if it read the storage just before the first one's save.
  const stale = { format: "quarters-profile", shape: { career: { coins: 1000 } }, saved_by: { other: 1 } };
  const coins = (await profileOf(page)).shape.career.coins;
  const other = await page.context().newPage();
  await other.goto(new URL("LICENSE", page.url()).href);
  await other.evaluate(([key, value]) => localStorage.setItem(key, value), [PROFILE, JSON.stringify(stale)]);
  await other.close();
  await waitForSavedRun(page);
  const { career } = (await profileOf(page)).shape;
  assert.deepEqual([career.coins, career.best_distance], [1000 + coins, score]);
  assert.deepEqual(errors, []);
});

test("a tab that is killed in play leaves all but the last seconds of its replay", async () => {
  const { page } = await open({ rest: "&game=match" });
  await press(page, "Enter");
  const part = await page.waitForFunction(() => Object.entries(localStorage).find(([key]) => key.endsWith(".unfinished")));
  const [key, value] = await part.jsonValue();
  // A reload would let the page save as it goes, so a fresh profile gets only what was stored.
  const next = await open({ prepare: `localStorage.setItem("${key}", ${JSON.stringify(value)})` });
  assert.ok((await verifyReplayOnDesktop(next.page)).ticks >= 180);
});

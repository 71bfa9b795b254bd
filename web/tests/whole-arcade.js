// The tests that every other browser must pass: play each game by keys, keep the progress over a
// reload, and verify the corpus. A `page` needs only `goto`, `evaluate` and `keyboard.down` and `up`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { assertCorpusVerifies, PROFILE, verifyOnDesktop } from "./desktop.js";

const TIMEOUT_MS = 90_000;
const LEAVE = ["Escape", "ArrowUp", "Enter"];

/** Keys that are joined by + are held together. The last item is an event that they must cause. */
const GAMES = [
  ["tower", ["ArrowDown", "Enter", "ArrowDown", "ArrowDown", "Enter", "Enter", "x", "Space+d"], "solved"],
  ["match", ["ArrowDown", "Enter", "Enter", "a", "Enter", "ArrowUp", ...LEAVE], "swap_began"],
  ["shape", ["Enter", "Space"], "jumped"],
  ["snowball", ["Enter", "x", "x", "x", "x", "x", ...LEAVE], "put_out"],
];

export async function waitFor(page, condition, argument) {
  for (const end = Date.now() + TIMEOUT_MS; Date.now() < end; await sleep(200)) {
    const found = await page.evaluate(condition, argument);
    if (found) return found;
  }
  const cover = await page.evaluate(() => document.querySelector("#cover:not([hidden])")?.textContent);
  assert.fail(`gave up waiting for ${condition}, with the cover showing ${cover}`);
}

export async function openArcade(page, address) {
  await page.goto(address);
  await waitFor(page, () => document.querySelector("#cover").hidden);
  await sleep(1000);
}

export async function pressKeys(page, ...chords) {
  for (const chord of chords) {
    const keys = chord.replace("Space", " ").split("+");
    for (const key of keys) await page.keyboard.down(key);
    for (const key of keys.reverse()) await page.keyboard.up(key);
    await sleep(1000);
  }
}

export async function storedRun(page, game) {
  const findReplay = (prefix) => {
    const key = Object.keys(localStorage).find((name) => name.startsWith(prefix) && name.endsWith(".replay"));
    return key && btoa(localStorage.getItem(key));
  };
  return verifyOnDesktop(atob(await waitFor(page, findReplay, `quarters/replays/${game}-`)));
}

/** `setUp` gives the page and the web build's address, once the tests have started. */
export function testWholeArcade(browser, setUp) {
  const scores = {};
  for (const [game, keys, event] of GAMES) {
    test(`${browser} plays ${game} by keys, and its replay verifies on desktop`, async () => {
      const { page, address } = setUp();
      await openArcade(page, `${address}?seed=6&game=${game}`);
      await pressKeys(page, ...keys);
      const run = await storedRun(page, game);
      assert.ok(run.events[event] >= 1, JSON.stringify(run));
      scores[game] = run.score;
    });
  }

  test(`${browser} has the progress after a reload, and verifies the corpus`, async () => {
    const { page, address } = setUp();
    await openArcade(page, `${address}?game=shape`);
    const { tower, shape, snowball } = JSON.parse(await page.evaluate((key) => localStorage.getItem(key), PROFILE));
    assert.equal(Object.keys(tower.puzzles_by_rules).length, 1);
    assert.deepEqual([shape.career.best_distance, snowball.career.best_distance], [scores.shape, scores.snowball]);
    await assertCorpusVerifies(page);
  });
}

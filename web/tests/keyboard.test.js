// Tests each game in real Chromium at desktop size, played by keyboard and mouse, and a puzzle file
// dropped on the page or held in a link. Each run's replay is verified by the desktop build.
import assert from "node:assert/strict";
import { test } from "node:test";

import { onDesktop, open, press, profileOf, ROOT, verifyReplayOnDesktop } from "./browser.js";

const matchesMade = async (page) => (await profileOf(page))?.tower.matches_made ?? 0;

function countVoices() {
  const start = AudioBufferSourceNode.prototype.start;
  window.voices = 0;
  AudioBufferSourceNode.prototype.start = function (...when) {
    window.voices += 1;
    start.apply(this, when);
  };
}

test("keys lead into a match that scores, sounds, saves, and replays on desktop", async () => {
  const { page, errors } = await open({ prepare: countVoices });
  await press(page, "Enter", "ArrowDown", "Enter", "Enter", "Enter", "Enter");
  await page.waitForTimeout(1500);
  await press(page, "Enter");

  // Nothing counts until the countdown ends, so the move is tried until it does. Each pause saves.
  for (let attempt = 0; attempt < 20 && (await matchesMade(page)) === 0; attempt++) {
    await page.keyboard.down("Space");
    await page.keyboard.press("KeyD");
    await page.keyboard.up("Space");
    await page.waitForTimeout(1500);
    await press(page, "Escape", "Escape");
    await page.waitForTimeout(1000);
  }
  assert.equal(await matchesMade(page), 1);
  assert.ok((await page.evaluate(() => window.voices)) > 20);
  await press(page, "Escape", "ArrowUp", "Enter");
  assert.ok((await verifyReplayOnDesktop(page)).score >= 2);
  assert.deepEqual(errors, []);
  await page.close();
});

for (const [game, cabinets, keys, event] of [
  ["shape", Array(2).fill("ArrowRight"), ["Space", "Space"], "jumped"],
  ["snowball", Array(3).fill("ArrowRight"), ["KeyX", "KeyX", "KeyX", "KeyX", "KeyX", "Escape", "ArrowUp", "Enter"], "put_out"],
]) {
  test(`${game} plays by keys, saves, and replays on desktop`, async () => {
    const { page, errors } = await open();
    await press(page, ...cabinets, "Enter", "Enter", ...keys);
    const run = await verifyReplayOnDesktop(page);
    assert.deepEqual([run.game, run.finished], [game, !keys.includes("Escape")]);
    assert.ok(run.events[event] >= 1);
    const profile = await profileOf(page);
    assert.equal(profile[game].career.best_distance, run.score);
    assert.deepEqual(errors, []);
    await page.close();
  });
}

test("a puzzle file dropped on the page opens, and is solved", async () => {
  const { page, errors } = await open();
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    const text = "goal: matches 1\nmoves: 1\ntower:\n*RYGB .\n# YGBR\n";
    dataTransfer.items.add(new File([text], "mine.puzzle"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await page.waitForTimeout(3000);
  await page.keyboard.down("Space");
  await page.keyboard.press("KeyD");
  await page.keyboard.up("Space");
  assert.equal((await verifyReplayOnDesktop(page)).events.solved, 1);
  assert.deepEqual(errors, []);
  await page.close();
});

test("a link opens the puzzle that it holds", async () => {
  const file = `${ROOT}/games/tower/rules/puzzles/one-good-turn.puzzle`;
  const link = onDesktop("puzzle", "link", file, "--site", "https://example.com/");
  const { page, errors } = await open({ rest: new URL(link).hash });
  await page.waitForTimeout(3000);
  await press(page, "Space+KeyD");
  assert.equal((await verifyReplayOnDesktop(page)).events.solved, 1);
  assert.deepEqual(errors, []);
  await page.close();
});

test("match takes keys and the mouse, and replays on desktop", async () => {
  const { page, errors } = await open();
  await press(page, "ArrowRight", "Enter", "ArrowDown", "Enter", "Enter");
  await press(page, "KeyA", "Enter", "ArrowUp");
  await page.waitForTimeout(1000);
  const { width, height } = page.viewportSize();
  await page.mouse.move(0.62 * width, 0.68 * height);
  await page.mouse.down();
  await page.mouse.move(0.72 * width, 0.68 * height, { steps: 3 });
  await page.mouse.up();
  // By now bullets fly, on paths that must be the same on desktop.
  await page.waitForTimeout(6000);
  await press(page, "Escape", "ArrowUp", "Enter");
  const run = await verifyReplayOnDesktop(page);
  assert.deepEqual([run.game, run.events.swap_began], ["match", 2]);
  assert.ok(run.events.volley >= 1);
  assert.deepEqual(errors, []);
  await page.close();
});

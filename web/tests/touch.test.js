// Tests each game in real Chromium at phone size, played by touch. It also tests tilt steering,
// challenge links, and importing and exporting a profile.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";

import {
  gesture, onDesktop, open, PHONE, PROFILE, ROOT, started, tap, tapControls, verifyReplayOnDesktop,
} from "./browser.js";

const MIDDLE = 195;
const row = (y) => [MIDDLE, y];
const NEXT_CABINET = [350, 430];
const PLAY = [195, 810];
const PAUSE = [355, 34];

async function enter(cabinet, prepare) {
  const opened = await open({ device: PHONE, prepare });
  await tap(opened.page, ...Array(cabinet).fill(NEXT_CABINET), PLAY);
  return opened;
}

async function leave(page) {
  await page.touchscreen.tap(...PAUSE);
  await tapControls(page, "Leave");
}

test("two thumbs solve a puzzle of Tower Topplers", async () => {
  const { page, errors } = await enter(0);
  const grab = [336, 792];
  const right = [115, 792];
  await tapControls(page, "I know how", "Puzzles", "1, One Good Turn");
  await page.waitForTimeout(1500);
  await gesture(page, [grab], [grab, right]);
  assert.equal((await verifyReplayOnDesktop(page)).events.solved, 1);
  assert.deepEqual(errors, []);
});

/** Firefox on Android gives every finger's coalesced events the same pointer id. */
function mixUpFingers() {
  PointerEvent.prototype.getCoalescedEvents = function () {
    const { type, clientX, clientY, pointerType } = this;
    return [new PointerEvent(type, { clientX, clientY, pointerType, pointerId: 0 })];
  };
}

test("one thumb flies while the other swaps gems, even in Firefox on Android", async () => {
  const { page, errors } = await enter(1, mixUpFingers);
  await tapControls(page, "Tutorial: start here");
  await page.waitForTimeout(700);
  const steps = Array.from({ length: 40 }, (_, step) => [
    [MIDDLE + 70 * Math.sin(step / 2), 300],
    [Math.max(265, 311 - 4 * step), 672],
  ]);
  await gesture(page, steps[0].slice(0, 1), ...steps);
  await leave(page);
  const { events } = await verifyReplayOnDesktop(page);
  assert.equal(events.swap_began, 1);
  assert.ok(events.learnt >= 1, "the first lesson is to fly");
  assert.deepEqual(errors, []);
});

test("a tap jumps in Uber Shape, and the results offer a link that opens", async () => {
  const { page, errors } = await enter(2);
  await tapControls(page, "Play");
  await tap(page, row(700), row(700));
  const run = await verifyReplayOnDesktop(page);
  assert.ok(run.events.jumped >= 1);
  await tapControls(page, "Challenge a friend");
  await page.locator("#share").waitFor();
  const link = new URL(await page.locator("#link").inputValue());
  assert.deepEqual(errors, []);
  await page.close();
  const friend = await open({ rest: link.hash });
  assert.equal(await friend.page.title(), `Beat ${run.score} m in Uber Shape · Quarters`);
});

/** Leaves a snowball run, and says whether it went otherwise than one with no input. */
async function wasSteered(page) {
  await leave(page);
  const { hash, ticks } = await verifyReplayOnDesktop(page);
  const idle = JSON.parse(onDesktop("sim", "snowball", "--seed", "6", "--max-ticks", `${ticks}`, "--json"));
  return hash !== idle.hash;
}

test("a drag steers the snowball", async () => {
  const { page, errors } = await enter(3);
  await tapControls(page, "Play");
  await gesture(page, ...[0, 20, 40, 60, 80, 80, 80].map((across) => [[MIDDLE + across, 700]]));
  assert.ok(await wasSteered(page));
  assert.deepEqual(errors, []);
});

for (const [gamma, does] of [[0, "a level phone leaves the snowball alone"], [6, "tilt steers the snowball"]]) {
  test(does, async () => {
    const { page, errors } = await open({ device: PHONE, rest: "&game=snowball" });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("DeviceOrientation.setDeviceOrientationOverride", { alpha: 0, beta: 30, gamma });
    await tapControls(page, "Back", "Settings", "Steer by tilt", "Back", "Play", "Play");
    await page.waitForTimeout(1000);
    assert.equal(await wasSteered(page), gamma !== 0);
    assert.deepEqual(errors, []);
  });
}

test("a profile is imported, a purchase survives a reload, and the export has it", async () => {
  const { page, errors } = await open({ device: PHONE });
  const buy = row(796);
  const profile = JSON.parse(await readFile(path.join(ROOT, "tests/samples/profile-1.json"), "utf8"));
  profile.shape.career = { coins: 150 };
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tapControls(page, "Settings", "Replace it with a file")]);
  const buffer = Buffer.from(JSON.stringify(profile));
  await chooser.setFiles({ name: "mine.json", mimeType: "application/json", buffer });
  await page.waitForFunction((key) => localStorage.getItem(key)?.includes("150"), PROFILE);

  await page.reload();
  await started(page);
  await tap(page, NEXT_CABINET, NEXT_CABINET);
  await tapControls(page, "Play", "Shop", "Magnet");
  await tap(page, buy);
  await page.reload();
  await started(page);
  const [download] = await Promise.all([page.waitForEvent("download"), tapControls(page, "Settings", "Export your profile")]);
  const { career } = JSON.parse(await readFile(await download.path(), "utf8")).shape;
  assert.deepEqual([career.coins, career.owned.magnet], [50, 1]);
  assert.deepEqual(errors, []);
});

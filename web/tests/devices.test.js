// Tests gamepads, the wake lock, fullscreen, notches, an iPhone's ways and sound, as far as Chromium
// can emulate them.
import assert from "node:assert/strict";
import { test } from "node:test";

import { open, PHONE, press, tap, tapControls, verifyReplayOnDesktop } from "./browser.js";

const settingsOf = (page) => page.evaluate(() => JSON.parse(localStorage["quarters/settings/settings.json"]));
const waitForSetting = (page, name, value) =>
  page.waitForFunction(
    ([name, value]) => JSON.parse(localStorage["quarters/settings/settings.json"] ?? "{}")[name] === value,
    [name, value],
  );

function plugInPad(mapping) {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  window.rumbles = [];
  const vibrationActuator = { playEffect: async (type, effect) => window.rumbles.push(effect.strongMagnitude) };
  // The last axis is a d-pad, at rest.
  const axes = [0, 0.12, 0, 0, 1.286];
  window.pad = { id: "Pad", index: 0, connected: true, mapping, axes, buttons, vibrationActuator };
  navigator.getGamepads = () => [window.pad, null];
}

/** Each move is a button's number, or an axis's number and its value. */
async function usePad(page, ...moves) {
  for (const move of moves) {
    await page.evaluate(async (move) => {
      const twoFrames = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      const [control, field, value] = move.length ? [window.pad.axes, ...move] : [window.pad.buttons[move], "pressed", true];
      const rest = control[field];
      control[field] = value;
      await twoFrames();
      control[field] = rest;
      await twoFrames();
    }, move);
    await page.waitForTimeout(500);
  }
}

const STICK_RIGHT = [0, 1];

test("a gamepad alone leads along the cabinets, plays, rumbles and keeps the screen on", async () => {
  const prepare = `(${plugInPad})("standard");
    navigator.wakeLock.request = async (type) => ((window.wakeLock = type), { release() {} });
    // Chromium counts a real pad's press as a gesture.
    Object.defineProperty(navigator, "userActivation", { value: { hasBeenActive: true } });`;
  const { page, errors } = await open({ prepare });
  assert.deepEqual(await page.evaluate(() => [window.wakeLock, window.quartersPage.audioContext()]), [undefined, undefined]);
  await usePad(page, STICK_RIGHT, STICK_RIGHT, 0, 0, 0);
  const run = await verifyReplayOnDesktop(page);
  assert.deepEqual([run.game, run.events.jumped], ["shape", 1]);
  const seen = await page.evaluate(() => [window.rumbles.at(-1), window.wakeLock, Boolean(window.quartersPage.audioContext())]);
  assert.deepEqual(seen, [1, "screen", true]);
  assert.deepEqual(errors, []);
});

test("a gamepad with no standard mapping is asked for its buttons, and then plays by them", async () => {
  const { page, errors } = await open({ prepare: `(${plugInPad})("")` });
  const south = 2;
  const [up, right, down, left] = [-1, -0.43, 0.14, 0.71].map((value) => [4, value]);
  await usePad(page, 0, south, 1, 3, 0, up, down, left, right, south, south, south, south, 9);
  await usePad(page, right, right, south, south, south);
  const run = await verifyReplayOnDesktop(page);
  assert.deepEqual([run.game, run.events.jumped], ["shape", 1]);
  assert.deepEqual(errors, []);
});

test("on an iPhone, sound ignores the silent switch and returns after a call, and fullscreen is not offered", async () => {
  const prepare = () => {
    navigator.audioSession = { type: "auto" };
    Object.defineProperty(document, "fullscreenEnabled", { value: false });
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...when) {
      window.soundingContext = this.context;
      start.apply(this, when);
    };
  };
  const { page, errors } = await open({ device: PHONE, prepare });
  const nothing = [195, 30];
  await tap(page, nothing);
  assert.equal(await page.evaluate(() => navigator.audioSession.type), "playback");
  await page.evaluate(() => {
    window.interrupted = window.quartersPage.audioContext();
    Object.defineProperty(window.interrupted, "state", { value: "interrupted" });
    window.interrupted.dispatchEvent(new Event("statechange"));
  });
  await tap(page, nothing);
  await page.waitForFunction(() => window.soundingContext !== window.interrupted);

  // The fifth row of the settings is Graphics, where it would be Fullscreen.
  await press(page, "ArrowDown", "Enter", ...Array(4).fill("ArrowDown"), "ArrowLeft");
  await waitForSetting(page, "graphics", "low");
  assert.deepEqual(errors, []);
});

test("fullscreen starts by a key, and the setting follows when the browser ends it", async () => {
  const { page, errors } = await open({ rest: "&game=match" });
  await press(page, "F11");
  await page.waitForFunction(() => document.fullscreenElement);
  await waitForSetting(page, "fullscreen", true);
  await page.evaluate(() => document.exitFullscreen());
  await waitForSetting(page, "fullscreen", false);
  assert.deepEqual(errors, []);
});

test("buttons move clear of a notch and a home bar, and iOS is asked for tilt at the next touch", async () => {
  // As on iOS, a request outside a touch is turned down.
  const prepare = () => {
    window.asked = [];
    DeviceOrientationEvent.requestPermission = async () => {
      window.asked.push(window.event?.type);
      if (window.event?.type !== "touchend") throw new Error("not in a gesture");
      return "denied";
    };
  };
  const { page, errors } = await open({ device: PHONE, prepare });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 60, bottom: 60 } });
  await page.waitForTimeout(500);
  const settings = [64, 810 - 60];
  const nothing = [195, 30];
  await tap(page, settings);
  await tapControls(page, "Steer by tilt");
  await waitForSetting(page, "tilt", true);
  await tap(page, nothing);
  await waitForSetting(page, "tilt", false);
  assert.deepEqual(await page.evaluate(() => window.asked.map(String)), ["undefined", "touchend"]);
  assert.equal((await settingsOf(page)).fullscreen, false);
  assert.deepEqual(errors, []);
});

/** Copies all that reaches the speakers, on the audio thread. */
function recordAudio() {
  const processor = `registerProcessor("tap", class extends AudioWorkletProcessor {
    process([[left]]) { this.port.postMessage(left ?? new Float32Array(128)); return true; }
  })`;
  const connect = AudioNode.prototype.connect;
  window.samples = [];
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      this.context.audioWorklet.addModule(`data:text/javascript,${encodeURIComponent(processor)}`).then(() => {
        const tap = new AudioWorkletNode(this.context, "tap", { numberOfOutputs: 0 });
        tap.port.onmessage = ({ data }) => window.samples.push(...data);
        connect.call(this, tap);
      });
    }
    return connect.call(this, target);
  };
}

test("music does not clip, click or drop out, even while the page stalls", async (t) => {
  const { page } = await open({ prepare: recordAudio });
  await press(page, "ShiftLeft", "ShiftLeft");
  const { peak, step, gap } = await page.evaluate(async () => {
    window.samples = [];
    while (window.samples.length < 200_000) {
      await new Promise((done) => setTimeout(done, 400));
      for (const end = performance.now() + 60; performance.now() < end; );
    }
    const found = { peak: 0, step: 0, gap: 0 };
    let last = window.samples[0];
    let silent = 0;
    for (const level of window.samples) {
      silent = level === 0 ? silent + 1 : 0;
      found.peak = Math.max(found.peak, Math.abs(level));
      found.step = Math.max(found.step, Math.abs(level - last));
      found.gap = Math.max(found.gap, silent);
      last = level;
    }
    return found;
  });
  t.diagnostic(`peak ${peak}, largest step ${step}, longest silence ${gap} samples`);
  assert.ok(peak > 0.05 && peak < 1);
  assert.ok(step < peak / 2, "a click is a step as large as the sound");
  assert.ok(gap < 128, "a dropout is a block of silence");
});

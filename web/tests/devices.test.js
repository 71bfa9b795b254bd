// Tests gamepads, fullscreen, notches, the iOS tilt prompt and sound, as far as Chromium can
// emulate them.
import assert from "node:assert/strict";
import { test } from "node:test";

import { open, PHONE, press, tap, verifyReplayOnDesktop } from "./browser.js";

const settingsOf = (page) => page.evaluate(() => JSON.parse(localStorage["quarters/settings/settings.json"]));
const waitForSetting = (page, name, value) =>
  page.waitForFunction(
    ([name, value]) => JSON.parse(localStorage["quarters/settings/settings.json"] ?? "{}")[name] === value,
    [name, value],
  );

function plugInPad() {
  const like = (type, fields) => Object.create(type.prototype, Object.getOwnPropertyDescriptors(fields));
  const buttons = Array.from({ length: 17 }, () => like(GamepadButton, { pressed: false, value: 0 }));
  window.pad = like(Gamepad, { id: "Pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons });
  navigator.getGamepads = () => [window.pad];
}

test("a gamepad's stick leads along the cabinets, and its button plays", async () => {
  const { page, errors } = await open({ prepare: plugInPad });
  const pressAndRelease = async (set) => {
    for (const value of [1, 0]) {
      await page.evaluate(set, value);
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    }
    await page.waitForTimeout(700);
  };
  const right = (value) => (window.pad.axes[0] = value);
  const south = (value) => Object.assign(window.pad.buttons[0], { pressed: value === 1, value });
  await page.evaluate(() => (window.pad.axes[1] = 0.12));
  for (const move of [right, right, south, south, south]) await pressAndRelease(move);
  const run = await verifyReplayOnDesktop(page);
  assert.deepEqual([run.game, run.events.jumped], ["shape", 1]);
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
  const tiltRow = [354, 522];
  const nothing = [195, 30];
  await tap(page, settings, tiltRow);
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

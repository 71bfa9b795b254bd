// Tests high and automatic quality in WebGL2, that a still menu is not drawn again, and saving a clip.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";

import { open, press, ROOT } from "./browser.js";

/** Counts the draws of triangles from the canvas, and of the passes that cover a whole picture. */
function countDraws() {
  window.draws = { batches: 0, passes: 0 };
  const gl = WebGL2RenderingContext.prototype;
  for (const name of Object.getOwnPropertyNames(gl).filter((name) => /^draw(Arrays|Elements)/.test(name))) {
    const draw = gl[name];
    gl[name] = function (...args) {
      window.draws[name.startsWith("drawArrays") ? "passes" : "batches"] += 1;
      return draw.apply(this, args);
    };
  }
}

/** Makes the software adapter pass for a graphics card, which starts at high quality. */
function hideSoftwareAdapter() {
  const gl = WebGL2RenderingContext.prototype;
  const get = gl.getParameter;
  gl.getParameter = function (name) {
    const value = get.call(this, name);
    return typeof value === "string" ? value.replace(/swiftshader/gi, "Card") : value;
  };
}

const drawsIn = (page, milliseconds) =>
  page.evaluate(async (milliseconds) => {
    window.draws = { batches: 0, passes: 0 };
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    return window.draws;
  }, milliseconds);

/** The red, green and blue at some fractions of the way across and down the page. */
async function colorsAt(page, places) {
  const png = (await page.screenshot()).toString("base64");
  return page.evaluate(
    async ([png, places]) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (it) => it.charCodeAt(0))]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return places.map(([x, y]) => [...context.getImageData(x * image.width, y * image.height, 1, 1).data.slice(0, 3)]);
    },
    [png, places],
  );
}

test("high quality lights the hall, and falls to low when its frames are late", async () => {
  const prepare = `(${countDraws})(); (${hideSoftwareAdapter})();`;
  const { page, errors } = await open({ prepare, device: { viewport: { width: 1280, height: 720 } } });
  // The first cabinet's orange front goes through the lighting, and the Settings button does not.
  const places = [[0.2, 0.68], [0.38, 0.93]];
  const high = await colorsAt(page, places);
  assert.ok((await drawsIn(page, 500)).passes > 0);

  let draws;
  for (let second = 0; second < 60 && !(draws?.batches > 0 && draws.passes === 0); second++) {
    draws = await drawsIn(page, 1000);
  }
  assert.equal(draws.passes, 0);
  const low = await colorsAt(page, places);
  const [cabinet, button] = [0, 1].map((n) => Math.max(...high[n].map((level, c) => Math.abs(level - low[n][c]))));
  assert.ok(cabinet > 4 && cabinet < 60 && button <= 2, `${cabinet} ${button}`);
  assert.deepEqual(errors, []);
});

test("a paused replay is hardly drawn, and can be saved as a clip", async () => {
  const { page, errors } = await open({ prepare: countDraws });
  const replay = [...(await readFile(path.join(ROOT, "tests/samples/shape-1.replay")))];
  await page.evaluate((replay) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(replay)], "run.replay"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, replay);
  await page.waitForTimeout(1000);
  const playing = await drawsIn(page, 500);
  await press(page, "Enter", "ShiftLeft");
  const paused = await drawsIn(page, 500);
  assert.ok(paused.batches < playing.batches / 4, `${paused.batches} ${playing.batches}`);

  const download = page.waitForEvent("download");
  await page.keyboard.press("KeyG");
  const clip = await readFile(await (await download).path());
  assert.equal(clip.subarray(0, 6).toString(), "GIF89a");
  assert.ok(clip.length > 20_000, `${clip.length} bytes`);
  assert.deepEqual(errors, []);
});

// Tests the page around the games: download size, replay links, updates and offline play, clipped
// frames, a hidden tab, a lost graphics context, missing WebGL2 and a panic.
import assert from "node:assert/strict";
import { appendFile, cp, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { brotliCompressSync, constants } from "node:zlib";

import { serve } from "../tools/server.js";
import {
  onDesktop, open, PHONE, press, profileOf, ROOT, SITE, started, verifyReplayOnDesktop,
} from "./browser.js";

const waitForServiceWorker = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("the whole download is under 4 MB with brotli", async (t) => {
  // The highest quality makes it smaller still, and takes a minute.
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9 };
  let bytes = 0;
  for (const name of await readdir(SITE)) {
    bytes += brotliCompressSync(await readFile(path.join(SITE, name)), { params }).length;
  }
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < 4_000_000);
});

// A link opens only once its replay has been played through to the hashes that desktop stored.
for (const game of ["tower", "match", "shape", "snowball"]) {
  test(`the stored replay of ${game} gives the same hashes and score as on desktop`, async () => {
    const sample = path.join(ROOT, `tests/samples/${game}-1.replay`);
    const link = new URL(onDesktop("replay", "link", sample, "--site", "https://example.org/"));
    const { page, errors } = await open({ rest: link.hash });
    const { score } = JSON.parse(onDesktop("replay", "verify", sample, "--json"));
    assert.equal((await page.title()).replaceAll(/\D/g, ""), String(score));
    assert.deepEqual(errors, []);
  });
}

test("it picks up a new version, and then starts with the server stopped", async (t) => {
  const folder = await mkdtemp(path.join(tmpdir(), "quarters-"));
  await cp(SITE, folder, { recursive: true });
  const { server, address } = await serve(folder, 0, "/");
  t.after(() => rm(folder, { recursive: true }).then(() => server.close()));
  const { page, errors } = await open({ site: address });
  await waitForServiceWorker(page);

  await appendFile(path.join(folder, "start.js"), "window.isNew = true;");
  const worker = path.join(folder, "worker.js");
  await writeFile(worker, (await readFile(worker, "utf8")).replace('VERSION = "', 'VERSION = "new'));
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 100));
  });
  await page.reload();
  await page.waitForFunction(() => window.isNew);
  await started(page);

  server.close();
  server.closeAllConnections();
  await page.goto(`${address}?game=shape`);
  await started(page);
  await press(page, "Enter", "Enter");
  assert.equal((await verifyReplayOnDesktop(page)).game, "shape");
  assert.deepEqual(errors, []);
});

test("a lost context comes back, and the arcade plays on", async () => {
  const { page } = await open({ rest: "&game=shape" });
  await page.evaluate(() => {
    window.contextControl = document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context");
    window.contextControl.loseContext();
  });
  await page.getByText("The graphics were reset").waitFor();
  await page.evaluate(() => window.contextControl.restoreContext());
  await started(page);
  await press(page, "Enter", "Enter");
  assert.equal((await verifyReplayOnDesktop(page)).game, "shape");
  assert.ok((await page.screenshot()).length > 20_000, "a blank picture is far smaller");
});

test("a frame that ends with something clipped is shown whole", async () => {
  const { page } = await open({ device: PHONE, rest: "&game=match" });
  await press(page, "Enter");
  const field = await page.screenshot({ clip: { x: 0, y: 0, width: 390, height: 400 } });
  assert.ok(field.length > 20_000, "a blank picture is far smaller");
});

test("a hidden tab pauses, and stays paused when it is shown again", async () => {
  const { page, errors } = await open({ rest: "&game=shape" });
  const show = (visibilityState) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "visibilityState", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, visibilityState);
  await press(page, "Enter", "Enter");
  await show("hidden");
  await page.waitForTimeout(500);
  await show("visible");
  // Left running, an idle player would have crashed by now.
  await page.waitForTimeout(8000);
  await press(page, "ArrowUp", "Enter");
  assert.equal((await verifyReplayOnDesktop(page)).finished, false);
  assert.notEqual(await profileOf(page), null);
  assert.deepEqual(errors, []);
});

test("without WebGL2 the page says so", async () => {
  const prepare = () => {
    HTMLCanvasElement.prototype.getContext = () => null;
  };
  const { page } = await open({ prepare, ready: (page) => page.locator("#progress").waitFor({ state: "hidden" }) });
  assert.match(await page.locator("#message").textContent(), /needs WebGL2/);
});

test("a panic saves the run's replay, and shows a message, not a frozen picture", async () => {
  const { page } = await open({ rest: "&game=match" });
  await press(page, "Enter", "KeyA");
  // wgpu panics when the browser will not give it a buffer or a texture.
  await page.evaluate(() => {
    WebGL2RenderingContext.prototype.createTexture = () => null;
    WebGL2RenderingContext.prototype.createRenderbuffer = () => null;
  });
  await page.setViewportSize({ width: 500, height: 400 });
  await page.getByText("Quarters has stopped").waitFor();
  assert.match(await page.locator("#message").textContent(), /Reload the page/);
  const run = await verifyReplayOnDesktop(page);
  assert.ok(run.game === "match" && run.ticks > 30);
});

test("a context that is lost and restored between two frames comes back too", async () => {
  const { page } = await open({ rest: "&game=shape" });
  await page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    const control = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const happens = (name) => new Promise((done) => canvas.addEventListener(name, () => setTimeout(done)));
    // Frames are held back, as they are in a hidden tab.
    const request = window.requestAnimationFrame;
    const held = await new Promise((hold) => (window.requestAnimationFrame = (frame) => (hold(frame), 0)));
    control.loseContext();
    await happens("webglcontextlost");
    control.restoreContext();
    await happens("webglcontextrestored");
    window.requestAnimationFrame = request;
    requestAnimationFrame(held);
  });
  await started(page);
  assert.ok((await page.screenshot()).length > 20_000, "a blank picture is far smaller");
});

test("on a host like itch.io, the arcade is kept offline, and links keep index.html and can be copied", async (t) => {
  const { server, address } = await serve(SITE, 0, "/html/7/");
  t.after(() => server.close());
  const [serveFile] = server.listeners("request");
  server.removeAllListeners("request").on("request", (request, response) => {
    if (request.url.split("?")[0].endsWith("/")) response.writeHead(403).end();
    else serveFile(request, response);
  });
  const prepare = () => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  };
  const { page } = await open({ site: `${address}index.html`, rest: "&game=shape", prepare });
  await waitForServiceWorker(page);
  assert.equal(await page.evaluate(() => window.quartersPage.siteSetting("site")), `${address}index.html`);
  await page.evaluate(() => window.quartersPage.shareLink("challenge=x"));
  assert.equal(await page.locator("#link").inputValue(), `${address}index.html#challenge=x`);
  await page.locator("#copy").click();
  await page.getByText("Copied").waitFor();

  server.close();
  server.closeAllConnections();
  await page.reload();
  await started(page);
});

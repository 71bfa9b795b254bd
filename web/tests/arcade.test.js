// The web build in real Chromium, played by keyboard.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const SITE = path.join(ROOT, "dist/web");
const DESKTOP_BUILD = path.resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/quarters");
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
const PROFILE = "quarters/data/profile.json";
// On this seed the first block makes a match after one roll to the right.
const SEED = 6;

const server = createServer((request, response) => {
  const name = path.basename(new URL(request.url, "http://localhost").pathname) || "index.html";
  readFile(path.join(SITE, name)).then(
    (body) => response.writeHead(200, { "content-type": TYPES[path.extname(name)] }).end(body),
    () => response.writeHead(404).end(),
  );
});
let browser;

before(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  const onPath = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, "chromium"));
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"],
  });
});

after(async () => {
  await browser?.close();
  server.close();
});

async function open(prepare) {
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
  const errors = [];
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.addInitScript(prepare);
  await page.goto(`http://127.0.0.1:${server.address().port}/?seed=${SEED}`);
  return { page, errors };
}

async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await page.waitForTimeout(1000);
  }
}

const matchesMade = (page) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key))?.tower.matches_made ?? 0, PROFILE);

async function verifyReplayOnDesktop(page) {
  const stored = await page.waitForFunction(
    () => Object.entries(localStorage).find(([key]) => key.endsWith(".replay"))?.[1],
  );
  const folder = await mkdtemp(path.join(tmpdir(), "quarters-"));
  try {
    const file = path.join(folder, "browser.replay");
    await writeFile(file, await stored.jsonValue(), "latin1");
    return JSON.parse(execFileSync(DESKTOP_BUILD, ["replay", "verify", file, "--json"]));
  } finally {
    await rm(folder, { recursive: true });
  }
}

test("keys lead into a match that scores, sounds, saves, and replays on desktop", async () => {
  const { page, errors } = await open(() => {
    const start = AudioBufferSourceNode.prototype.start;
    window.voices = 0;
    AudioBufferSourceNode.prototype.start = function (...when) {
      window.voices += 1;
      start.apply(this, when);
    };
  });
  await page.locator("#message").waitFor({ state: "hidden" });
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
  ["snowball", Array(3).fill("ArrowRight"), ["KeyX", "KeyX", "KeyX", "KeyX", "KeyX"], "put_out"],
]) {
  test(`${game} plays by keys, saves, and replays on desktop`, async () => {
    const { page, errors } = await open(() => {});
    await page.locator("#message").waitFor({ state: "hidden" });
    await press(page, ...cabinets, "Enter", "Enter", ...keys);
    const run = await verifyReplayOnDesktop(page);
    assert.deepEqual([run.game, run.finished], [game, true]);
    assert.ok(run.events[event] >= 1);
    const profile = JSON.parse(await page.evaluate((key) => localStorage.getItem(key), PROFILE));
    assert.equal(profile[game].career.best_distance, run.score);
    assert.deepEqual(errors, []);
    await page.close();
  });
}

test("a puzzle file dropped on the page opens, and is solved", async () => {
  const { page, errors } = await open(() => {});
  await page.locator("#message").waitFor({ state: "hidden" });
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

test("match takes keys and the mouse, and replays on desktop", async () => {
  const { page, errors } = await open(() => {});
  await page.locator("#message").waitFor({ state: "hidden" });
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

test("without WebGL2 the page says so", async () => {
  const { page } = await open(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.getByText("Quarters has stopped").waitFor();
  assert.match(await page.locator("#message").textContent(), /WebGL2/);
  await page.close();
});

test("a panic shows a message, not a frozen picture", async () => {
  const { page } = await open(() => {});
  await page.locator("#message").waitFor({ state: "hidden" });
  // wgpu panics when the browser will not give it a buffer or a texture.
  await page.evaluate(() => {
    WebGL2RenderingContext.prototype.createTexture = () => null;
    WebGL2RenderingContext.prototype.createRenderbuffer = () => null;
  });
  await page.setViewportSize({ width: 500, height: 400 });
  await page.getByText("Quarters has stopped").waitFor();
  assert.match(await page.locator("#message").textContent(), /Reload the page/);
  await page.close();
});

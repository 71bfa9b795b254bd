// Tests online matches between Chromium and a desktop process, through the real server, with each
// as the host. It needs scripts/in-namespace.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";

import { DESKTOP_BUILD, open, press, SITE, verifyReplayOnDesktop } from "./browser.js";

const SERVER = "192.0.2.1:3536";
const HEADLESS = ["--server", SERVER, "--ice", "none", "--headless", "--json"];

/** Returns a function that gives the process's next line. */
async function start(t, ...args) {
  assert.ok(process.env.QUARTERS_IN_NAMESPACE, "run this through scripts/in-namespace");
  const folder = await mkdtemp(path.join(tmpdir(), "quarters-"));
  const child = spawn(DESKTOP_BUILD, ["--data-dir", folder, ...args], { stdio: ["ignore", "pipe", "inherit"] });
  const ended = new Promise((resolve) => child.on("exit", resolve));
  t.after(async () => {
    child.kill();
    await ended;
    await rm(folder, { recursive: true });
  });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return async () => (await lines.next()).value;
}

async function serve(t) {
  const nextLine = await start(t, "serve", "--listen", SERVER, "--web", SITE);
  return `${(await nextLine()).replace("Listening on ", "")}/`;
}

async function assertSameMatch(page, nextLine) {
  const desktop = JSON.parse(await nextLine());
  const browser = await verifyReplayOnDesktop(page);
  assert.deepEqual(browser, { ...desktop, file: browser.file });
  return desktop;
}

test("Chromium follows a desktop's link, and they finish a match with equal hashes", async (t) => {
  const site = await serve(t);
  const nextLine = await start(t, "host", "tower", "--bot", "5", "--seed", "1", ...HEADLESS);
  const { link } = JSON.parse(await nextLine());
  const { page, errors } = await open({ site, rest: new URL(link).hash });
  await page.waitForTimeout(3000);
  await press(page, "Enter");
  await page.waitForTimeout(5000);
  await page.keyboard.down("Space");
  await press(page, "KeyD");
  await page.keyboard.up("Space");
  const run = await assertSameMatch(page, nextLine);
  assert.deepEqual([run.finished, run.winner], [true, 0]);
  assert.deepEqual(errors, []);
});

test("a desktop joins the co-op room that Chromium makes", async (t) => {
  const { page, errors } = await open({ site: await serve(t), rest: "&game=match" });
  await press(page, "ArrowUp", "ArrowUp", "Enter", "Enter", "Enter");
  const link = await page.locator("#link").inputValue();
  await page.getByText("Close").click();
  const nextLine = await start(t, "join", link, "--bot", "5", "--max-ticks", "600", ...HEADLESS);
  await page.waitForTimeout(4000);
  await press(page, "Enter", "KeyA", "KeyD", "KeyA", "KeyD", "KeyA");
  const run = await assertSameMatch(page, nextLine);
  assert.deepEqual([run.game, run.ticks], ["match", 600]);
  assert.ok(run.events.matched >= 1);
  assert.deepEqual(errors, []);
});

// Test helpers that open the web build in real Chromium, under a sub-path, and send it input. They
// also read its saved profile, and verify its replay with the desktop build.
import { after, afterEach, before } from "node:test";

import { chromium } from "playwright-core";

import { serve } from "../tools/server.js";
import { NO_DISPLAY, onPath, PROFILE, SITE, verifyOnDesktop } from "./desktop.js";

export { onDesktop, PROFILE, ROOT, SITE } from "./desktop.js";

// A scale factor of 0.5 keeps software rendering quick enough to play.
export const DESKTOP = { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 0.5 };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
// On this seed the first block of Tower Topplers makes a match after one roll to the right.
const SEED = 6;

let browser;
let host;

before(async () => {
  host = await serve(SITE, 0, "/games/quarters/");
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath("chromium"),
    env: NO_DISPLAY,
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"],
  });
});

// A page left running by a failed test would slow the next test down.
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

after(async () => {
  await browser?.close();
  host.server.close();
});

export async function started(page) {
  await page.locator("#cover").waitFor({ state: "hidden" });
  await page.waitForTimeout(500);
}

/** `errors` gathers console errors, and requests for anything outside the site. */
export async function open({ device = DESKTOP, prepare, site = host.address, rest = "", ready = started } = {}) {
  const context = await browser.newContext(device);
  const page = await context.newPage();
  const errors = [];
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => {
    if (message.type() === "error") errors.push(message.text());
  });
  context.on("request", (request) => {
    if (!request.url().includes(site)) errors.push(request.url());
  });
  if (prepare) await page.addInitScript(prepare);
  await page.goto(`${site}?seed=${SEED}${rest}`);
  await ready(page);
  return { page, errors };
}

export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await page.waitForTimeout(1000);
  }
}

export async function tap(page, ...places) {
  for (const [x, y] of places) {
    await page.touchscreen.tap(x, y);
    await page.waitForTimeout(1000);
  }
}

/** The element that the page keeps for a control of this name. */
export const control = (page, name) => page.locator("#screen").getByText(name, { exact: true }).and(page.locator(":not(p)"));

/** Taps the canvas where each of these controls is drawn, once it has come to rest. */
export async function tapControls(page, ...names) {
  for (const name of names) {
    await control(page, name).waitFor({ state: "attached" });
    await page.waitForTimeout(400);
    const { x, y, width, height } = await control(page, name).boundingBox();
    await page.touchscreen.tap(x + 0.9 * width, y + height / 2);
    await page.waitForTimeout(300);
  }
}

/** Each step is where every finger is at one moment. They all lift after the last. */
export async function gesture(page, ...steps) {
  const devtools = await page.context().newCDPSession(page);
  let fingers = 0;
  for (const places of [...steps, []]) {
    const type = places.length > fingers ? "touchStart" : places.length ? "touchMove" : "touchEnd";
    const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await page.waitForTimeout(120);
    fingers = places.length;
  }
}

export const profileOf = (page) => page.evaluate((key) => JSON.parse(localStorage.getItem(key)), PROFILE);

export async function verifyReplayOnDesktop(page) {
  const stored = await page.waitForFunction(
    () => Object.entries(localStorage).find(([key]) => key.endsWith(".replay"))?.[1],
  );
  return verifyOnDesktop(await stored.jsonValue());
}

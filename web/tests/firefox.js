// Starts Firefox, and drives it over WebDriver BiDi.
import puppeteer from "puppeteer-core";

import { NO_DISPLAY, onPath } from "./desktop.js";
import { startDisplay } from "./display.js";

export async function launchFirefox() {
  const { server, display } = await startDisplay();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr"),
    env: { ...NO_DISPLAY, DISPLAY: display },
    defaultViewport: { width: 640, height: 360 },
    extraPrefsFirefox: { "webgl.force-enabled": true },
  });
  const page = await browser.newPage();
  const close = () => browser.close().finally(() => server.kill());
  return { page, close };
}

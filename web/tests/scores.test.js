// Tests high scores and spectating in Chromium, against the real server. It needs scripts/in-namespace.
import assert from "node:assert/strict";
import { test } from "node:test";

import { control, open, PHONE, started, tapControls } from "./browser.js";
import { onDesktop, SERVER, startDesktop, startServer } from "./desktop.js";

const shows = (page, text) => page.locator("#screen").getByText(text).first().waitFor({ state: "attached" });

test("a phone joins the boards and posts a run, which the web page lists and offers to race", async (t) => {
  const site = await startServer(t, "--scores", "scores.sqlite");
  const { page, errors } = await open({ site, device: { ...PHONE, deviceScaleFactor: 0.5 } });
  await tapControls(page, "High scores", "Tower Topplers", "Match Made in Bullet Hell");
  await tapControls(page, "Join the boards", "Agree, and pick a name", "o", "k", "Done");
  await shows(page, "Players on this board: 0");
  await tapControls(page, "Play for this board");
  await shows(page, "Rank 1 of 1 for the day");
  assert.equal(JSON.parse(onDesktop("scores", "list", "shape", "--server", SERVER, "--json")).name, "ok");

  await page.goto(`${site}scores?game=shape`);
  await page.getByRole("row", { name: /1 ok/ }).getByText("Race").click();
  await started(page);
  await control(page, "Take it on").waitFor({ state: "attached" });
  assert.deepEqual(errors, []);
});

test("the link to a full room watches its match to the end", async (t) => {
  const site = await startServer(t);
  const flags = ["--server", SERVER, "--ice", "none", "--headless", "--json", "--bot", "4"];
  const { page, errors } = await open({ site });
  const { link } = JSON.parse(await (await startDesktop(t, "host", "tower", "--max-ticks", "900", ...flags))());
  await startDesktop(t, "join", link, ...flags);
  await page.waitForTimeout(1000);
  await page.goto(link);
  await shows(page, "Stopped");
  assert.deepEqual(errors, []);
});

// Tests online matches through the real server: Chromium against a desktop process, with each as
// the host. It needs scripts/in-namespace.
import assert from "node:assert/strict";
import { test } from "node:test";

import { open, press, verifyReplayOnDesktop } from "./browser.js";
import { SERVER, startDesktop as start, startServer as serve } from "./desktop.js";

const HEADLESS = ["--server", SERVER, "--ice", "none", "--headless", "--json"];

/** Makes a room from the bullet hell's title, and returns its link. */
async function makeCoOpRoom(page) {
  await press(page, "ArrowUp", "ArrowUp", "Enter", "Enter", "Enter");
  const link = await page.locator("#link").inputValue();
  await page.getByText("Close").click();
  return link;
}

async function assertSameMatch(page, nextLine) {
  const desktop = JSON.parse(await nextLine());
  const browser = await verifyReplayOnDesktop(page);
  assert.deepEqual(browser, { ...desktop, file: undefined });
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

test("a desktop joins the co-op room that Chromium makes, though its STUN server never answers", async (t) => {
  const { page, errors } = await open({ site: await serve(t, "--ice", "stun:192.0.2.9"), rest: "&game=match" });
  const link = await makeCoOpRoom(page);
  const nextLine = await start(t, "join", link, "--bot", "5", "--max-ticks", "600", ...HEADLESS);
  await page.waitForTimeout(4000);
  await press(page, "Enter", "KeyA", "KeyD", "KeyA", "KeyD", "KeyA");
  const run = await assertSameMatch(page, nextLine);
  assert.deepEqual([run.game, run.ticks], ["match", 600]);
  assert.ok(run.events.matched >= 1);
  assert.deepEqual(errors, []);
});

test("a browser with WebRTC turned off makes no room, and does not stop", async (t) => {
  const prepare = () => delete window.RTCPeerConnection;
  const { page, errors } = await open({ site: await serve(t), rest: "&game=match", prepare });
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  await press(page, "ArrowUp", "ArrowUp", "Enter", "Enter");
  assert.deepEqual([sockets, errors], [[], []]);
});

test("a host whose connection to the server breaks takes the room back", async (t) => {
  const prepare = () => {
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(url);
        window.lastSocket = this;
      }
    };
  };
  const { page } = await open({ site: await serve(t), rest: "&game=match", prepare });
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  const link = await makeCoOpRoom(page);
  // As when a phone puts the page to sleep: the connection ends, and no Close frame is sent.
  await page.evaluate(() => Object.assign(window.lastSocket, { close() {} }).onclose());
  const nextLine = await start(t, "join", link, "--bot", "5", "--max-ticks", "120", ...HEADLESS);
  await page.waitForTimeout(5000);
  await press(page, "Enter");
  assert.equal((await assertSameMatch(page, nextLine)).ticks, 120);
  assert.match(sockets[1], /reclaim=/);
});

// Runs the whole arcade in WebKitGTK, the nearest thing to Safari, over classic WebDriver.
// scripts/test-platforms runs it.
import { spawn } from "node:child_process";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { serve } from "../tools/server.js";
import { NO_DISPLAY, SITE } from "./desktop.js";
import { startDisplay } from "./display.js";
import { testWholeArcade } from "./whole-arcade.js";

// The tests have a network of their own, so no other program has this port.
const PORT = 4444;
/** WebDriver's code points for named keys. WebKit's driver can hold only one plain character. */
const KEYS = { Enter: "\uE006", Escape: "\uE00C", " ": "\uE00D", ArrowUp: "\uE013", ArrowDown: "\uE015" };

const processes = [];
let host;
let session;

async function command(method, route, body) {
  const response = await fetch(`http://127.0.0.1:${PORT}${route}`, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${route}: ${JSON.stringify(value)}`);
  return value;
}

function key(type, name) {
  const actions = [{ type: "key", id: "keyboard", actions: [{ type, value: KEYS[name] ?? name }] }];
  return command("POST", `${session}/actions`, { actions });
}

const page = {
  goto: (url) => command("POST", `${session}/url`, { url }),
  evaluate: (work, argument) =>
    command("POST", `${session}/execute/sync`, { script: `return (${work})(arguments[0])`, args: [argument ?? null] }),
  keyboard: { down: (name) => key("keyDown", name), up: (name) => key("keyUp", name) },
};

before(async () => {
  host = await serve(SITE, 0, "/games/quarters/");
  const { server, display } = await startDisplay();
  const env = { ...NO_DISPLAY, DISPLAY: display };
  processes.push(spawn("WebKitWebDriver", [`--port=${PORT}`], { env, stdio: "ignore" }), server);
  for (let tries = 0; tries < 100 && !(await command("GET", "/status").catch(() => false)); tries++) await sleep(100);
  session = `/session/${(await command("POST", "/session", { capabilities: {} })).sessionId}`;
});

after(async () => {
  if (session) await command("DELETE", session);
  for (const child of processes) child.kill();
  host.server.close();
});

testWholeArcade("WebKit", () => ({ page, address: host.address }));

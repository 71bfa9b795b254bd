// Test helpers that need no browser: where things are, the desktop build, and the corpus.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = path.join(ROOT, "dist/web");
export const PROFILE = "quarters/data/profile.json";
export const SERVER = "192.0.2.1:3536";
const DESKTOP_BUILD = path.resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/quarters");
const corpus = (rules) => path.join(ROOT, `tests/corpus/rules-${rules}`);

// Even a headless browser tries the display that these name, and has no WebGL if it is dead.
export const NO_DISPLAY = { ...process.env };
delete NO_DISPLAY.DISPLAY;
delete NO_DISPLAY.WAYLAND_DISPLAY;

export const onPath = (name) => process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, name)).find(existsSync);

export const onDesktop = (...args) => execFileSync(DESKTOP_BUILD, args, { encoding: "utf8" });

/** Takes a replay as local storage holds it. */
export async function verifyOnDesktop(stored) {
  const folder = await mkdtemp(path.join(tmpdir(), "quarters-"));
  try {
    const file = path.join(folder, "browser.replay");
    await writeFile(file, stored, "latin1");
    return { ...JSON.parse(onDesktop("replay", "verify", file, "--json")), file: undefined };
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Starts the desktop build until the test ends. Returns a function that gives its next line. */
export async function startDesktop(t, ...args) {
  assert.ok(process.env.QUARTERS_IN_NAMESPACE, "run this through scripts/in-namespace");
  const folder = await mkdtemp(path.join(tmpdir(), "quarters-"));
  const child = spawn(DESKTOP_BUILD, ["--data-dir", folder, ...args], { cwd: folder, stdio: ["ignore", "pipe", "inherit"] });
  const ended = new Promise((resolve) => child.on("exit", resolve));
  t.after(async () => {
    child.kill();
    await ended;
    await rm(folder, { recursive: true });
  });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return async () => (await lines.next()).value;
}

/** Starts the real server with the web build, and returns its address. */
export async function startServer(t, ...flags) {
  const nextLine = await startDesktop(t, "serve", "--listen", SERVER, "--web", SITE, ...flags);
  return `${(await nextLine()).replace("Listening on ", "")}/`;
}

export const corpusObjects = (name, rules = 1) => readFileSync(path.join(corpus(rules), name), "utf8").trim().split("\n").map((line) => JSON.parse(line));

/** `page.evaluate` must run a function in a page that has the arcade open. */
export async function assertCorpusVerifies(page, rules = 1) {
  const runs = corpusObjects("runs.jsonl", rules);
  for (const { file, events, ...expected } of runs) {
    const bytes = readFileSync(path.join(corpus(rules), file)).toString("base64");
    const json = await page.evaluate(async (base64) => {
      const { verifyReplay } = await import(new URL("quarters.js", location.href));
      return verifyReplay(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)));
    }, bytes);
    const found = JSON.parse(json);
    // Fields and kinds of event may be added, but none that were recorded may change.
    assert.deepEqual(found, { ...found, ...expected, rules, events: { ...found.events, ...events } }, file);
  }
  assert.ok(runs.length >= 237);
}

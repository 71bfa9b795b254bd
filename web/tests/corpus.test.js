// The replays and links that release 1 recorded on desktop must play the same in a browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { open, ROOT } from "./browser.js";

const CORPUS = path.join(ROOT, "tests/corpus/rules-1");

const objectsIn = (name) => readFileSync(path.join(CORPUS, name), "utf8").trim().split("\n").map((line) => JSON.parse(line));
const runs = objectsIn("runs.jsonl");

test("every replay gives the run that release 1 gave", async () => {
  const { page, errors } = await open({ rest: "&game=shape" });
  for (const { file, events, ...expected } of runs) {
    const bytes = readFileSync(path.join(CORPUS, file)).toString("base64");
    const found = await page.evaluate(async (base64) => {
      const { verifyReplay } = await import("./quarters.js");
      return JSON.parse(verifyReplay(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))));
    }, bytes);
    // Fields and kinds of event may be added, but none that release 1 gave may change.
    assert.deepEqual(found, { ...found, ...expected, rules: 1, events: { ...found.events, ...events } }, file);
  }
  assert.equal(runs.length, 237);
  assert.deepEqual(errors, []);
});

for (const { file, link } of objectsIn("links.jsonl")) {
  test(`the link to ${file} opens with its score`, async () => {
    const { page, errors } = await open({ rest: new URL(link).hash });
    const { score } = runs.find((run) => run.file === file);
    assert.equal((await page.title()).replaceAll(/\D/g, ""), String(score));
    assert.deepEqual(errors, []);
  });
}

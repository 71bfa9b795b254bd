// The replays and links that were recorded on desktop must play the same in a browser.
import assert from "node:assert/strict";
import { test } from "node:test";

import { open } from "./browser.js";
import { assertCorpusVerifies, corpusObjects } from "./desktop.js";

const runs = corpusObjects("runs.jsonl");

test("every replay gives the run that was recorded", async () => {
  const { page, errors } = await open({ rest: "&game=shape" });
  await assertCorpusVerifies(page, 1);
  await assertCorpusVerifies(page, 2);
  assert.deepEqual(errors, []);
});

for (const { file, link } of corpusObjects("links.jsonl")) {
  test(`the link to ${file} opens with its score`, async () => {
    const { page, errors } = await open({ rest: new URL(link).hash });
    const { score } = runs.find((run) => run.file === file);
    assert.equal((await page.title()).replaceAll(/\D/g, ""), String(score));
    assert.deepEqual(errors, []);
  });
}

// Tests the tools that check the page's messages and write them into the site. It needs no browser.
import assert from "node:assert/strict";
import { test } from "node:test";

import { fillPlaceholders, findMismatches, parseMessages } from "../tools/messages.js";

test("a missing message, an unused one and a wrong variable are each found", () => {
  const messages = parseMessages("title = Title\nspare = Spare\nfailed = Failed: { $cause }");
  const source = '<p>{{title}}</p> text("gone") text("failed", { cause }) text("failed", { status: 1 })';
  assert.deepEqual(findMismatches(source, messages), [
    "missing: gone",
    "failed takes {cause}, not {status}",
    "unused: spare",
  ]);
});

test("a placeholder becomes its escaped message, and an unknown one stops the build", () => {
  const messages = parseMessages("title = Title");
  const escape = (text) => text.toUpperCase();
  assert.equal(fillPlaceholders("<p>{{title}}</p>", messages, escape), "<p>TITLE</p>");
  assert.throws(() => fillPlaceholders("{{gone}}", messages, escape), /no message gone/);
});

test("Fluent that the page cannot show is refused", () => {
  assert.throws(() => parseMessages("coins = { $count ->\n *[other] coins\n}"), /only text and variables/);
  assert.throws(() => parseMessages("no equals sign"), /not a Fluent message/);
  assert.throws(() => parseMessages("a = One\na = Two"), /twice/);
});

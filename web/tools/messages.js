// Reads the page's Fluent messages, writes them into the site's files, and compares them with their
// uses.
import { readdirSync, readFileSync } from "node:fs";

import { Junk, Message, parse, TextElement, VariableReference } from "@fluent/syntax";

/** @typedef {Record<string, (string | { variable: string })[]>} Messages */

/** Stands for a message in the HTML and the manifest: `{{loading}}`. */
const PLACEHOLDER = /\{\{([\w-]+)\}\}/g;
/** Asks for a message in JavaScript: `text("stopped", { cause })`. */
const CALL = /\btext\("([\w-]+)"(?:, \{([^}]*)\})?/g;

/**
 * Each language's messages, by its code.
 * @returns {Record<string, Messages>}
 */
export function readLanguages() {
  const folder = new URL("../../locales/web/", import.meta.url);
  /** @param {string} file */
  const read = (file) => parseMessages(new TextDecoder().decode(readFileSync(new URL(file, folder))));
  const files = readdirSync(folder).filter((file) => file.endsWith(".ftl"));
  return Object.fromEntries(files.map((file) => [file.replace(".ftl", ""), read(file)]));
}

/**
 * The page has no Fluent library, so anything but text and variables is an error.
 * @param {string} source
 * @returns {Messages}
 */
export function parseMessages(source) {
  /** @type {Messages} */
  const messages = {};
  for (const entry of parse(source, {}).body) {
    if (entry instanceof Junk) throw new Error(`not a Fluent message: ${entry.content}`);
    if (!(entry instanceof Message)) continue;
    const id = entry.id.name;
    if (Object.hasOwn(messages, id)) throw new Error(`${id} is defined twice`);
    messages[id] = (entry.value?.elements ?? []).map((element) => {
      if (element instanceof TextElement) return element.value;
      if (element.expression instanceof VariableReference) return { variable: element.expression.id.name };
      throw new Error(`${id} may hold only text and variables`);
    });
  }
  return messages;
}

/**
 * @param {string} source
 * @param {Messages} messages
 * @param {(text: string) => string} escape
 * @returns {string}
 */
export function fillPlaceholders(source, messages, escape) {
  return source.replaceAll(PLACEHOLDER, (_, id) => {
    if (!Object.hasOwn(messages, id)) throw new Error(`there is no message ${id}`);
    return escape(messages[id].join(""));
  });
}

/**
 * Lists the messages that `source` lacks, never uses, or gives the wrong variables.
 * @param {string} source
 * @param {Messages} messages
 * @returns {string[]}
 */
export function findMismatches(source, messages) {
  const mismatches = [];
  const unused = new Set(Object.keys(messages));
  for (const [, id, fields = ""] of [...source.matchAll(PLACEHOLDER), ...source.matchAll(CALL)]) {
    unused.delete(id);
    if (!Object.hasOwn(messages, id)) {
      mismatches.push(`missing: ${id}`);
      continue;
    }
    const variables = messages[id].flatMap((part) => (typeof part === "string" ? [] : part.variable));
    const needed = [...new Set(variables)].sort().join();
    const given = fields.split(",").map((field) => field.split(":")[0].trim()).sort().join();
    if (given !== needed) mismatches.push(`${id} takes {${needed}}, not {${given}}`);
  }
  for (const id of unused) mismatches.push(`unused: ${id}`);
  return mismatches;
}

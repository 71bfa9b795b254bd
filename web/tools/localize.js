// Writes the messages of locales/web into a copy of the site: node localize.js FOLDER
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import { fillPlaceholders, readLanguages } from "./messages.js";

const [folder] = process.argv.slice(2);
const languages = readLanguages();

/** @param {string} text */
const escapeHtml = (text) => text.replaceAll(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
/** @param {string} text */
const escapeJson = (text) => JSON.stringify(text).slice(1, -1);

/**
 * @param {string} name
 * @param {(source: string) => string} change
 */
function rewrite(name, change) {
  const file = path.join(folder, name);
  writeFileSync(file, change(readFileSync(file, "utf8")));
}

rewrite("index.html", (source) => fillPlaceholders(source, languages.en, escapeHtml));
rewrite("manifest.webmanifest", (source) => fillPlaceholders(source, languages.en, escapeJson));
rewrite("text.js", (source) => source.replace("{/* $MESSAGES */}", () => JSON.stringify(languages)));

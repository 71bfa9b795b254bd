// Fails if a message of locales/web is missing, unused, or given the wrong variables.
import { readdirSync, readFileSync } from "node:fs";

import { findMismatches, readLanguages } from "./messages.js";

const site = new URL("../site/", import.meta.url);
const names = readdirSync(site).filter((name) => /\.(html|js|webmanifest)$/.test(name));
const source = names.map((name) => readFileSync(new URL(name, site), "utf8")).join("\n");

for (const [code, messages] of Object.entries(readLanguages())) {
  for (const mismatch of findMismatches(source, messages)) {
    console.error(`error: locales/web/${code}.ftl: ${mismatch}`);
    process.exitCode = 1;
  }
}

// Fails if a message of locales/web/en.ftl is missing, unused, or given the wrong variables.
import { readdirSync, readFileSync } from "node:fs";

import { findMismatches, readEnglish } from "./messages.js";

const site = new URL("../site/", import.meta.url);
const names = readdirSync(site).filter((name) => /\.(html|js|webmanifest)$/.test(name));
const source = names.map((name) => readFileSync(new URL(name, site), "utf8")).join("\n");

for (const mismatch of findMismatches(source, readEnglish())) {
  console.error(`error: locales/web/en.ftl: ${mismatch}`);
  process.exitCode = 1;
}

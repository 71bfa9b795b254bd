// Prints the licences of the fonts and of every crate that goes into a package, for any of its
// targets.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";

/**
 * @typedef {object} Crate
 * @property {string} name
 * @property {string} version
 * @property {string | null} license
 * @property {string | null} repository
 * @property {string | null} source
 * @property {string} manifest_path
 */

const TARGETS = [
  "x86_64-unknown-linux-gnu",
  "aarch64-apple-darwin",
  "x86_64-pc-windows-msvc",
  "wasm32-unknown-unknown",
];
const RULE = "=".repeat(80);

/**
 * @param {string[]} args
 * @returns {string}
 */
const cargo = (...args) =>
  execFileSync("cargo", [...args, "--locked", "--quiet"], { encoding: "utf8", maxBuffer: 1 << 28 });

/**
 * Where a crate offers MIT as one choice among others, that is the one taken.
 * @param {Crate} crate
 * @returns {string}
 */
function licenceText(crate) {
  const folder = path.dirname(crate.manifest_path);
  const files = readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && /^(licen[cs]e|copying|notice)/i.test(file.name))
    .map((file) => file.name)
    .sort();
  const mit = files.filter((name) => /mit/i.test(name) && !crate.license?.includes("AND"));
  const texts = (mit.length ? mit : files).map((name) => readFileSync(path.join(folder, name), "utf8"));
  const text = texts.join("\n").replace(/[ \t\r]+$/gm, "").trim();
  return text || "These come with no licence file. Their licences' standard texts are among the others here.";
}

const targets = TARGETS.flatMap((target) => ["--target", target]);
const tree = cargo("tree", "--edges", "normal,no-proc-macro", "--prefix", "none", ...targets);
const used = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
const platforms = TARGETS.flatMap((target) => ["--filter-platform", target]);
/** @type {Crate[]} */
const crates = JSON.parse(cargo("metadata", "--format-version", "1", ...platforms)).packages;

/** @type {Map<string, string[]>} */
const byText = new Map();
for (const crate of crates.filter((it) => it.source && used.has(`${it.name} v${it.version}`))) {
  const line = `${crate.name} ${crate.version} (${crate.license}) ${crate.repository ?? ""}`.trim();
  const text = licenceText(crate);
  byText.set(text, [...(byText.get(text) ?? []), line]);
}
for (const [file, name] of [
  ["Fredoka", "The Fredoka font"],
  ["cyrillic", "Part of the Nunito font"],
  ["japanese", "Part of the M PLUS Rounded 1c font"],
  ["chinese", "Part of the Noto Sans SC font"],
]) {
  const licence = readFileSync(`crates/ui/canvas/assets/${file}-OFL.txt`, "utf8");
  byText.set(licence.replace(/[ \t\r]+$/gm, "").trim(), [`${name} (OFL-1.1)`]);
}

console.log("Quarters includes the following, unchanged. The source of each is at the address beside it.");
for (const [text, names] of byText) console.log(`\n${RULE}\n${names.join("\n")}\n${RULE}\n\n${text}`);

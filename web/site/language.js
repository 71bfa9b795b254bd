// Puts the page itself into the player's language, and fetches a language's font for the program.
import { element } from "./elements.js";
import { sendMessage } from "./messages.js";
import { keepOffline } from "./offline.js";
import { findLanguage, text } from "./text.js";

const SETTINGS_KEY = "quarters/settings/settings.json";

/** Settles once the font that was last asked for has come, or has failed to. */
let fontRequest = Promise.resolve();

/** @returns {string | undefined} */
function storedLanguage() {
  try {
    const { language } = JSON.parse(localStorage.getItem(SETTINGS_KEY) ?? "{}");
    return String(language);
  } catch {
    // The program tells the player about storage that is blocked or damaged.
    return undefined;
  }
}

/** @param {string} code */
export function setLanguage(code) {
  if (document.documentElement.lang === code) return;
  document.documentElement.lang = code;
  document.querySelector("meta[name=description]")?.setAttribute("content", text("page-description"));
  element("progress", HTMLElement).ariaLabel = text("loading-bar");
  element("link", HTMLElement).ariaLabel = text("share-link");
  element("send", HTMLElement).textContent = text("share-send");
  element("close", HTMLElement).textContent = text("share-close");
}

/** Chooses as the program will, since the page must speak before the program has loaded. */
export function chooseLanguage() {
  const asked = new URLSearchParams(location.search).get("language");
  const tags = [asked, storedLanguage(), ...navigator.languages];
  setLanguage(tags.map(findLanguage).find(Boolean) ?? "en");
  element("message", HTMLElement).textContent = text("loading");
}

/** @param {string} file */
async function sendFont(file) {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: HTTP ${response.status}`);
  sendMessage({ kind: "font", name: file, bytes: new Uint8Array(await response.arrayBuffer()) });
  keepOffline(file);
}

/** @param {string} file */
export function fetchFont(file) {
  fontRequest = sendFont(file).catch(() => sendMessage({ kind: "font-failed" }));
}

/** @returns {Promise<void>} */
export async function fontSettled() {
  // The program asks for its font at the end of the frame that it is now drawing.
  await Promise.resolve();
  await fontRequest;
}

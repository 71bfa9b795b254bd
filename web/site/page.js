// The page's services to the wasm program: overlays, files, the share dialogue, paste, fullscreen,
// tilt and screen insets, with those of the files that it imports. Its Rust bindings are in
// crates/backend/platform/src/web/page.rs.
import { audioContext, startSoundFromPad } from "./audio.js";
import { rumble, setWakeLock } from "./devices.js";
import { element } from "./elements.js";
import { fetchFont, fontSettled } from "./language.js";
import { sendMessage, takeMessages } from "./messages.js";
import { siteSetting } from "./online.js";
import { describe } from "./screen-reader.js";
import { persistStorage, tabId } from "./storage.js";
import { text } from "./text.js";
import { listenToTilt } from "./tilt.js";

/** The same as `OpenedFile::MAX_BYTES`. */
const MAX_FILE_BYTES = 4 << 20;

const canvas = element("arcade", HTMLCanvasElement);
const link = element("link", HTMLInputElement);
/** @type {WebGL2RenderingContext | null} */
let graphics = null;
let tiltListener = new AbortController();
let hasStopped = false;
let hasUnreportedGraphicsLoss = false;

/** @param {string} message */
export function showOverlay(message) {
  element("message", HTMLElement).textContent = message;
  element("progress", HTMLElement).hidden = true;
  element("cover", HTMLElement).hidden = false;
}

/**
 * Shows why the arcade has stopped. Only the first failure is shown, since it causes the rest.
 * @param {string} message
 */
export function showFatalError(message) {
  if (hasStopped) return;
  hasStopped = true;
  console.error(message);
  showOverlay(message);
}

/**
 * A file that is too large or cannot be read is sent without its bytes.
 * @param {string} kind
 * @param {File | undefined} file
 */
async function sendFile(kind, file) {
  if (!file) return;
  const buffer = file.size <= MAX_FILE_BYTES ? await file.arrayBuffer().catch(() => undefined) : undefined;
  sendMessage({ kind, name: file.name, bytes: buffer && new Uint8Array(buffer) });
}

/**
 * @param {string} address
 * @param {string} about
 */
function showShareDialog(address, about) {
  link.value = address;
  element("about", HTMLElement).textContent = about;
  element("copy", HTMLElement).textContent = text("share-copy");
  element("send", HTMLElement).hidden = !navigator.canShare?.({ url: address });
  element("share", HTMLDialogElement).showModal();
}

export const page = {
  audioContext,
  describe,
  fetchFont,
  persistStorage,
  rumble,
  setWakeLock,
  siteSetting,
  startSoundFromPad,
  tabId,
  takeMessages,

  takeGraphicsLoss() {
    const isLost = hasUnreportedGraphicsLoss || (graphics?.isContextLost() ?? false);
    hasUnreportedGraphicsLoss = false;
    return isLost;
  },

  insets() {
    const style = getComputedStyle(element("insets", HTMLElement));
    const sides = [style.paddingLeft, style.paddingTop, style.paddingRight, style.paddingBottom];
    return Float32Array.from(sides, parseFloat);
  },

  async hideOverlay() {
    graphics = canvas.getContext("webgl2");
    await fontSettled();
    element("cover", HTMLElement).hidden = !hasStopped;
  },

  /** @param {string} cause */
  showFailure: (cause) => showFatalError(text("stopped", { cause })),

  /** @param {string} cause */
  showPanic: (cause) => showFatalError(text("stopped-by-panic", { cause })),

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },

  pickFile() {
    const input = Object.assign(document.createElement("input"), { type: "file", accept: ".json" });
    input.addEventListener("change", () => sendFile("picked", input.files?.[0]));
    input.click();
  },

  /** @param {string} fragment */
  shareLink(fragment) {
    const about = fragment.startsWith("file=") ? text("share-file") : text("share-challenge");
    showShareDialog(`${location.origin}${location.pathname}#${fragment}`, about);
  },

  /** @param {string} address */
  invite(address) {
    showShareDialog(address, text("share-invitation"));
  },

  async paste() {
    // Reading the clipboard needs HTTPS and the player's permission. A prompt needs neither.
    const pasted = (await navigator.clipboard?.readText?.().catch(() => null)) ?? prompt(text("paste-prompt"));
    if (pasted !== null) sendMessage({ kind: "pasted", text: pasted });
  },

  /** @param {boolean} isOn */
  async setFullscreen(isOn) {
    // Asking outside a gesture, as on a reload, would only be refused.
    if (isOn && navigator.userActivation?.isActive === false) {
      sendMessage({ kind: "fullscreen-ended" });
      return;
    }
    try {
      if (isOn) await document.documentElement.requestFullscreen();
      else if (document.fullscreenElement) await document.exitFullscreen();
    } catch {
      sendMessage({ kind: "fullscreen-ended" });
    }
  },

  /** @param {boolean} isOn */
  setTilt(isOn) {
    tiltListener.abort();
    tiltListener = new AbortController();
    /** @param {number} degrees */
    const onTilt = (degrees) => {
      if (!document.hidden) sendMessage({ kind: "tilt", degrees });
    };
    if (isOn) listenToTilt(tiltListener.signal, onTilt, () => sendMessage({ kind: "tilt-refused" }));
  },
};

document.addEventListener("fullscreenchange", () => {
  if (!document.fullscreenElement) sendMessage({ kind: "fullscreen-ended" });
});

// Without `preventDefault` a browser never gives the context back.
canvas.addEventListener("webglcontextlost", (event) => {
  event.preventDefault();
  graphics = canvas.getContext("webgl2");
  hasUnreportedGraphicsLoss = true;
  if (!hasStopped) showOverlay(text("graphics-reset"));
});

// Without `preventDefault` a browser leaves the page to show a dropped file.
window.addEventListener("dragover", (event) => event.preventDefault());
window.addEventListener("drop", (event) => {
  event.preventDefault();
  sendFile("dropped", event.dataTransfer?.files[0]);
});

// A link that differs only after its # does not load the page by itself.
window.addEventListener("hashchange", () => location.reload());

element("copy", HTMLElement).addEventListener("click", async () => {
  link.select();
  // A frame may be refused the clipboard, but can still copy the selection in the old way.
  const wasWritten = await navigator.clipboard?.writeText(link.value).then(() => true, () => false);
  const copied = wasWritten || document.execCommand("copy");
  element("copy", HTMLElement).textContent = copied ? text("share-copied") : text("share-copy-failed");
});
element("send", HTMLElement).addEventListener("click", () => {
  navigator.share({ title: "Quarters", url: link.value }).catch(() => {});
});
element("share", HTMLElement).addEventListener("close", () => canvas.focus());

// What the arcade asks of its page. crates/backend/platform/src/web/page.rs is the other side of this.
import { online } from "./online.js";
import { listenToTilt } from "./tilt.js";

/** @typedef {{ kind: string, name?: string, text?: string, bytes?: Uint8Array, degrees?: number }} Message */

const MOST_FILE_BYTES = 4 << 20;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`the page has no #${id}`);
}

const canvas = element("arcade", HTMLCanvasElement);
const link = element("link", HTMLInputElement);
/** @type {Message[]} */
const messages = [];
/** @type {AudioContext | undefined} */
let audio;
/** @type {WebGL2RenderingContext | null} */
let graphics = null;
let tilt = new AbortController();
let hasStopped = false;

/** @param {Message} message */
export function tell(message) {
  messages.push(message);
}

/** @param {string} text */
export function cover(text) {
  element("message", HTMLElement).textContent = text;
  element("progress", HTMLElement).hidden = true;
  element("cover", HTMLElement).hidden = false;
}

/**
 * @param {string} kind
 * @param {File | undefined} file
 */
async function passOn(kind, file) {
  if (!file) return;
  const buffer = file.size <= MOST_FILE_BYTES && (await file.arrayBuffer().catch(() => false));
  tell({ kind, name: file.name, bytes: buffer instanceof ArrayBuffer ? new Uint8Array(buffer) : undefined });
}

/**
 * @param {string} address
 * @param {string} about
 */
function offerLink(address, about) {
  link.value = address;
  element("about", HTMLElement).textContent = about;
  element("copy", HTMLElement).textContent = "Copy";
  element("send", HTMLElement).hidden = !navigator.share;
  element("share", HTMLDialogElement).showModal();
}

export const page = {
  ...online,
  takeMessages: () => messages.splice(0),
  audioContext: () => audio,
  hasLostGraphics: () => graphics?.isContextLost() ?? false,

  insets() {
    const style = getComputedStyle(element("insets", HTMLElement));
    const sides = [style.paddingLeft, style.paddingTop, style.paddingRight, style.paddingBottom];
    return Float32Array.from(sides, parseFloat);
  },

  started() {
    graphics = canvas.getContext("webgl2");
    element("cover", HTMLElement).hidden = !hasStopped;
  },

  /** @param {string} cause */
  stopped(cause) {
    if (hasStopped) return;
    hasStopped = true;
    console.error(cause);
    cover(`Quarters has stopped: ${cause}.`);
  },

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
    input.addEventListener("change", () => passOn("picked", input.files?.[0]));
    input.click();
  },

  /** @param {string} fragment */
  shareLink(fragment) {
    const about = "Whoever opens this link plays your run, against your ghost.";
    offerLink(`${location.origin}${location.pathname}#${fragment}`, about);
  },

  /** @param {string} address */
  invite(address) {
    offerLink(address, "Send this link to your friend, and keep this page open.");
  },

  async paste() {
    // Reading the clipboard takes HTTPS and the player's leave. A prompt takes neither.
    const text = (await navigator.clipboard?.readText?.().catch(() => null)) ?? prompt("Paste it here");
    if (text !== null) tell({ kind: "pasted", text });
  },

  /** @param {boolean} isOn */
  async setFullscreen(isOn) {
    const change = async () => {
      if (!isOn) return document.fullscreenElement && document.exitFullscreen();
      // Asking outside a gesture, as on a reload, would only be refused.
      if (navigator.userActivation?.isActive === false) throw new Error("no gesture");
      return document.documentElement.requestFullscreen();
    };
    await change().catch(() => tell({ kind: "fullscreen-ended" }));
  },

  /** @param {boolean} isOn */
  setTilt(isOn) {
    tilt.abort();
    tilt = new AbortController();
    /** @param {number} degrees */
    const onTilt = (degrees) => document.hidden || tell({ kind: "tilt", degrees });
    if (isOn) listenToTilt(tilt.signal, onTilt, () => tell({ kind: "tilt-refused" }));
  },
};

// A browser lets sound start only inside a gesture, and iOS takes it away again after a call.
for (const gesture of ["keydown", "mousedown", "pointerup", "touchend"]) {
  const wake = () => {
    if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  };
  addEventListener(gesture, wake, { capture: true });
}

document.addEventListener("visibilitychange", () => {
  (document.hidden ? audio?.suspend() : audio?.resume())?.catch(() => {});
});
document.addEventListener("fullscreenchange", () => {
  if (!document.fullscreenElement) tell({ kind: "fullscreen-ended" });
});

// Without this a browser never gives the context back.
canvas.addEventListener("webglcontextlost", (event) => {
  event.preventDefault();
  if (!hasStopped) cover("The graphics were reset. If they do not come back, reload the page.");
});

// Left to itself, a browser would leave the game to show the file.
window.addEventListener("dragover", (event) => event.preventDefault());
window.addEventListener("drop", (event) => {
  event.preventDefault();
  passOn("dropped", event.dataTransfer?.files[0]);
});

// A link that differs only after its # does not load the page by itself.
window.addEventListener("hashchange", () => location.reload());

element("copy", HTMLElement).addEventListener("click", async () => {
  link.select();
  const copied = await navigator.clipboard?.writeText(link.value).then(() => true, () => false);
  element("copy", HTMLElement).textContent = copied ? "Copied" : "Copy it from above";
});
element("send", HTMLElement).addEventListener("click", () => {
  navigator.share({ title: "Quarters", url: link.value }).catch(() => {});
});
element("share", HTMLElement).addEventListener("close", () => canvas.focus());

if (matchMedia("(pointer: coarse)").matches) tell({ kind: "touch-screen" });

// The screen's wake lock and pads' rumble. As the page loads, this file also tells the program what
// the device has: a touch screen, fullscreen, and the keyboard's layout.
import { sendMessage } from "./messages.js";

let wantsWakeLock = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

function renewWakeLock() {
  wakeLock?.then((lock) => lock?.release()).catch(() => {});
  const isNeeded = wantsWakeLock && !document.hidden;
  // A frame, or a phone that is saving power, may refuse.
  wakeLock = isNeeded ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

/** @param {boolean} isOn */
export function setWakeLock(isOn) {
  wantsWakeLock = isOn;
  renewWakeLock();
}

/**
 * @param {number} pad
 * @param {number} strength From 0 to 1.
 * @param {number} duration In milliseconds.
 */
export function rumble(pad, strength, duration) {
  const effect = { duration, strongMagnitude: strength, weakMagnitude: strength };
  navigator.getGamepads()[pad]?.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
}

/** Only Chromium tells the layout, and not in a frame. */
async function sendKeyLabels() {
  const { keyboard } = /** @type {{ keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }} */ (navigator);
  const layout = await keyboard?.getLayoutMap().catch(() => undefined);
  for (const [name, text] of layout ?? []) sendMessage({ kind: "key-label", name, text });
}

// A browser lets go of the lock whenever the page is hidden.
document.addEventListener("visibilitychange", renewWakeLock);

// winit follows fingers through coalesced events, to which Firefox on Android gives a single
// pointer id. One position in each frame is all that the arcade needs.
PointerEvent.prototype.getCoalescedEvents = function () {
  return [this];
};

if (matchMedia("(pointer: coarse)").matches) sendMessage({ kind: "touch-screen" });
if (!document.fullscreenEnabled) sendMessage({ kind: "fullscreen-unavailable" });
sendKeyLabels();

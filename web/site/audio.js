// Starts the audio context when the browser allows it, and brings it back after an interruption.
import { sendMessage } from "./messages.js";

/** A context that is allowed to start does so well within this time. */
const START_TIMEOUT_MS = 1000;

/** @type {AudioContext | undefined} */
let audio;
let wasInterrupted = false;
let hasCheckedPadStart = false;

/** @returns {AudioContext} */
function createContext() {
  // By default an iPhone takes Web Audio for ambient sound, which its silent switch mutes.
  const { audioSession } = /** @type {{ audioSession?: { type: string } }} */ (navigator);
  if (audioSession) audioSession.type = "playback";
  const context = new AudioContext();
  context.addEventListener("statechange", () => {
    if (String(context.state) === "interrupted") wasInterrupted = true;
  });
  return context;
}

// A browser lets sound start only inside a gesture.
function startSound() {
  if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  // After a phone call, Safari may never resume a context, or may call it running while it is mute.
  if (wasInterrupted) {
    wasInterrupted = false;
    audio?.close().catch(() => {});
    audio = undefined;
  }
  audio ??= createContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** Some browsers count a pad's press as a gesture. In the others, the player is told what to do. */
export function startSoundFromPad() {
  startSound();
  if (hasCheckedPadStart) return;
  hasCheckedPadStart = true;
  setTimeout(() => {
    if (audio?.state !== "running") sendMessage({ kind: "sound-blocked" });
  }, START_TIMEOUT_MS);
}

/** @returns {AudioContext | undefined} */
export function audioContext() {
  return audio;
}

for (const gesture of ["keydown", "mousedown", "pointerup", "touchend"]) {
  addEventListener(gesture, startSound, { capture: true });
}

document.addEventListener("visibilitychange", () => {
  if (document.hidden) audio?.suspend().catch(() => {});
  else audio?.resume().catch(() => {});
});

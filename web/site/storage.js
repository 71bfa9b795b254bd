// Asks the browser to keep the player's files, and reports when another tab writes them.
import { sendMessage, sendMessageOnce } from "./messages.js";

const TAB_ID = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** @returns {string} */
export function tabId() {
  return TAB_ID;
}

export async function persistStorage() {
  // A page that is not on HTTPS has no `navigator.storage`.
  const isKept = await navigator.storage?.persist?.().catch(() => false);
  if (!isKept) sendMessage({ kind: "storage-may-be-cleared" });
}

window.addEventListener("storage", ({ key }) => {
  if (key?.startsWith("quarters/") && key.endsWith(".json")) sendMessageOnce("store-changed");
});

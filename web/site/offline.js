// Registers the service worker that keeps the arcade for offline play, and reports a new version.

/**
 * Where a browser allows no worker, as in some frames, the arcade still plays online.
 * @returns {Promise<ServiceWorkerRegistration | undefined>}
 */
async function register() {
  try {
    return await navigator.serviceWorker.register("worker.js");
  } catch {
    return undefined;
  }
}

/** @param {() => void} onUpdate */
export async function enableOfflinePlay(onUpdate) {
  const registration = await register();
  registration?.addEventListener("updatefound", () => {
    const worker = registration.installing;
    worker?.addEventListener("statechange", () => {
      if (worker.state === "installed" && navigator.serviceWorker.controller) onUpdate();
    });
  });
  // Persistent storage keeps a browser from evicting an installed app's saves.
  addEventListener("appinstalled", () => navigator.storage?.persist?.());
}

/**
 * Has the worker add a file that not every player needs to what it keeps.
 * @param {string} file
 */
export async function keepOffline(file) {
  try {
    (await navigator.serviceWorker.ready).active?.postMessage(file);
  } catch {
    // There is no offline play where a browser allows no worker.
  }
}

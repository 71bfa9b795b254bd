// The page's side of the service worker.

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
export async function keepForOffline(onUpdate) {
  const registration = await register();
  registration?.addEventListener("updatefound", () => {
    const worker = registration.installing;
    worker?.addEventListener("statechange", () => {
      if (worker.state === "installed" && navigator.serviceWorker.controller) onUpdate();
    });
  });
  // An installed app's saves should outlast a browser's tidying up.
  addEventListener("appinstalled", () => navigator.storage?.persist?.());
}

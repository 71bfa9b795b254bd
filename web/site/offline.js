// The page's side of the service worker.

/**
 * Where a browser allows no worker, as in some frames, the arcade still plays online.
 * @template T
 * @param {(workers: ServiceWorkerContainer) => Promise<T>} ask
 * @returns {Promise<T | undefined>}
 */
async function withWorkers(ask) {
  try {
    return await ask(navigator.serviceWorker);
  } catch {
    return undefined;
  }
}

/** A new version takes over only here, before anything is loaded, so two are never mixed. */
export async function applyWaitingUpdate() {
  const waiting = (await withWorkers((workers) => workers.getRegistration()))?.waiting;
  if (!waiting || !navigator.serviceWorker.controller) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("take over");
  // If it has not done so by then, this version plays.
  await new Promise((resolve) => setTimeout(resolve, 5000));
}

/** @param {() => void} onUpdate */
export async function keepForOffline(onUpdate) {
  const registration = await withWorkers((workers) => workers.register("worker.js"));
  registration?.addEventListener("updatefound", () => {
    const worker = registration.installing;
    worker?.addEventListener("statechange", () => {
      if (worker.state === "installed" && navigator.serviceWorker.controller) onUpdate();
    });
  });
  // An installed app's saves should outlast a browser's tidying up.
  addEventListener("appinstalled", () => navigator.storage?.persist?.());
}

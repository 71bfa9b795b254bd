// Loads the site's settings for online play.

/** A slow network must not hold up a player who only wants the arcade. */
const SETTINGS_TIMEOUT_MS = 2000;

// Some hosts, such as itch.io, refuse a folder's address, so a link keeps `index.html`.
const pageName = location.pathname.endsWith("/index.html") ? "index.html" : ".";
/** @type {Record<string, string>} */
const settings = { site: new URL(pageName, location.href).href, address: location.href };

/** Reads the servers that this site offers. A site need not offer any. */
export async function loadSiteSettings() {
  try {
    const response = await fetch("online.json", { signal: AbortSignal.timeout(SETTINGS_TIMEOUT_MS) });
    const { server, ice } = await response.json();
    settings.ice = String(ice ?? "");
    settings.server = server === "." ? settings.site : String(server ?? "");
  } catch {
    settings.server = "";
  }
}

/**
 * @param {string} name
 * @returns {string}
 */
export function siteSetting(name) {
  return settings[name] ?? "";
}

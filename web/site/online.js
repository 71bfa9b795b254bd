// Loads the site's settings for online play, and tracks WebRTC connections so that they can be
// closed.

/** A slow network must not hold up a player who only wants the arcade. */
const SETTINGS_TIMEOUT_MS = 2000;

/** @type {Record<string, string>} */
const settings = { site: new URL(".", location.href).href, address: location.href };
/** @type {RTCPeerConnection[]} */
const connections = [];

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

export const online = {
  /** @param {string} name */
  siteSetting: (name) => settings[name] ?? "",

  // matchbox never closes a connection, and panics if one opens after its socket has gone.
  closeConnections() {
    for (const connection of connections.splice(0)) {
      connection.onicecandidate = null;
      connection.onicegatheringstatechange = null;
      connection.close();
    }
  },
};

if (window.RTCPeerConnection) {
  window.RTCPeerConnection = class extends RTCPeerConnection {
    /** @param {RTCConfiguration} [configuration] */
    constructor(configuration) {
      super(configuration);
      connections.push(this);
    }
  };
}

// The page's part in online play.

/** A slow network must not hold up a player who only wants the arcade. In milliseconds. */
const PATIENCE = 2000;

/** @type {Record<string, string>} */
const settings = { site: new URL(".", location.href).href, address: location.href };
/** @type {RTCPeerConnection[]} */
const connections = [];

/** Reads the servers that this site offers. A site without any is no fault. */
export async function loadSiteSettings() {
  try {
    const response = await fetch("online.json", { signal: AbortSignal.timeout(PATIENCE) });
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
  hangUp() {
    for (const connection of connections.splice(0)) {
      connection.onicecandidate = connection.onicegatheringstatechange = null;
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

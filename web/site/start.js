// Starts the arcade: checks for WebGL2, downloads the wasm program with a progress bar, runs it and
// enables offline play. If loading fails, it shows why.
import { element } from "./elements.js";
import { chooseLanguage } from "./language.js";
import { sendMessage } from "./messages.js";
import { enableOfflinePlay } from "./offline.js";
import { loadSiteSettings } from "./online.js";
import { page, showFatalError, showOverlay } from "./page.js";
import { text } from "./text.js";

// The build fills this in. A server's Content-Length would be the compressed size.
const WASM_BYTES = Number("$WASM_BYTES");

class HttpError extends Error {
  /** @param {number} status */
  constructor(status) {
    super(`HTTP ${status}`);
    this.status = status;
  }
}

/** @returns {Promise<ArrayBuffer>} */
async function fetchProgram() {
  const response = await fetch("quarters_bg.wasm");
  if (!response.ok || !response.body) throw new HttpError(response.status);
  const bar = element("progress", HTMLProgressElement);
  const counter = new TransformStream({
    transform(chunk, output) {
      bar.value += chunk.length / WASM_BYTES;
      output.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/** @returns {boolean} */
function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

async function start() {
  chooseLanguage();
  if (!hasWebGl2()) {
    showOverlay(text("needs-webgl2"));
    return;
  }
  Object.assign(window, { quartersPage: page });
  const bindings = "./quarters.js";
  const [program, arcade] = await Promise.all([fetchProgram(), import(bindings), loadSiteSettings()]);
  await arcade.default({ module_or_path: program });
  await enableOfflinePlay(() => sendMessage({ kind: "updated" }));
}

start().catch((error) => {
  if (error instanceof HttpError) showFatalError(text("load-refused", { status: error.status }));
  else showFatalError(text("load-failed", { cause: String(error.message) }));
});

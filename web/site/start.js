// Loads the arcade, with a bar that shows how far it has got.
import { keepForOffline } from "./offline.js";
import { loadSiteSettings } from "./online.js";
import { cover, element, page, tell } from "./page.js";

// The build fills this in. A server's own figure would be of the compressed file.
const WASM_BYTES = Number("$WASM_BYTES");

/** @returns {Promise<ArrayBuffer>} */
async function fetchProgram() {
  const response = await fetch("quarters_bg.wasm");
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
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
  if (!hasWebGl2()) {
    return cover("Quarters needs WebGL2, which this browser lacks or has turned off.");
  }
  Object.assign(window, { quartersPage: page });
  const bindings = "./quarters.js";
  const [program, arcade] = await Promise.all([fetchProgram(), import(bindings), loadSiteSettings()]);
  await arcade.default({ module_or_path: program });
  await keepForOffline(() => tell({ kind: "updated" }));
}

start().catch((error) => page.stopped(`it could not be loaded (${error.message})`));

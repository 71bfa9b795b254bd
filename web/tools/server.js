// A static file server for one folder, for trying the web build and for its tests.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".ttf": "font/ttf",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * Serves the files directly in `folder` under `base`, to this machine only.
 * @param {string} folder
 * @param {number} port
 * @param {string} base
 * @returns {Promise<{ server: import("node:http").Server, address: string }>}
 */
export async function serve(folder, port, base) {
  const server = createServer(async (request, response) => {
    const [wanted] = (request.url ?? "").split("?");
    const name = wanted.slice(base.length) || "index.html";
    const isInFolder = wanted.startsWith(base) && name === path.basename(name);
    const body = isInFolder && (await readFile(path.join(folder, name)).catch(() => false));
    if (typeof body === "boolean") return response.writeHead(404).end();
    const type = TYPES[path.extname(name)] ?? "text/plain; charset=utf-8";
    return response.writeHead(200, { "content-type": type, "cache-control": "no-cache" }).end(body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, address: `http://127.0.0.1:${bound.port}${base}` };
}

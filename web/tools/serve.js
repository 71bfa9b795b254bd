// Serves a folder on this machine until it is stopped: node serve.js FOLDER PORT
import { serve } from "./server.js";

const [folder, port] = process.argv.slice(2);
try {
  const { address } = await serve(folder, Number(port), "/");
  console.log(`Quarters is at ${address} (Ctrl+C stops it)`);
} catch (error) {
  console.error(`error: cannot serve on port ${port}: ${/** @type {Error} */ (error).message}`);
  process.exitCode = 1;
}

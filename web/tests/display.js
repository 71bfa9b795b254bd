// An X server for the browsers that have WebGL only with a display.
import { spawn } from "node:child_process";
import { once } from "node:events";

/** Starts an X server of its own, and returns the process and the display's name. */
export async function startDisplay() {
  const flags = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x600x24"];
  const server = spawn("Xvfb", flags, { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(server.stdout, "data");
  return { server, display: `:${String(number).trim()}` };
}

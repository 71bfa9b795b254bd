// The tilt sensor, and the permission that iOS asks for first.

/** A device that has said nothing after this many milliseconds has no sensor. */
const PATIENCE = 3000;
const RADIANS = Math.PI / 180;

/**
 * How far the right edge of the screen is below the left, in degrees, whichever way up it is held.
 * @param {number} beta
 * @param {number} gamma
 * @param {number} screenAngle
 * @returns {number}
 */
export function lean(beta, gamma, screenAngle) {
  const across = Math.cos(beta * RADIANS) * Math.sin(gamma * RADIANS);
  const down = Math.sin(beta * RADIANS);
  const slope = across * Math.cos(screenAngle * RADIANS) + down * Math.sin(screenAngle * RADIANS);
  return Math.asin(Math.max(-1, Math.min(1, slope))) / RADIANS;
}

/**
 * iOS asks only during a gesture, so a request that it turns down for that waits for the next.
 * @returns {Promise<boolean>}
 */
async function isAllowed() {
  const sensor = /** @type {{ requestPermission?: () => Promise<string> }} */ (
    window.DeviceOrientationEvent ?? {}
  );
  const ask = async () => ((await sensor.requestPermission?.()) ?? "granted") === "granted";
  return ask().catch(
    () =>
      new Promise((resolve) => {
        addEventListener("touchend", () => resolve(ask().catch(() => false)), { once: true });
      }),
  );
}

/**
 * @param {AbortSignal} until
 * @param {(degrees: number) => void} onTilt
 * @param {() => void} onRefusal
 */
export async function listenToTilt(until, onTilt, onRefusal) {
  if (!(await isAllowed())) return onRefusal();
  const silence = setTimeout(() => until.aborted || onRefusal(), PATIENCE);
  /** @param {DeviceOrientationEvent} event */
  const hear = ({ beta, gamma }) => {
    if (beta === null || gamma === null) return;
    clearTimeout(silence);
    onTilt(lean(beta, gamma, screen.orientation?.angle ?? 0));
  };
  addEventListener("deviceorientation", hear, { signal: until });
}

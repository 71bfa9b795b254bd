// Reads the tilt sensor as a left-to-right angle, after asking for the permission that iOS
// requires. It reports a refusal, or a device with no sensor.

/** A device that has sent no reading after this long has no sensor. */
const SENSOR_TIMEOUT_MS = 3000;
const RADIANS_PER_DEGREE = Math.PI / 180;

/**
 * How far the right edge of the screen is below the left, in degrees, whichever way up it is held.
 * @param {number} beta
 * @param {number} gamma
 * @param {number} screenAngle
 * @returns {number}
 */
export function tiltDegrees(beta, gamma, screenAngle) {
  const across = Math.cos(beta * RADIANS_PER_DEGREE) * Math.sin(gamma * RADIANS_PER_DEGREE);
  const down = Math.sin(beta * RADIANS_PER_DEGREE);
  const rotation = screenAngle * RADIANS_PER_DEGREE;
  const slope = across * Math.cos(rotation) + down * Math.sin(rotation);
  return Math.asin(Math.max(-1, Math.min(1, slope))) / RADIANS_PER_DEGREE;
}

/**
 * iOS allows the request only during a gesture, so one that throws is retried at the next touch.
 * @returns {Promise<boolean>}
 */
async function requestPermission() {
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
 * @param {AbortSignal} signal
 * @param {(degrees: number) => void} onTilt
 * @param {() => void} onRefusal
 */
export async function listenToTilt(signal, onTilt, onRefusal) {
  if (!(await requestPermission())) {
    onRefusal();
    return;
  }
  const timeout = setTimeout(() => {
    if (!signal.aborted) onRefusal();
  }, SENSOR_TIMEOUT_MS);
  /** @param {DeviceOrientationEvent} event */
  const onOrientation = ({ beta, gamma }) => {
    if (beta === null || gamma === null) return;
    clearTimeout(timeout);
    onTilt(tiltDegrees(beta, gamma, screen.orientation?.angle ?? 0));
  };
  addEventListener("deviceorientation", onOrientation, { signal });
}

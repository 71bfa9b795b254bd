// Keeps unseen elements over the canvas that match what the program describes, for screen readers.
// The keyboard's focus stays on the canvas, which names the element in focus as its active descendant.
import { element } from "./elements.js";
import { setLanguage } from "./language.js";
import { sendMessage } from "./messages.js";

/**
 * @typedef {object} Described
 * @property {number} id
 * @property {string} role
 * @property {string} name
 * @property {string | null} value
 * @property {boolean} focused
 * @property {number[]} bounds In the canvas's pixels: left, top, width and height.
 * @property {boolean} [checked]
 * @property {number} [percent]
 */

/** @type {Record<string, string>} */
const TAGS = { heading: "h1", paragraph: "p", button: "button", switch: "button" };
/** A touch screen's reader adjusts a value by sending these keys to it. */
const STEP_KEYS = new Map([
  ["ArrowUp", "increase"],
  ["ArrowRight", "increase"],
  ["ArrowDown", "decrease"],
  ["ArrowLeft", "decrease"],
]);

const canvas = element("arcade", HTMLCanvasElement);
const screen = element("screen", HTMLElement);

/**
 * @param {Described} described
 * @returns {HTMLElement}
 */
function create({ id, role, name }) {
  const created = document.createElement(TAGS[role] ?? "div");
  created.id = `element-${id}`;
  created.textContent = name;
  if (role === "heading" || role === "paragraph") return created;
  created.role = role;
  created.tabIndex = -1;
  /** @param {string} action */
  const command = (action) => sendMessage({ kind: "command", element: id, name: action });
  created.addEventListener("click", () => command("activate"));
  created.addEventListener("keydown", (event) => {
    const step = STEP_KEYS.get(event.key);
    if (step) command(step);
  });
  created.addEventListener("focus", () => {
    command("focus");
    canvas.focus();
  });
  return created;
}

/**
 * @param {HTMLElement} shown
 * @param {Described} described
 */
function update(shown, { role, name, value, bounds, checked, percent }) {
  const [left, top, width, height] = bounds.map((pixels) => `${(pixels * canvas.clientWidth) / canvas.width}px`);
  Object.assign(shown.style, { left, top, width, height });
  if (role === "switch") shown.ariaChecked = String(checked);
  if (role === "slider") shown.ariaValueNow = String(percent);
  if (role === "slider" || role === "spinbutton") {
    shown.ariaLabel = name;
    shown.ariaValueText = value ?? name;
  } else if (role === "textbox") {
    shown.ariaLabel = name;
    shown.textContent = value;
  } else if (role === "button" && value) {
    shown.ariaLabel = `${name}, ${value}`;
  }
}

/** @param {string} json */
export function describe(json) {
  /** @type {{ language: string, announcement: string, children: Described[] }} */
  const { language, announcement, children } = JSON.parse(json);
  setLanguage(language);
  const elements = children.map((child) => document.getElementById(`element-${child.id}`) ?? create(child));
  for (const old of Array.from(screen.children)) {
    if (!elements.some((kept) => kept === old)) old.remove();
  }
  // An element that is moved would lose the screen reader's place, so only the others are.
  for (const [index, shown] of elements.entries()) {
    if (screen.children[index] !== shown) screen.insertBefore(shown, screen.children[index] ?? null);
    update(shown, children[index]);
  }
  const focus = elements[children.findIndex((child) => child.focused)];
  canvas.setAttribute("aria-activedescendant", focus?.id ?? "");
  const status = element("announcement", HTMLElement);
  if (status.textContent !== announcement) status.textContent = announcement;
}

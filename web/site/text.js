// Looks up the page's messages, which the build copies in from locales/web.

/**
 * Each language's messages. A message is a list of literal text and variables.
 * @type {Record<string, Record<string, (string | { variable: string })[]>>}
 */
const MESSAGES = {/* $MESSAGES */};

/**
 * The language that the page has for a tag such as `pt-PT`, whatever its region.
 * @param {string | null | undefined} tag
 * @returns {string | undefined}
 */
export function findLanguage(tag) {
  /** @param {string} code */
  const primary = (code) => code.trim().split(/[-_.]/)[0].toLowerCase();
  return Object.keys(MESSAGES).find((code) => primary(code) === primary(tag ?? ""));
}

/**
 * The id must be a literal, so that `npm run lint` can find every use of a message.
 * @param {string} id
 * @param {Record<string, string | number>} [variables]
 * @returns {string}
 */
export function text(id, variables = {}) {
  const parts = MESSAGES[document.documentElement.lang][id];
  return parts.map((part) => (typeof part === "string" ? part : variables[part.variable])).join("");
}

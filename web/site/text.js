// Looks up the page's messages, which the build copies in from locales/web/en.ftl.

/**
 * Each message is a list of literal text and variables.
 * @type {Record<string, (string | { variable: string })[]>}
 */
const MESSAGES = {/* $MESSAGES */};

/**
 * The id must be a literal, so that `npm run lint` can find every use of a message.
 * @param {string} id
 * @param {Record<string, string | number>} [variables]
 * @returns {string}
 */
export function text(id, variables = {}) {
  return MESSAGES[id].map((part) => (typeof part === "string" ? part : variables[part.variable])).join("");
}

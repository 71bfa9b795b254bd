// The queue of browser events that the program takes on each frame.

/**
 * @typedef {object} Message
 * @property {string} kind
 * @property {string} [name]
 * @property {string} [text]
 * @property {Uint8Array} [bytes]
 * @property {number} [degrees]
 * @property {number} [element]
 */

/** @type {Message[]} */
const messages = [];

/** @param {Message} message */
export function sendMessage(message) {
  messages.push(message);
}

/**
 * For an event that may repeat many times while a hidden page has no frames.
 * @param {string} kind
 */
export function sendMessageOnce(kind) {
  if (!messages.some((message) => message.kind === kind)) sendMessage({ kind });
}

/** @returns {Message[]} */
export function takeMessages() {
  return messages.splice(0);
}

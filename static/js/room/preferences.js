import { update } from "../table/state.js";

/** @type {Record<string, boolean>} */
export const preferences = { sound: true, hints: true, confirm: false, faceToFace: false, muted: false };

// A browser may forbid storage. Then the choices last as long as the page.
try {
  Object.assign(preferences, JSON.parse(localStorage.preferences));
} catch {}

/**
 * @param {string} name
 * @param {boolean} value
 */
export function prefer(name, value) {
  preferences[name] = value;
  update();
  try {
    localStorage.preferences = JSON.stringify(preferences);
  } catch {}
}

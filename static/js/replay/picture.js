// The board as a PNG. The browser draws a copy of it with the page's own styles, so any game's look comes out right.
import { findAll, make } from "../page.js";

const WIDTH = 540;
const SHARPNESS = 2;

/** A picture can load nothing, so it has to carry the images that the styles name. */
async function selfContained(/** @type {CSSStyleSheet} */ sheet) {
  const base = sheet.href ?? "";
  let text = await (await fetch(base)).text();
  for (const [mention, path] of text.matchAll(/url\("?([^")]+\.svg)"?\)/g)) {
    const image = await (await fetch(new URL(path, base))).text();
    text = text.replace(mention, `url("data:image/svg+xml,${encodeURIComponent(image)}")`);
  }
  return text;
}

/**
 * @param {HTMLElement} board
 * @param {string} fileName
 */
export async function savePicture(board, fileName) {
  const height = Math.ceil((WIDTH * board.offsetHeight) / board.offsetWidth);
  const styles = await Promise.all([...document.styleSheets].map(selfContained));
  const copy = /** @type {HTMLElement} */ (board.cloneNode(true));
  for (const square of findAll(".piece", copy)) square.removeAttribute("data-legal");
  // As text, since the page's policy would object to a style element even outside the document.
  const serialize = (/** @type {Node} */ node) => new XMLSerializer().serializeToString(node);
  const stylesheet = serialize(new Text(`${styles.join("")}*,::before,::after{animation:none!important}`));
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}">
    <style>${stylesheet}</style><foreignObject width="100%" height="100%">${serialize(copy)}</foreignObject></svg>`;

  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [WIDTH * SHARPNESS, height * SHARPNESS];
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  Object.assign(make("a"), { href: canvas.toDataURL(), download: fileName }).click();
}

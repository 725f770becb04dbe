// What every script needs of its page: elements, translated texts and addresses.

/**
 * Finds an element that the page is known to have.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} within
 */
export const find = (selector, within = document) => /** @type {T} */ (within.querySelector(selector));

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} within
 */
export const findAll = (selector, within = document) => /** @type {T[]} */ ([...within.querySelectorAll(selector)]);

/**
 * Makes an element. Text among the children stays text.
 * @param {string} tag
 * @param {(Node | string)[]} children
 */
export function make(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/**
 * Changes an element's text only if it differs, since a screen reader repeats whatever is written to a live region.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

let noticeTimer = 0;

/** Shows a line, or an error's message, for a few seconds in the page's #notice. */
export function notify(/** @type {string | Error} */ news) {
  find("#notice").textContent = news instanceof Error ? news.message : news;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(write, 5000, find("#notice"), "");
}

/**
 * Reads data that the server put in the page with templ.JSONScript.
 * @param {string} id
 */
export const embedded = (id) => JSON.parse(find(`#${id}`).textContent);

/** @type {Record<string, string>} */
const texts = embedded("texts");

/**
 * Translates. The page must list a prefix of the id in Head.Texts.
 * @param {string} id
 * @param {Record<string, string | number>} facts
 */
export function t(id, facts = {}) {
  if (!texts[id]) console.error(`No text for ${id}`);
  return (texts[id] ?? id).replace(/{{\.(\w+)}}/g, (_, name) => `${facts[name]}`);
}

/**
 * The address of a path on this site, under any prefix.
 * @param {string} path
 */
export const address = (path) => document.documentElement.dataset.prefix + path;

/**
 * Calls the JSON API. A failure throws an error whose message can be shown; that needs the text "site.offline".
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function api(method, path, body) {
  const headers = { "Content-Type": "application/json" };
  const reply = await fetch(address(path), { method, headers, body: JSON.stringify(body) }).catch(() => null);
  const answer = await reply?.json().catch(() => null);
  if (!reply?.ok) throw new Error(answer?.message ?? t("site.offline"), { cause: answer?.code });
  return answer;
}

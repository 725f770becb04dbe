// Brings part of a page up to date without disturbing the focus, what has been typed or how far it has scrolled.

/** @param {Node} node */
const keyOf = (node) => node.nodeName + (node instanceof Element ? node.id : "");

/**
 * Makes a node like another, reusing each child that has the same tag and id.
 * @param {Node} node
 * @param {Node} model Its children may be taken.
 */
export function morph(node, model) {
  if (node.isEqualNode(model)) return;
  if (!(node instanceof Element && model instanceof Element)) {
    node.nodeValue = model.nodeValue;
    return;
  }
  for (const { name } of [...node.attributes]) {
    if (!model.hasAttribute(name) && name !== "open") node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  const spare = [...node.childNodes];
  const children = [...model.childNodes].map((wanted) => {
    const at = spare.findIndex((child) => keyOf(child) === keyOf(wanted));
    if (at < 0) return wanted;
    const [child] = spare.splice(at, 1);
    morph(child, wanted);
    return child;
  });
  for (const child of spare) child.remove();
  children.forEach((child, at) => {
    if (node.childNodes[at] !== child) node.insertBefore(child, node.childNodes[at] ?? null);
  });
}

// Keeps the screen's elements in step with the process's. An element that stays is never made again.

/** @type {Map<number, HTMLElement>} */
export const elements = new Map();
/** @type {WeakMap<EventTarget, number>} */
const ids = new WeakMap();
/** @type {WeakMap<Element, Record<string, string>>} What the app has in each field, which typing may be ahead of. */
export const fieldStates = new WeakMap();

/**
 * The number of the element that an event came to, or of the closest one around it. Zero is none.
 * @param {EventTarget | null} target
 * @returns {number}
 */
export function idOf(target) {
  return target instanceof Node ? (ids.get(target) ?? idOf(target.parentNode)) : 0;
}

/**
 * @param {string} steps As `PageTree.changes` describes them.
 * @param {number[]} removed
 */
export function patch(steps, removed) {
  /** @type {HTMLElement | undefined} */
  let element;
  /** @type {Node[]} */
  const children = [];
  for (const folded of steps.split(/\n(?! )/)) {
    const step = folded.replaceAll("\n ", "\n");
    const [kind, rest, space] = [step[0], step.slice(1), step.indexOf(" ")];
    if (kind === "+") element = make(Number(step.slice(1, space)), step.slice(space + 1));
    else if (kind === "@") element = elements.get(Number(rest));
    else if (kind === "=" && element) setAttribute(element, step.slice(1, space), step.slice(space + 1));
    else if (kind === "#") children.push(...[elements.get(Number(rest)) ?? []].flat());
    else if (kind === "'") children.push(document.createTextNode(rest));
    else if (kind === "<") children.push(...drawing(step));
    else if (kind === "." && element) arrange(element, children.splice(0));
  }
  for (const id of removed) elements.delete(id);
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string} value
 */
function setAttribute(element, name, value) {
  if (name === "style") element.style.cssText = value;
  else if (name === "data-text" || name === "data-selection") {
    fieldStates.set(element, { ...fieldStates.get(element), [name]: value });
  } else if (value) element.setAttribute(name, value);
  else element.removeAttribute(name);
}

/**
 * @param {number} id
 * @param {string} tag
 */
function make(id, tag) {
  const element = document.createElement(tag);
  elements.set(id, element);
  ids.set(element, id);
  return element;
}

/**
 * @param {string} markup SVG of the package's own, which holds nothing of an app's.
 * @returns {Node[]}
 */
function drawing(markup) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  for (const svg of template.content.children) svg.setAttribute("aria-hidden", "true");
  return [...template.content.childNodes];
}

/**
 * Gives an element its children. Moving the one that holds focus would end a composition, so the others move instead.
 * @param {HTMLElement} parent
 * @param {Node[]} children
 */
function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.childNodes]) if (!wanted.has(child)) child.remove();
  /** @type {Node | null} */
  let next = parent.firstChild;
  for (const child of children) {
    const stays = child === next || (child.parentNode === parent && child.contains(document.activeElement));
    if (stays) next = child.nextSibling;
    else parent.insertBefore(child, next);
  }
}

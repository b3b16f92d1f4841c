// Making elements. A string only ever becomes a text node, so nobody's text can be markup.
const SVG = new Set(["svg", "g", "path", "circle", "rect", "line", "text", "title"]);
const FOCUSABLE = "button, select, input, summary, a";

const nodes = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/**
 * @param {string} selector A tag and its classes, such as `p.muted`.
 * @param {...*} children First, optionally, attributes and `on...` listeners. Blanks are skipped.
 * @returns {HTMLElement}
 */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = SVG.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value == null || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.classList.add(...classes.filter(Boolean));
  element.append(...nodes(children));
  return element;
}

/**
 * Replace what an element holds, keeping the keyboard's place, the open folds and the scrolling.
 * @param {Element} element
 * @param {...*} children
 */
export function redraw(element, ...children) {
  const label = (each) => each.dataset.key ?? each.ariaLabel ?? each.textContent;
  const alike = (name) => [...element.querySelectorAll(FOCUSABLE)].filter((e) => label(e) === name);
  const folds = () => [...element.querySelectorAll("details[data-key]")];
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  const place = focused && alike(label(focused)).indexOf(focused);
  const open = new Map(folds().map((each) => [each.dataset.key, each.open]));
  const scrollers = () => [...element.querySelectorAll("[data-scrolls]")];
  const scrolled = scrollers().map((each) => [each.scrollLeft, each.scrollTop]);
  element.replaceChildren(...nodes(children));
  for (const each of folds()) each.open = open.get(each.dataset.key) ?? each.open;
  scrollers().forEach((each, n) => scrolled[n] && each.scrollTo(...scrolled[n]));
  if (focused) alike(label(focused))[place]?.focus({ preventScroll: true });
}

let fading;

/** @param {string} text Shown for a few seconds, and read out by a screen reader. */
export function notify(text) {
  const notice = document.getElementById("notice");
  notice.textContent = text;
  clearTimeout(fading);
  fading = setTimeout(() => (notice.textContent = ""), 5000);
}

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function save(blob, name) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

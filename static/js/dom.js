// Building the DOM. Strings always go in as text, never as markup.

/** @typedef {Record<string, string | number | boolean | null | undefined | EventListener>} Attributes */
/** @typedef {Node | string | null | false | undefined} Child */

/**
 * @template {Element} T
 * @param {T} node
 * @param {Attributes} attributes `onclick` and the like are listeners; null and false are left out
 * @param {Child[]} children
 */
function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (value === true) node.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) {
      node.setAttribute(name, String(value));
    }
  }
  fill(node, ...children);
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Replace a node's children. @param {Element} node @param {Child[]} children */
export function fill(node, ...children) {
  node.replaceChildren(...children.flatMap((child) => child || []));
}

/** A symbol of index.html. @param {string} id */
export function sprite(id) {
  return svg("svg", { "aria-hidden": "true" }, svg("use", { href: `#${id}` }));
}

/** @param {string} id */
export function byId(id) {
  const node = document.getElementById(id);
  if (!node) throw new Error(`The page has no #${id}`);
  return node;
}

/** @param {string} label @param {() => unknown} onclick @param {string} [kind] */
export function button(label, onclick, kind = "") {
  return el("button", { class: `button ${kind}`, type: "button", onclick }, label);
}

/** @param {string} icon @param {string} label @param {() => unknown} onclick */
export function iconButton(icon, label, onclick) {
  const attributes = { class: "icon-button", type: "button", "aria-label": label, onclick };
  return el("button", attributes, sprite(`icon-${icon}`));
}

/** Set text only if it differs, which spares a layout. @param {Element} node @param {string} text */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Tell assistive technology which keys press a control.
 * @param {Element} control @param {string} keys as in `aria-keyshortcuts`
 * @param {boolean} shortcuts whether keys without a modifier are turned on
 */
export function nameKeys(control, keys, shortcuts) {
  const working = keys.split(" ").filter((key) => shortcuts || key.includes("+"));
  if (working.length > 0) control.setAttribute("aria-keyshortcuts", working.join(" "));
  else control.removeAttribute("aria-keyshortcuts");
}

/**
 * Wrap a drawing function so that it runs only when its data has changed. That keeps focus, and
 * keeps a button under the finger that is pressing it.
 * @template T
 * @param {(data: T) => void} draw
 */
export function whenChanged(draw) {
  /** @type {string | undefined} */
  let drawn;
  return (/** @type {T} */ data) => {
    const text = JSON.stringify(data);
    if (text !== drawn) draw(data);
    drawn = text;
  };
}

/** Offer JSON as a download. @param {string} name @param {string} text */
export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  // The link is in the page for a moment, so that listeners there hear of the download.
  const link = document.body.appendChild(el("a", { href, download: name }));
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

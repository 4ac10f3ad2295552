// Builds elements. Text from a ruleset only ever becomes a text node or an attribute's value.

const SVG = "http://www.w3.org/2000/svg";

/**
 * @template {Element} T
 * @param {T} element
 * @param {Child[]} children
 * @returns {T}
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
  return element;
}

/**
 * A function under `onclick` and the like is a listener; false and null leave an attribute out.
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @returns {T}
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(setAttributes(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(setAttributes(document.createElementNS(SVG, tag), attributes), ...children);
}

/**
 * @param {string | Child[]} label
 * @param {() => unknown} onclick
 * @param {Attributes} attributes
 */
export function button(label, onclick, attributes = {}) {
  return html("button", { type: "button", onclick: () => onclick(), ...attributes }, ...[label].flat());
}

/**
 * @param {string} href
 * @param {string} label
 */
export function linkButton(href, label) {
  return html("a", { class: "button", href }, label);
}

/** @param {Child[]} children */
export function row(...children) {
  return html("div", { class: "row" }, ...children);
}

/** @param {Child[]} children aligned to the right, as a dialog's buttons are */
export function endRow(...children) {
  return html("div", { class: "row end" }, ...children);
}

/**
 * @param {(string | string[])[]} choices each is a value, or a value and its label
 * @param {string} chosen
 * @param {(value: string) => unknown} onchange
 * @param {Attributes} attributes
 */
export function select(choices, chosen, onchange, attributes = {}) {
  const options = choices.map((choice) => {
    const [value, label = value] = [choice].flat();
    return html("option", { value, selected: value === chosen }, label);
  });
  return html("select", { onchange: (event) => onchange(event.target.value), ...attributes }, ...options);
}

/**
 * @param {string | number} value
 * @param {(value: string) => unknown} onchange
 * @param {Attributes} attributes
 */
export function input(value, onchange, attributes = {}) {
  return html("input", { value, onchange: (event) => onchange(event.target.value), ...attributes });
}

/**
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onchange
 * @param {Attributes} attributes
 */
export function checkbox(checked, onchange, attributes = {}) {
  return html("input", {
    type: "checkbox",
    checked,
    onchange: (event) => onchange(event.target.checked),
    ...attributes,
  });
}

/**
 * @param {string} label
 * @param {Element} control
 * @param {string} [about]
 */
export function field(label, control, about) {
  return html("label", { class: "field" }, html("span", {}, label), control, about && html("small", {}, about));
}

/**
 * A button that asks for a file.
 * @param {string} label
 * @param {string} accept
 * @param {(file: File) => unknown} onfile
 */
export function fileButton(label, accept, onfile) {
  const chooser = html("input", { type: "file", accept, class: "visually-hidden" });
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    if (file) onfile(file);
    chooser.value = "";
  });
  return html("label", { class: "button" }, label, chooser);
}

/**
 * @param {string} text a whole document from the server, which has escaped all that is not its own
 * @returns {SVGSVGElement}
 */
export function parseSvg(text) {
  const root = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  return /** @type {SVGSVGElement} */ (/** @type {Node} */ (document.importNode(root, true)));
}

/**
 * @param {string} name
 * @param {string | Blob} content a text is YAML
 */
export function download(name, content) {
  const href = URL.createObjectURL(
    content instanceof Blob ? content : new Blob([content], { type: "application/yaml" }),
  );
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * A record's own value, even under a name such as `constructor`, which a spot may have.
 * @template T
 * @param {Record<string, T>} record
 * @param {string} key
 */
export function own(record, key) {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

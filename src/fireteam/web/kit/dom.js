/** Building elements. Strings only ever become text, so nothing that people write can be markup. */

/**
 * @typedef {Node | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | readonly (Leaf | readonly Leaf[])[]} Child
 * @typedef {string | number | boolean | null | undefined | ((event: any) => unknown)} Value
 * @typedef {Record<string, Value>} Attributes `onclick` and the like add listeners, and `--name`
 *   sets a custom property, since the security policy forbids `style` attributes.
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(set(element, attributes), ...children);
}

/**
 * Set attributes. Null and undefined remove one, and so does false unless it is an ARIA state.
 * @template {HTMLElement | SVGElement} Target
 * @param {Target} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value ?? ""));
    else if (typeof value === "boolean" && !name.startsWith("aria-"))
      element.toggleAttribute(name, value);
    else if (value == null) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * Replace an element's children. Focus stays on the control with the same `data-key`, if any.
 * @template {Element} Target
 * @param {Target} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  const focused = document.activeElement;
  const key = element.contains(focused) && focused?.getAttribute("data-key");
  const leaves = /** @type {Leaf[]} */ (children.flat(2));
  element.replaceChildren(
    ...leaves.flatMap((leaf) => {
      if (leaf === false || leaf == null) return [];
      return typeof leaf === "number" ? String(leaf) : leaf;
    }),
  );
  const twin = key && element.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (twin instanceof HTMLElement) twin.focus({ preventScroll: true });
  return element;
}

/**
 * A `class` attribute from the names that apply.
 * @param {...(string | false | null | undefined)} names
 */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * An element that the page's template holds.
 * @param {string} id
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * @param {Child} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} [attributes] Classes: `primary`, `quiet`, `danger`, `small`.
 */
export function button(label, onclick, attributes = {}) {
  return html("button", { type: "button", onclick, ...attributes }, label);
}

/**
 * A form control under its label.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {Child} [help]
 */
export function field(label, control, help) {
  return html(
    "div",
    { class: "field" },
    html("label", {}, html("span", {}, label), control),
    help ? html("small", {}, help) : null,
  );
}

/**
 * @param {Iterable<readonly [value: string, label: string]>} options
 * @param {string} chosen
 * @param {(value: string) => unknown} onchange
 * @param {Attributes} [attributes]
 */
export function select(options, chosen, onchange, attributes = {}) {
  const element = html(
    "select",
    attributes,
    [...options].map(([value, label]) =>
      html("option", { value, selected: value === chosen }, label),
    ),
  );
  return set(element, { onchange: () => onchange(element.value) });
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onchange
 * @param {Attributes} [attributes]
 */
export function checkbox(label, checked, onchange, attributes = {}) {
  const box = html("input", { type: "checkbox", checked, ...attributes });
  set(box, { onchange: () => onchange(box.checked) });
  return html("label", { class: "check" }, box, html("span", {}, label));
}

/**
 * Centred, outlined text on a board, `size` board units high. It is drawn large and scaled down,
 * because browsers round up tiny font sizes.
 * @param {{x: number, y: number}} at
 * @param {string | number} text
 * @param {number} size
 * @param {string} [className]
 */
export function caption({ x, y }, text, size, className) {
  const transform = `translate(${x} ${y}) scale(${size / 20})`;
  return svg("text", { class: classes("caption", className), transform, y: 7 }, text);
}

/**
 * Descriptions of elements, which views return and `patch.js` applies to the document. Strings
 * only ever become text, so nothing that people write can be markup.
 */

/**
 * @typedef {object} VNode A virtual node. It is never changed, so it can be cached and shared.
 * @property {string} tag
 * @property {boolean} isSvg
 * @property {Attributes} attributes
 * @property {Child} children
 *
 * @typedef {VNode | string | number | false | null | undefined | readonly Child[]} Child
 *
 * @typedef {object} Motion The arguments of `Element.animate`.
 * @property {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @property {KeyframeAnimationOptions} options
 */

/**
 * An element's attributes. Null and undefined leave one out, and so does false unless it is an
 * ARIA state. Some names are special:
 *
 * - `key` tells an element from its siblings in every redraw. It is written as `data-key`.
 * - `onclick` and the like are event handlers. A redraw follows each call.
 * - `created` is called with the element once it is in the document.
 * - `motion` runs until it is replaced by another, or left out.
 * - `value` and `checked` set what a form control shows.
 * - `--name` sets a custom property, since the security policy forbids `style` attributes.
 *
 * @typedef {Record<string, string | number | boolean | null | undefined | Motion
 *   | ((argument: any) => unknown)>} Attributes
 */

/** @type {(tag: keyof HTMLElementTagNameMap, attributes?: Attributes, ...children: Child[]) => VNode} */
export const html = (tag, attributes = {}, ...children) => ({
  tag,
  isSvg: false,
  attributes,
  children,
});

/** @type {(tag: keyof SVGElementTagNameMap, attributes?: Attributes, ...children: Child[]) => VNode} */
export const svg = (tag, attributes = {}, ...children) => ({
  tag,
  isSvg: true,
  attributes,
  children,
});

/** @type {(className: string, ...children: Child[]) => VNode} */
export const div = (className, ...children) => html("div", { class: className }, ...children);

/** @type {(className: string, ...children: Child[]) => VNode} */
export const span = (className, ...children) => html("span", { class: className }, ...children);

/** @type {(...names: (string | false | null | undefined)[]) => string} A `class` attribute. */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** @type {(sentences: string[]) => VNode[]} */
export const paragraphs = (sentences) => sentences.map((sentence) => html("p", {}, sentence));

/** @type {(text: string) => string} */
export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * @param {Child} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} [attributes] Classes: `primary`, `quiet`, `danger`, `small`.
 */
export function button(label, onclick, attributes = {}) {
  return html("button", { type: "button", onclick, ...attributes }, label);
}

/** @type {(label: string, href: string, className?: string) => VNode} A link that looks like a button. */
export const linkButton = (label, href, className) =>
  html("a", { class: classes("button", className), href }, label);

/** @type {(label: string, control: VNode, help?: Child) => VNode} A form control under its label. */
export function field(label, control, help) {
  return div(
    "field",
    html("label", {}, html("span", {}, label), control),
    help ? html("small", {}, help) : null,
  );
}

/**
 * @param {readonly (readonly string[])[]} options Each is a value and its label.
 * @param {string | undefined} chosen The first option is shown if none has this value.
 * @param {(value: string) => unknown} choose
 * @param {Attributes} [attributes]
 */
export function select(options, chosen, choose, attributes = {}) {
  const value = options.some(([each]) => `${each}` === chosen) ? chosen : options[0]?.[0];
  return html(
    "select",
    { value, onchange: ({ target }) => choose(target.value), ...attributes },
    options.map(([value, label]) => html("option", { value }, label)),
  );
}

/** @type {(label: string, ...choice: Parameters<typeof select>) => VNode} */
export const selectField = (label, ...choice) => field(label, select(...choice));

/** @type {(value: string, type: (text: string) => unknown, attributes?: Attributes) => VNode} */
export function input(value, type, attributes = {}) {
  return html("input", { ...attributes, value, oninput: ({ target }) => type(target.value) });
}

/** @type {(label: string, checked: boolean, toggle: (checked: boolean) => unknown, attributes?: Attributes) => VNode} */
export function checkbox(label, checked, toggle, attributes = {}) {
  const box = html("input", {
    type: "checkbox",
    checked,
    onchange: ({ target }) => toggle(target.checked),
    ...attributes,
  });
  return html("label", { class: "check" }, box, html("span", {}, label));
}

/** @type {(attributes: Attributes, submit: () => unknown, ...children: Child[]) => VNode} */
export function form(attributes, submit, ...children) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    return submit();
  };
  return html("form", { ...attributes, onsubmit }, children);
}

/**
 * A button that asks for a TOML file.
 * @type {(label: Child, take: (file: File) => Promise<unknown>, inputLabel: string) => Child}
 */
export function uploadButton(label, take, inputLabel) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = async ({ target }) => {
    if (target.files?.length) await take(target.files[0]);
    // Otherwise the same file, once fixed, could not be chosen again.
    target.value = "";
  };
  return [
    button(label, (/** @type {any} */ event) => event.currentTarget.nextSibling.click()),
    html("input", {
      type: "file",
      accept: ".toml",
      hidden: true,
      "aria-label": inputLabel,
      onchange,
    }),
  ];
}

/**
 * Centred, outlined text on a board, `size` board units high. It is drawn large and scaled down,
 * because browsers round up tiny font sizes.
 * @type {(at: {x: number, y: number}, text: string | number, size: number, className?: string, attributes?: Attributes) => VNode}
 */
export function caption({ x, y }, text, size, className, attributes) {
  const transform = `translate(${x} ${y}) scale(${size / 20})`;
  return svg(
    "text",
    { class: classes("caption", className), transform, y: 7, ...attributes },
    text,
  );
}

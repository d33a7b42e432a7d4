/**
 * Changes the document to match virtual nodes, touching only what differs. An element that is
 * still wanted stays, and with it its focus, caret, scroll position and running animation.
 *
 * Siblings are matched by `key`. One without a key is matched by its place in the view's lists,
 * where a child that is left out (`false`, null) still has a place.
 */

import { afterRedraw, onRedraw, redraw } from "./redraw.js";

/** @import { Attributes, Child, VNode } from "./elements.js" */

/**
 * @typedef {{id: string, content: VNode | string}} Slot One child, and what it is matched by.
 *
 * @typedef {object} Drawn What a slot has become in the document.
 * @property {string} id
 * @property {VNode | string} content
 * @property {any} node
 * @property {Drawn[]} children
 * @property {Animation} [animation]
 * @property {(event: Event) => void} [listener]
 * @property {boolean} [wasChosen] The user has chosen in this select since it was last patched.
 */

const SVG = "http://www.w3.org/2000/svg";
const CONTROLS = new Set(["input", "select", "textarea"]);

/** @type {WeakMap<Element, Drawn[]>} */
const roots = new WeakMap();

/** @type {(id: string, view: () => Child) => void} Fill an element of the template from a view. */
export function mount(id, view) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  onRedraw(() => patch(element, view()));
}

/** @type {(root: Element, content: Child) => void} */
export function patch(root, content) {
  if (!roots.has(root)) root.replaceChildren();
  roots.set(root, patchChildren(root, roots.get(root) ?? [], content));
}

/** @type {(child: Child, place: string, slots: Slot[]) => Slot[]} */
function flatten(child, place, slots) {
  if (child === false || child == null || child === "") return slots;
  if (typeof child !== "object") slots.push({ id: place, content: String(child) });
  else if ("tag" in child) {
    const { key } = child.attributes;
    slots.push({ id: key == null ? child.tag + place : `${child.tag}#${key}`, content: child });
  } else for (let i = 0; i < child.length; i += 1) flatten(child[i], `${place}.${i}`, slots);
  return slots;
}

/** @type {(parent: Element, before: Drawn[], content: Child) => Drawn[]} */
function patchChildren(parent, before, content) {
  const slots = flatten(content, "", []);
  let same = 0;
  for (; same < slots.length && before[same]?.id === slots[same].id; same += 1)
    update(before[same], slots[same].content);
  if (same === slots.length && same === before.length) return before;

  const unmatched = new Map(before.slice(same).map((drawn) => [drawn.id, drawn]));
  const rest = slots.slice(same).map((slot) => {
    const drawn = unmatched.get(slot.id) ?? create(slot);
    unmatched.delete(slot.id);
    return update(drawn, slot.content);
  });
  const kept = new Set(rest);
  for (const drawn of before.slice(same)) if (!kept.has(drawn)) drawn.node.remove();
  arrange(parent, same ? before[same - 1].node.nextSibling : parent.firstChild, rest);
  return [...before.slice(0, same), ...rest];
}

/** @type {(parent: Element, first: Node | null, children: Drawn[]) => void} */
function arrange(parent, first, children) {
  const focused = document.activeElement;
  let next = first;
  for (const { node } of children) {
    // Moving an element takes its focus away, so its siblings move round it instead.
    if (node === next || node.contains(focused)) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @type {(slot: Slot) => Drawn} An empty node, for `update` to fill. */
function create({ id, content }) {
  if (typeof content === "string") return { id, content, node: new Text(content), children: [] };
  const { tag, isSvg, attributes } = content;
  const node = isSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
  const { created } = attributes;
  if (typeof created === "function") afterRedraw(() => created(node));
  return { id, content: { tag, isSvg, attributes: {}, children: null }, node, children: [] };
}

/** @type {(drawn: Drawn, content: VNode | string) => Drawn} */
function update(drawn, content) {
  const before = drawn.content;
  if (content === before) return drawn;
  drawn.content = content;
  if (typeof content === "string" || typeof before === "string") {
    drawn.node.data = content;
    return drawn;
  }
  const [old, now] = [before.attributes, content.attributes];
  for (const name in old) if (!(name in now)) setAttribute(drawn, name, null);
  for (const name in now) if (now[name] !== old[name]) setAttribute(drawn, name, now[name]);
  drawn.children = patchChildren(drawn.node, drawn.children, content.children);
  if (CONTROLS.has(content.tag)) setControl(drawn, old, now);
  return drawn;
}

/** @type {(drawn: Drawn, name: string, value: any) => void} */
function setAttribute(drawn, name, value) {
  const { node } = drawn;
  if (name === "created" || name === "checked") return;
  if (name === "value" && CONTROLS.has(node.localName)) return;
  if (name === "key") setAttribute(drawn, "data-key", value);
  else if (name === "motion") {
    drawn.animation?.cancel();
    drawn.animation = value && node.animate(value.keyframes, value.options);
  } else if (name.startsWith("on")) {
    drawn.listener ??= (event) => handle(drawn, event);
    if (value) node.addEventListener(name.slice(2), drawn.listener);
    else node.removeEventListener(name.slice(2), drawn.listener);
  } else if (name.startsWith("--")) node.style.setProperty(name, String(value ?? ""));
  else if (typeof value === "boolean" && !name.startsWith("aria-"))
    node.toggleAttribute(name, value);
  else if (value == null) node.removeAttribute(name);
  else node.setAttribute(name, value);
}

/** @type {(drawn: Drawn, event: Event) => void} Call the newest view's handler. */
function handle(drawn, event) {
  drawn.wasChosen ||= event.type === "change" && drawn.node.localName === "select";
  const handler = /** @type {any} */ (drawn.content).attributes[`on${event.type}`];
  const result = handler(event);
  redraw();
  if (result instanceof Promise) void result.finally(redraw);
}

/**
 * Make a control show the state. What the user is in the middle of typing or choosing is left
 * alone, unless the state's own value has changed.
 * @type {(drawn: Drawn, old: Attributes, now: Attributes) => void}
 */
function setControl(drawn, old, now) {
  const { node } = drawn;
  const isInUse = node === document.activeElement && !drawn.wasChosen && now.value === old.value;
  drawn.wasChosen = false;
  if ("checked" in now) node.checked = now.checked;
  if (now.value != null && !isInUse && node.value !== String(now.value)) node.value = now.value;
}

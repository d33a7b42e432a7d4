/** Line icons on a 24-unit grid, in the colour of the text around them. */

import { button, svg } from "./elements.js";

/** @import { Attributes, VNode } from "./elements.js" */

const PATHS = {
  back: "M15 5l-7 7 7 7",
  check: "M4 13l5 5L20 6",
  close: "M6 6l12 12M18 6L6 18",
  card: "M5 3h14v18H5zM5 9h14M8 13h8m-8 4h5",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  download: "M12 4v11m-5-4l5 5 5-5M5 20h14",
  first: "M18 5l-7 7 7 7M6 5v14",
  fit: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  flag: "M6 21V4h12l-3 4 3 4H6",
  hint: "M9 17v-2a6 6 0 1 1 6 0v2zm1 4h4",
  info: "M12 3a9 9 0 1 0 .01 0M12 11v6m0-9.5v.01",
  last: "M6 5l7 7-7 7M18 5v14",
  link: "M9 15l6-6m-5-2l2-2a5 5 0 0 1 7 7l-2 2m-3 3l-2 2a5 5 0 0 1-7-7l2-2",
  log: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3",
  minus: "M5 12h14",
  more: "M4 7h16M4 12h16M4 17h16",
  next: "M9 5l7 7-7 7",
  pause: "M8 5v14m8-14v14",
  play: "M7 4l13 8-13 8z",
  plus: "M5 12h14M12 5v14",
  ruler: "M3 16L16 3l5 5L8 21zm5-5l2 2m2-6l2 2",
  target: "M12 4a8 8 0 1 0 .01 0M12 9a3 3 0 1 0 .01 0",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5",
  undo: "M8 5l-4 4 4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  warning: "M12 4l9 16H3zM12 10v4m0 3v.01",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: PATHS[name] }),
  );
}

/** @type {(name: IconName, label: string, onclick: () => unknown, attributes?: Attributes) => VNode} */
export const iconButton = (name, label, onclick, attributes) =>
  button(icon(name), onclick, { "aria-label": label, title: label, ...attributes });

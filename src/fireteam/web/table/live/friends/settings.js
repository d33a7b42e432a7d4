/** This player's name and her choice about notifications. Every page loads this. */

import { readStored, writeStored } from "../../../lib/storage.js";
import { checkbox, field, html, input } from "../../../ui/elements.js";
import { redraw } from "../../../ui/redraw.js";

/** @import { Child, VNode } from "../../../ui/elements.js" */

const NAME_LENGTH = 24;

/** Fires `change` when the player edits her name. */
export const nameEdits = new EventTarget();

export const ownName = () => readStored("name", "").trim();

/** @param {string} name */
function editName(name) {
  writeStored("name", name);
  nameEdits.dispatchEvent(new Event("change"));
}

/** @type {(help?: string) => VNode} */
export function nameField(help) {
  const box = input(readStored("name", ""), editName, {
    maxlength: NAME_LENGTH,
    autocomplete: "nickname",
    placeholder: "Optional",
    dir: "auto",
  });
  return field("Your name", box, help);
}

const hasNotifications = () => isSecureContext && "Notification" in window;

export const mayNotify = () =>
  hasNotifications() && Notification.permission === "granted" && readStored("notify", false);

/** @param {boolean} wanted The browser asks for permission only now, after a press. */
async function chooseNotifications(wanted) {
  writeStored("notify", wanted);
  if (wanted) await Notification.requestPermission();
  redraw();
}

/** @returns {Child} */
export function notificationSwitch() {
  let obstacle = "This browser gives no notifications here. Most need an https address.";
  if (hasNotifications())
    obstacle = Notification.permission === "denied" ? "Your browser's settings block them." : "";
  return html(
    "div",
    {},
    checkbox("Notify me when it is my turn", mayNotify(), chooseNotifications, {
      disabled: !!obstacle,
    }),
    html("small", {}, obstacle || "The game must be open in a tab."),
  );
}

/** @returns {Child} For the Settings dialog. */
export const playerSettings = () => [
  nameField("Everyone at your tables sees it."),
  notificationSwitch(),
];

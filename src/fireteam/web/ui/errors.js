/** Showing why the server refused something. */

import { asRequestError } from "../lib/api.js";
import { toast } from "./dialogs.js";
import { html } from "./elements.js";
import { refusalText } from "./rule-links.js";

/** @import { Child, VNode } from "./elements.js" */

/**
 * Do something that the server may refuse. A refusal is shown, and the result is then undefined.
 * @template Result
 * @param {() => Promise<Result>} work
 */
export async function withErrorToast(work) {
  try {
    return await work();
  } catch (error) {
    toast(refusalText(asRequestError(error)), "error");
  }
}

/** @type {(message: Child) => VNode} Invisible while empty; screen readers read out its changes. */
export const errorNotice = (message) =>
  html("p", { class: "notice error", role: "alert" }, message);

/** The range of the figure, the turret or the ability whose card is showing. */

import { latestOnly } from "../../ui/latest-only.js";
import { outlinedArea } from "./marks.js";

/**
 * @import { Child } from "../../ui/elements.js"
 * @import { StrikeHost } from "./controls.js"
 * @import { Query, View } from "messages/strike-teams"
 */

export class InspectedRange {
  /** @type {{id: string | null, view: View | null}} What was last asked about. */
  #asked = { id: null, view: null };
  /** @type {Child} */
  #area = null;
  #host;
  #ranges;

  /** @param {StrikeHost} host */
  constructor(host) {
    this.#host = host;
    this.#ranges = latestOnly(
      (/** @type {{query: Query, isHostile: boolean}} */ { query }) => host.preview(query),
      (range, { isHostile }) => {
        if (range.kind === "range")
          this.#area = outlinedArea(range.squares, isHostile ? "range hostile" : "range", 0.03);
      },
    );
  }

  /**
   * It asks the engine when its subject changes, and is empty until the answer comes.
   * @type {(id: string | null, view: View) => Child}
   */
  view(id, view) {
    if (id === this.#asked.id && view === this.#asked.view) return this.#area;
    [this.#asked, this.#area] = [{ id, view }, null];
    this.#ranges.cancel();
    const [subject, card = null] = id?.split("/") ?? [];
    const turret = view.markers.find((each) => each.kind === "turret" && id === `@${each.square}`);
    const owner = turret?.figure ?? subject;
    const character = this.#host.scene.characters.find(
      (each) => each.id === owner || each.figures.includes(owner),
    );
    const isHostile = character?.side !== view.status.turn;
    if (character && (this.#host.threats || !isHostile))
      void this.#ranges.ask({ query: { kind: "range", subject, card }, isHostile });
    return null;
  }
}

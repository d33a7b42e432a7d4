/** What the bots are called at the table. */

import { capitalized } from "../ui/elements.js";

/**
 * @import { Catalog } from "messages/server"
 */

/** @typedef {Pick<Catalog, "bots" | "levels">} Bots */

/** Such as "Veteran" or "Level 3". @param {string} bot */
export const botName = (bot) => capitalized(bot).replace(/^Level-/, "Level ");

/** The level that a bot is, under either name. @param {Pick<Bots, "levels">} offered @param {string} bot */
export const levelOf = ({ levels }, bot) =>
  levels.find((each) => each.bot === bot || each.level === bot);

/** Each bot with its label in a menu, such as "Level 6 (Veteran)". @param {Bots} offered */
export function botOptions(offered) {
  return offered.bots.map((bot) => {
    const level = levelOf(offered, bot)?.level;
    if (!level) return [bot, `${botName(bot)} bot`];
    return [bot, level === bot ? botName(bot) : `${botName(level)} (${botName(bot)})`];
  });
}

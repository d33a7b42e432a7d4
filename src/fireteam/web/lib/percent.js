/** A chance in words. It is never rounded to a certainty that it is not. @param {number} chance */
export function percent(chance) {
  if (chance > 0 && chance < 0.005) return "<1%";
  return chance < 1 && chance >= 0.995 ? ">99%" : `${Math.round(chance * 100)}%`;
}

import { t } from "../../kit.js";

/** As much of the losing word as `count` letters spell. */
export const spelled = (form, count) => t(`burro.ui.word.${form}`).slice(0, count);

/** A seat's letters, as the props of its `Seat`. A match of one hand keeps no score. */
export function lettersOf({ view, options }, seat) {
  const keepsScore = options.letters > 1 && view.scores[seat] > 0;
  return { badge: keepsScore ? spelled(view.form, view.scores[seat]) : null };
}

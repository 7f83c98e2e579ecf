import { t, useGame } from "../../kit.js";

/** The two sides, with the viewer's own first. */
export const ownSideFirst = ({ seat }) => (seat % 2 ? [1, 0] : [0, 1]);

/** A lone player's name, "Nosotros" or "Ellos", or for whoever watches, the first seat's team. */
export function sideName(side, { seat, names }) {
  if (names.length === 2) return names[side];
  if (seat === null) return t("truco.ui.team_of", { seat: side });
  return t(seat % 2 === side ? "truco.ui.us" : "truco.ui.them");
}

export function TantoLine({ tanto }) {
  const who = sideName(tanto.side, useGame());
  return t("truco.ui.tanto_to", { what: t(`truco.ui.${tanto.kind}`), who, points: tanto.points });
}

/** How a hand ended, in a line. */
export function summary(result, game) {
  const side = result.side ?? result.tanto.side;
  const facts = { seat: result.ended_by, who: sideName(side, game), tanto: result.tanto?.kind };
  return t(`truco.ui.ending.${result.ending}`, facts);
}

import { list, number, signed, t } from "../lib/words.js";

/** Where a kind of sheet has its name and options in the catalogue. */
export const partOf = (game) => (game === "plain" ? "notebook.plain" : game);

export const sheetName = (game) => t(`${partOf(game)}.name`);

export const spoken = (phrase) => t(phrase.key, phrase.params);

/** Who is in each column: one name, or a team. */
export const members = ({ names, sides, totals }) =>
  totals.map((_, column) => names.filter((_name, seat) => sides[seat] === column));

export const columnNames = (sheet) => members(sheet).map(list);

/** A score as the sheet writes it. */
export function written(sheet, points) {
  if (points === null) return "–";
  return (sheet.filled_by === "events" ? signed : number)(points).replace("-", "−");
}

export const total = (points) => number(points).replace("-", "−");

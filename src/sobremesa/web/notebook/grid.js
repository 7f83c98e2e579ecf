import { classes, html, useEffect, useRef } from "../lib/preact.js";
import { t } from "../lib/words.js";
import { columnNames, members, spoken, total, written } from "./words.js";

const isCorrected = (cell) => Boolean(cell?.earlier.length);

function Written({ sheet, round, cell }) {
  if (!cell) return null;
  return html`
    ${isCorrected(cell) && html`<s><span class="spoken">${t("notebook.was")} </span>${written(sheet, cell.earlier.at(-1)[0])}</s> `}
    ${cell.points !== null && html`<span class="points">${written(sheet, cell.points)}</span>`}
    ${cell.marked && round.mark && html`<span role="img" aria-label=${t(`notebook.mark.${round.mark}`)}>✓</span>`}`;
}

/** Keeps the cell that comes next in view, without moving the page. */
function useFollowing({ number, current, next, rounds, filled_by }) {
  const box = useRef(/** @type {any} */ (null));
  useEffect(() => {
    const row =
      box.current.querySelector("[aria-current]") ??
      box.current.querySelector("tbody tr:last-child");
    const cell = row.cells[(next ?? 0) + 1];
    box.current.scrollTo({
      top: filled_by === "boxes" ? undefined : row.offsetTop - box.current.clientHeight / 2,
      left: cell.offsetLeft - box.current.clientWidth / 2,
    });
  }, [number, current, next, rounds.length]);
  return box;
}

/** The sheet itself. With `onPick`, each cell is a button. */
export function Grid({ sheet, onPick }) {
  const box = useFollowing(sheet);
  const names = columnNames(sheet);
  const leads = (column) => sheet.places[column] === 1 && sheet.places.some((place) => place > 1);

  const heads = members(sheet).map(
    (
      team,
      column,
    ) => html`<th scope="col" class=${classes(sheet.filled_by === "boxes" && column === sheet.next && "next")}>
      ${team.map((name) => html`<span class="clipped">${name}</span>`)}
    </th>`,
  );

  function line(round, index) {
    const label = spoken(round.label);
    const cells = round.cells.map((cell, column) => {
      const score = html`<${Written} sheet=${sheet} round=${round} cell=${cell} />`;
      if (!onPick || !(round.counts || cell)) return html`<td>${score}</td>`;
      return html`<td>
        <button type="button" data-cell=${`${index}-${column}`} onClick=${() => onPick(index, column)}>
          <span class="spoken">${label}, ${names[column]}: </span>${score}
        </button>
      </td>`;
    });
    const current = index === sheet.current && sheet.filled_by !== "boxes";
    return html`<tr class=${classes(!round.counts && "spare")} aria-current=${current ? "true" : null}>
      <th scope="row">${label}</th>${cells}
    </tr>`;
  }

  const totals = sheet.totals.map(
    (points, column) => html`<td>
      ${leads(column) && html`<span class="star" role="img" aria-label=${t("notebook.leads")}>★</span>`}
      <span class="points">${total(points)}</span>
      ${sheet.captions[column] && html`<small>${spoken(sheet.captions[column])}</small>`}
    </td>`,
  );
  return html`<div class=${`score-sheet grid ${sheet.filled_by}`} ref=${box} role="group" aria-label=${t("table.scores")} tabindex="0">
    <table>
      <thead><tr><td></td>${heads}</tr></thead>
      <tbody>${sheet.rounds.map(line)}</tbody>
      <tfoot><tr><th scope="row">${t(`notebook.unit.${sheet.unit}`)}</th>${totals}</tr></tfoot>
    </table>
  </div>`;
}

import { html, range, useEffect, useRef, useState } from "../lib/preact.js";
import { has, t } from "../lib/words.js";
import { Button } from "../pieces/button.js";
import { Switch } from "../pieces/form.js";
import { Sheet, toast } from "../pieces/sheet.js";
import { useRoom } from "../room/context.js";
import { Counter } from "./counter.js";
import { columnNames, spoken, written } from "./words.js";

const hasScore = (cell) => (cell?.points ?? null) !== null;

/** A cell as it stood when it was opened. Its `version` lets the server notice a clash. */
function draftOf(sheet, round, column) {
  const cell = sheet.rounds[round].cells[column];
  return {
    name: sheet.names[sheet.sides.indexOf(column)],
    version: cell?.version ?? 0,
    text: String(cell?.points ?? ""),
    marked: cell?.marked ?? false,
    taps: {},
    isNew: !hasScore(cell),
    problem: /** @type {any} */ (null),
  };
}

/** What the server makes of the taps so far, or null if there are none. */
function useCount(sheet, round, { taps, marked }) {
  const { ask } = useRoom();
  const [reply, setReply] = useState(/** @type {any} */ ({}));
  const tapping = Object.values(taps).some((tapped) => tapped.length);
  useEffect(() => {
    if (tapping) ask("count", { sheet: sheet.number, round, taps, marked }).then(setReply);
    else setReply({});
  }, [taps, marked, sheet.options]);
  return tapping ? reply : null;
}

/** The next cell of the round that has no score. */
function nextBlank(cells, column) {
  const onward = range(cells.length - 1).map((step) => (column + step + 1) % cells.length);
  return onward.find((other) => !hasScore(cells[other]));
}

function History({ sheet, cell }) {
  if (!cell) return null;
  const steps = [...cell.earlier, [cell.points, cell.by]];
  const told = steps.map(([points, by]) => `${written(sheet, points)} (${by})`);
  return html`<p class="aside">${t("notebook.entry.history", { steps: told.join(" → ") })}</p>`;
}

/** Writes one cell, and moves on through the rest of its round. */
export function Entry({ sheet, round, column: first, onClose }) {
  const { ask } = useRoom();
  const [draft, setDraft] = useState(() => draftOf(sheet, round, first));
  const [busy, setBusy] = useState(false);
  const box = useRef(/** @type {any} */ (null));
  const form = useRef(null);
  const latest = useRef(sheet);
  latest.current = sheet;
  const count = useCount(sheet, round, draft);
  const column = sheet.sides[sheet.names.indexOf(draft.name)] ?? 0;
  const { label, cells, choices, mark, counts } = sheet.rounds[round];
  const edit = (changes) => setDraft((old) => ({ ...old, problem: null, ...changes }));
  const following =
    draft.isNew && sheet.filled_by === "rounds" ? nextBlank(cells, column) : undefined;
  useEffect(() => box.current?.matches(":focus") && box.current.select(), [draft.name]);

  async function write(what) {
    if (busy) return;
    setBusy(true);
    const { name, version, marked } = draft;
    const { error } = await ask("write", {
      sheet: sheet.number,
      round,
      name,
      version,
      marked,
      ...what,
    });
    // The reply comes with the new sheet, which is drawn a moment later.
    await new Promise((drawn) => setTimeout(drawn));
    setBusy(false);
    const now = latest.current.rounds[round]?.cells;
    if (error && !form.current) {
      return toast(t("notebook.entry.lost", { name, why: spoken(error) }));
    }
    if (error) {
      // Now that the clash has been told, writing again overrules it.
      const seen = error.code === "written_meanwhile" ? now?.[column]?.version : version;
      return edit({ problem: error, version: seen });
    }
    if (!form.current) return;
    const next = now && following !== undefined ? nextBlank(now, column) : undefined;
    if (next === undefined) onClose();
    else setDraft(draftOf(latest.current, round, next));
  }

  function submit(event) {
    event.preventDefault();
    write(count ? { taps: draft.taps } : { text: draft.text });
  }
  const turnSign = () =>
    edit({ text: /^\s*[-−]/.test(shown) ? shown.replace(/[-−]/, "") : `-${shown}`, taps: {} });
  const keepKeyboard = (event) => event.preventDefault();
  const choice = (points) => {
    const meaning = `notebook.choice.${sheet.unit}.${points}`;
    return html`<${Button} data-choice=${points} disabled=${busy} onClick=${() => write({ text: String(points) })}>
      ${has(meaning) ? t(meaning) : written(sheet, points)}
    <//>`;
  };

  const shown = count ? String(count.result?.points ?? "") : draft.text;
  const told = draft.problem ?? count?.error ?? count?.result?.remark;
  const typed = counts && sheet.filled_by !== "events";
  const wentOut = typed && choices.length === 1; // the one usual score is the winner's zero
  const marked = count?.result?.marked ?? draft.marked;
  const buttons = [
    hasScore(cells[column]) &&
      !draft.isNew &&
      html`<${Button} icon="trash-2" disabled=${busy} onClick=${() => write({})}>${t("notebook.entry.erase")}<//>`,
    typed &&
      html`<${Button} kind="primary" type="submit" form="entry" onMouseDown=${keepKeyboard}>
        ${t(following === undefined ? "notebook.entry.write" : "notebook.entry.write_and_on")}
      <//>`,
  ].filter(Boolean);
  const title = html`<span class="clipped">${columnNames(sheet)[column]}</span>
    <small class="aside">${spoken(label)}</small>`;

  return html`<${Sheet} class="entry" title=${title} onClose=${onClose} footer=${buttons.length > 0 && buttons}>
    <form ref=${form} id="entry" class="column" onSubmit=${submit}>
      ${
        typed &&
        html`<div class="typed">
          <input ref=${box} type="text" inputmode="numeric" enterkeyhint="next" autocomplete="off"
            aria-label=${t("notebook.entry.points")} placeholder=${t("notebook.entry.points")}
            autofocus=${!sheet.trays.length && !choices.length} value=${shown}
            aria-invalid=${Boolean(draft.problem)} onFocus=${({ target }) => target.select()}
            onInput=${({ target }) => edit({ text: target.value, taps: {} })} />
          ${
            sheet.signed &&
            html`<${Button} aria-label=${t("notebook.entry.sign")} onMouseDown=${keepKeyboard} onClick=${turnSign}>±<//>`
          }
          ${wentOut && html`<${Button} data-choice="0" disabled=${busy} onClick=${() => write({ text: "0" })}>${t("notebook.entry.went_out")}<//>`}
        </div>`
      }
      <p class=${draft.problem ? "told problem" : "told"} role="status">${told && spoken(told)}</p>
      ${choices.length > 0 && !wentOut && html`<div class=${typed ? "segments" : "column"}>${choices.map(choice)}</div>`}
      ${
        mark &&
        html`<${Switch} label=${t(`notebook.mark.${mark}`)} value=${marked}
          disabled=${Boolean(count) && marked !== draft.marked} onChange=${(on) => edit({ marked: on })} />`
      }
      <${History} sheet=${sheet} cell=${cells[column]} />
    </form>
    ${
      typed &&
      sheet.trays.length > 0 &&
      html`<${Counter} key=${draft.name} trays=${sheet.trays} taps=${draft.taps}
        onChange=${(taps) => edit({ taps, text: "" })} />`
    }
  <//>`;
}

import { Cover, shelved } from "../front/cover.js";
import { server, useRequest } from "../lib/api.js";
import { html, useRef, useState } from "../lib/preact.js";
import { t } from "../lib/words.js";
import { Loaded } from "../pieces/form.js";
import { Icon } from "../pieces/icon.js";
import { toast } from "../pieces/sheet.js";
import { sheetName } from "./words.js";

const FEWEST_BOXES = 4;

/** Names, and then a tap on the game. With `nameless`, the first name is the writer's own. */
export function NewSheet({ names: usual, nameless = false, onStart }) {
  const answer = useRequest("/api/sheets");
  const [typed, setTyped] = useState(usual);
  const [busy, setBusy] = useState(false);
  const boxes = useRef(/** @type {any} */ (null));
  const names = typed.filter((name) => name?.trim());

  async function start(game) {
    if (!names.length) {
      toast(t("notebook.new.names_first"));
      return boxes.current.querySelector("input").focus();
    }
    setBusy(true);
    await onStart(game, names);
    setBusy(false);
  }

  function box(_, place) {
    const label = t(nameless && !place ? "room.your_name" : "notebook.new.name", { n: place + 1 });
    const onward = ({ key, target }) => key === "Enter" && target.nextElementSibling?.focus();
    return html`<input key=${place} type="text" aria-label=${label} placeholder=${label}
      autocomplete="off" autocapitalize="words" enterkeyhint="next" maxlength=${server.limits.name}
      value=${typed[place] ?? ""} onKeyDown=${onward}
      onInput=${({ target }) => setTyped((old) => Object.assign([...old], { [place]: target.value }))} />`;
  }

  const tile = (game) => html`<li key=${game}>
    <button type="button" class="game-box" data-sheet=${game} disabled=${busy} onClick=${() => start(game)}>
      ${
        game === "plain"
          ? html`<span class="cover of-paper"><${Icon} name="notebook-pen" /></span>`
          : html`<${Cover} game=${game} />`
      }
      <b class="name">${sheetName(game)}</b>
    </button>
  </li>`;

  function form(kinds) {
    // There is always an empty box after the last name.
    const wanted = Math.max(FEWEST_BOXES, typed.findLastIndex((name) => name?.trim()) + 2);
    const length = Math.min(wanted, kinds.plain.seats.at(-1));
    return html`
      <section class="column">
        <h2>${t("notebook.new.who")}</h2>
        <p class="aside">${t("notebook.new.order")}</p>
        <div class="names" ref=${boxes}>${Array.from({ length }, box)}</div>
      </section>
      <section class="column">
        <h2>${t("room.front.what_game")}</h2>
        <ul class="sheet-kinds">${shelved(Object.keys(kinds)).map(tile)}</ul>
      </section>`;
  }
  return html`<${Loaded} answer=${answer}>${form}<//>`;
}

import { useTitle } from "../lib/navigation.js";
import { classes, html, useEffect, useState } from "../lib/preact.js";
import { number, setScene, t } from "../lib/words.js";
import { verdict } from "../match/ending.js";
import { Button, IconButton } from "../pieces/button.js";
import { Icon } from "../pieces/icon.js";
import { Sheet } from "../pieces/sheet.js";
import { useRoom } from "../room/context.js";
import { Invitation } from "../room/invitation.js";
import { TopBar } from "../room/top-bar.js";
import { Entry } from "./entry.js";
import { Grid } from "./grid.js";
import { NewSheet } from "./new-sheet.js";
import { Spreadsheet } from "./past-sheets.js";
import { Chart, Places } from "./race.js";
import { Settings } from "./settings.js";
import { columnNames, sheetName, spoken } from "./words.js";

/** What the table should know now: this round and its dealer, or who has won. */
function Banner({ sheet }) {
  const round = sheet.filled_by === "boxes" ? null : sheet.rounds[sheet.current];
  const terms = [
    round?.title && spoken(round.title),
    spoken(sheet.goal),
    sheet.stake > 0 && t("notebook.stake", { stake: number(sheet.stake) }),
  ];
  const dealer = round?.dealer ?? null;
  const notes = [
    ...(dealer === null ? [] : [t("notebook.note.deals", { seat: dealer })]),
    ...sheet.notes.map(spoken),
  ];
  const over = sheet.winners.length > 0;
  const shared = sheet.places.filter((place) => place === 1).length > 1;
  const result = shared ? t("notebook.tie", { seats: sheet.winners }) : verdict(sheet);
  return html`<section class=${classes("banner", over && "over")} aria-live="polite">
    <h2>${over ? [html`<${Icon} name="trophy" /> `, result] : round ? spoken(round.label) : notes.shift()}</h2>
    ${notes.length > 0 && html`<p>${notes.join(" · ")}</p>`}
    <p class="aside">${terms.filter(Boolean).join(" · ")}</p>
  </section>`;
}

function Footer({ sheet, onPick }) {
  const { send, open } = useRoom();
  const { game, names, options, stake, current, next } = sheet;
  if (sheet.winners.length) {
    return html`<footer><div class="pair">
      <${Button} icon="coins" onClick=${() => open("ledger")}>${t("room.ledger.title")}<//>
      <${Button} kind="primary" onClick=${() => send("new_sheet", { game, names, options, stake })}>
        ${t("room.ending.again")}
      <//>
    </div></footer>`;
  }
  return html`<footer>
    ${
      sheet.filled_by === "rounds"
        ? html`<${Button} kind="primary" icon="pencil" onClick=${() => onPick(current, next)}>
            <span class="clipped">${t("notebook.write_for", { name: columnNames(sheet)[next] })}</span>
          <//>`
        : html`<p class="aside">${t(`notebook.how.${sheet.filled_by}`)}</p>`
    }
  </footer>`;
}

function Start({ names, onStarted = () => {} }) {
  const { send, showNotebook } = useRoom();
  async function start(game, chosen) {
    if ((await send("new_sheet", { game, names: chosen })).error) return;
    showNotebook(true);
    onStarted();
  }
  return html`<${NewSheet} names=${names} onStart=${start} />`;
}

function Tools({ sheet, onOpen }) {
  const { open, send } = useRoom();
  return html`<div class="tools">
    <${Button} class="slim" icon="plus" onClick=${() => onOpen("new")}>${t("notebook.new.title")}<//>
    <${Button} class="slim" icon="history" onClick=${() => open("history")}>${t("room.history.title")}<//>
    <${Spreadsheet} sheet=${sheet} />
    <${Button} class="slim" icon="table" onClick=${() => send("open_sheet", { sheet: null })}>
      ${t("notebook.put_away")}
    <//>
  </div>`;
}

function OpenSheet({ sheet }) {
  const { centre, open } = useRoom();
  const [picked, pick] = useState(/** @type {any} */ (null));
  const [dialog, show] = useState("");
  const onPick = centre ? null : (round, column) => pick({ round, column });
  const close = () => show("");
  const byEvents = sheet.filled_by === "events";
  const tapCup = onPick && sheet.current !== null && ((column) => onPick(sheet.current, column));
  const begun = sheet.race.length > 1;
  const isOnSheet = picked?.round < sheet.rounds.length; // a correction can take a round away
  useEffect(() => {
    if (picked && !isOnSheet) pick(null);
  }, [isOnSheet]);
  setScene(sheet.names, "english");

  return html`<div class=${classes("page", "notebook", centre && "centre")}>
    <${TopBar} title=${sheetName(sheet.game)} game=${sheet.game !== "plain" && sheet.game}>
      ${
        !centre &&
        html`<${IconButton} icon="share-2" label=${t("notebook.share")} onClick=${() => open("invite")} />
          <${IconButton} icon="settings-2" label=${t("notebook.settings.title")} onClick=${() => show("settings")} />`
      }
    <//>
    <main>
      <div class="column">
        <${Banner} sheet=${sheet} />
        ${byEvents && html`<${Places} sheet=${sheet} onPick=${tapCup} />`}
        <${Grid} sheet=${sheet} onPick=${onPick} />
      </div>
      <div class="column">
        <section class="panel">
          <h2>${t("notebook.race")}</h2>
          ${begun ? html`<${Chart} sheet=${sheet} />` : html`<p class="aside">${t("notebook.race_later")}</p>`}
          ${begun && !byEvents && html`<${Places} sheet=${sheet} />`}
        </section>
        ${centre ? html`<${Invitation} bare />` : html`<${Tools} sheet=${sheet} onOpen=${show} />`}
      </div>
    </main>
    ${!centre && html`<${Footer} sheet=${sheet} onPick=${onPick} />`}
    ${isOnSheet && html`<${Entry} sheet=${sheet} ...${picked} onClose=${() => pick(null)} />`}
    ${
      dialog === "settings" &&
      html`<${Sheet} title=${t("notebook.settings.title")} onClose=${close}>
        <${Settings} sheet=${sheet} onDone=${close} />
      <//>`
    }
    ${
      dialog === "new" &&
      html`<${Sheet} title=${t("notebook.new.title")} onClose=${close}>
        <${Start} names=${sheet.names} onStarted=${close} />
      <//>`
    }
  </div>`;
}

/** The room's notebook, at its open sheet or ready for a new one. */
export function OpenNotebook() {
  const { room, notebook } = useRoom();
  const { sheet } = notebook;
  useTitle(sheet && sheetName(sheet.game), t("notebook.name"));
  if (sheet) return html`<${OpenSheet} key=${sheet.number} sheet=${sheet} />`;
  const people = room.people.filter(({ bot }) => !bot).map(({ name }) => name);
  return html`<div class="page">
    <${TopBar} title=${t("room.menu.notebook")} />
    <main class="new-sheet"><${Start} names=${people} /></main>
  </div>`;
}

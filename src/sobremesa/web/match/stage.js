import { html, render, useErrorBoundary } from "../lib/preact.js";
import { ActionBar, MoveButton } from "../pieces/button.js";
import { Card } from "../pieces/card.js";
import { flyBetween, Motion } from "../pieces/motion.js";
import { SlapPad } from "../pieces/slap-pad.js";
import { Table } from "../pieces/table.js";
import { moveLabel, narration } from "./game-module.js";

/** The table of a game that has no screen of its own: what happened, and a button a move. */
function PlainTable({ module, game }) {
  const buttons = game.legal.map(
    (move) => html`<${MoveButton} move=${move}>${moveLabel(module, move, game)}<//>`,
  );
  const actions = game.race
    ? html`<${SlapPad} />`
    : html`<div class="plain-moves"><${ActionBar}>${buttons}<//></div>`;
  return html`<${Table} actions=${actions}>
    ${narration(module, game.events, game, 5).map((line) => html`<p>${line}</p>`)}
  <//>`;
}

function flyHiddenCards(module, game) {
  const flights = game.fresh.flatMap((event) => module.flights?.(event, game) ?? []);
  flights.forEach(({ card, from, to }, index) => {
    const holder = document.createElement("div");
    render(html`<${Card} card=${card} />`, holder);
    flyBetween(holder.firstChild, from, to, index);
  });
}

/** A game's table, with its pieces moving whenever `beat` changes. */
export function Stage({ module, game, beat, still = false }) {
  // A fault in a game's screen must not end the match.
  const [fault] = useErrorBoundary((error) => console.error(error));
  const mover = game.fresh.findLast((event) => event.type === "move")?.seat;
  const table =
    module.GameTable && !fault
      ? html`<${module.GameTable} ...${game} />`
      : html`<${PlainTable} module=${fault ? {} : module} game=${game} />`;
  return html`<${Motion} beat=${beat} still=${still} onMove=${() => flyHiddenCards(module, game)}
    mover=${mover === game.seat ? null : `seat-${mover}`}>${table}<//>`;
}

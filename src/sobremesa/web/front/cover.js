import { classes, html } from "../lib/preact.js";
import { has, t } from "../lib/words.js";
import { Card } from "../pieces/card.js";
import { Cup, Die } from "../pieces/dice.js";

/**
 * How each game shows on the shelf: its `cards`, `spanish` cards or `dice`, the `players` that suit
 * a quick match, and another game that people mean by its name. A game not listed gets the default.
 */
const COVERS = {
  carioca: { cards: "7h 7s *", players: 3 },
  dudo: { dice: "1 5", cup: true },
  truco: { spanish: "7o 1b 1e", players: 2 },
  brisca: { spanish: "3c 12c 1c" },
  escoba: { spanish: "3e 5b 7o", players: 2 },
  cacho: { dice: "4 4 4", players: 2, alsoMeans: "dudo" },
  rummy: { cards: "9c 9d 9s", players: 3 },
  nervioso: { cards: "As 2h 3c" },
  "poto-sucio": { cards: "4d * 4s" },
  burro: { spanish: "11b 11o 11c" },
  350: { dice: "1 5 1", players: 3 },
  monte: { spanish: "5c 10o", players: 3 },
  blackjack: { cards: "As Th", players: 3 },
  holdem: { cards: "Ac Ad" },
  craps: { dice: "3 4", players: 2 },
};
const PLAIN = { cards: "As 2h 3c" };

export const coverOf = (game) => COVERS[game] ?? PLAIN;

/** The given games, the best known first. */
export function shelved(games) {
  const order = ["dudo", ...Object.keys(COVERS).filter((id) => id !== "350"), "350"];
  return [...new Set([...order, ...games])].filter((id) => games.includes(id));
}

export function Cover({ game }) {
  const { cards, spanish, dice, cup } = coverOf(game);
  const deck = spanish ? "spanish" : "english";
  const draw = (item) =>
    dice
      ? html`<${Die} face=${Number(item)} />`
      : html`<${Card} card=${item} deck=${deck} still />`;
  return html`<span class=${classes("cover", dice ? "of-dice" : `of-${deck}`)} aria-hidden="true">
    ${cup && html`<${Cup} />`}${(cards ?? spanish ?? dice).split(" ").map(draw)}
  </span>`;
}

/** A game in a few short steps: the lines of `ID.ui.intro`. */
export function Intro({ game }) {
  if (!has(`${game}.ui.intro`)) return html`<p>${t(`${game}.tagline`)}</p>`;
  const steps = t(`${game}.ui.intro`).split("\n");
  return html`<ol class="intro">${steps.map((step) => html`<li>${step}</li>`)}</ol>`;
}

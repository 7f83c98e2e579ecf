import { classes, html } from "../lib/preact.js";
import { Delta } from "./chips.js";
import { useGame } from "./context.js";

/** A result's `story`, and then its figures: below it, or beside it on a phone on its side. */
export function Halves({ story, class: extra = "", children }) {
  return html`<div class=${classes("halves", extra)}><div>${story}</div><div>${children}</div></div>`;
}

/** What a seat won or lost, as a row of a list. `words` and `children` say how. */
export function Payout({ seat, words, amount, marked, children }) {
  const { names } = useGame();
  return html`<li class=${classes("payout", marked && "marked")}>
    <span class="who"><b class="clipped">${names[seat]}</b>${words}</span>
    ${children}
    <${Delta} amount=${amount} />
  </li>`;
}

/** `seats` with the player's own at the head, where it is seen without scrolling. */
export const ownFirst = (seats, own) =>
  seats.toSorted((a, b) => Number(b === own) - Number(a === own));

import { Card, Cards, classes, Delta, html, number, t } from "../../kit.js";

const TURN_MS = 380; // between the dealer's cards

const after = (turns) => ({ "--wait": `${turns * TURN_MS}ms` });

export function dealerWords({ natural, total }) {
  const fate = natural ? "natural" : total > 21 ? "busts" : "has";
  return t(`blackjack.ui.dealer_${fate}`, { total });
}

function verdict(change) {
  const fate = change > 0 ? "win" : change < 0 ? "lose" : "draw";
  return t(`blackjack.ui.you_${fate}`, { amount: number(Math.abs(change)) });
}

/** The dealer's cards turn up one by one, and then each hand is paid, the player's own first. */
export function Result({ result, names, seat: own }) {
  const { dealer, hands, insurance, changes } = result;
  const seats = hands.flatMap((held, seat) => (held.length ? seat : []));
  seats.sort((a, b) => Number(b === own) - Number(a === own));
  const row = (seat, cards, words, change) => html`<li class=${classes(seat === own && "own")}>
    <span class="who"><b class="clipped">${names[seat]}</b>${words}</span>
    ${cards && html`<${Cards} cards=${cards} size=${seat === own ? "sm" : "xs"} overlap still />`}
    <${Delta} amount=${change} />
  </li>`;
  const rows = (seat) => [
    ...hands[seat].map(({ cards, outcome, total, change }) =>
      row(
        seat,
        cards,
        t(`blackjack.ui.outcome.${outcome}`, { total, dealer: dealer.total }),
        change,
      ),
    ),
    insurance[seat] !== 0 && row(seat, null, t("blackjack.ui.insured"), insurance[seat]),
  ];
  return html`<div class="blackjack-result">
    <span class="cards dealt" role="group" aria-label=${t("blackjack.ui.dealer")}>
      ${dealer.cards.map((card, at) => html`<${Card} card=${card} class="later" style=${after(at)} still />`)}
    </span>
    <div class="later" style=${after(dealer.cards.length - 1)}>
      <p>${dealerWords(dealer)}</p>
      ${seats.includes(own) && html`<p class="headline">${verdict(changes[own])}</p>`}
      <ul>${seats.map(rows)}</ul>
    </div>
  </div>`;
}

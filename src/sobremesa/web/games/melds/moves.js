// Reading the moves that the server lists, and putting moves into words.
import { Cards, html, rich, t } from "../../kit.js";

/** The melds of a `bajar`, each a list of cards. */
export const meldsOf = (move) =>
  move
    .slice("bajar ".length)
    .split(" / ")
    .map((meld) => meld.split(" "));

export const layDownOf = (melds) => `bajar ${melds.map((cards) => cards.join(" ")).join(" / ")}`;

export const suggestions = (legal) => legal.filter((move) => move.startsWith("bajar")).map(meldsOf);

/** The listed ways of adding a card to a meld on the table. */
export function placements(legal) {
  return legal.flatMap((move) => {
    const [verb, card, target, end] = move.split(" ");
    const isOne = verb === "descargar" || verb === "cambiar";
    return isOne ? { move, verb, card, target: Number(target), end } : [];
  });
}

export function moveLabel(move) {
  const [verb, card, , end] = move.split(" ");
  if (verb !== "bajar") return rich(`melds.move.${end ?? verb}`, { card });
  const draw = (cards) => html`<${Cards} cards=${cards} size="xs" overlap still />`;
  return html`<span class="row">${t("melds.move.bajar")}${meldsOf(move).map(draw)}</span>`;
}

export function narrate(event, game) {
  if (event.type === "result") return outcome(event.result);
  if (event.type !== "move") return undefined;
  const [verb, card] = event.move.split(" ");
  // Whoever draws is told which card came, by an event of its own.
  if (verb === "pozo" || (verb === "mazo" && event.seat === game.seat)) return null;
  const count = verb === "bajar" ? meldsOf(event.move).length : 1;
  return rich(`melds.did.${verb}`, { seat: event.seat, card, count });
}

export const outcome = ({ out }) =>
  out === null ? t("melds.result.nobody") : t("melds.result.out", { seat: out });

export function speech(event) {
  if (event.type === "took" && event.count > 3) return t("melds.say.pozo");
  return event.move?.startsWith("bajar") ? t("melds.say.down") : null;
}

export function flights(event, game) {
  if (event.seat === game.seat) return [];
  const to = `seat-${event.seat}`;
  if (event.type === "took")
    return event.cards.slice(-6).map((card) => ({ from: "pozo", to, card }));
  return event.move === "mazo" ? [{ from: "stock", to }] : [];
}

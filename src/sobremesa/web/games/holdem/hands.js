import { Cards, html, SheetButton, t } from "../../kit.js";

const EXAMPLES = {
  royal_flush: "As Ks Qs Js Ts",
  straight_flush: "9h 8h 7h 6h 5h",
  four_alike: "Qs Qh Qc Qd 4s",
  full_house: "8s 8h 8c Kd Ks",
  flush: "Kd Jd 8d 5d 2d",
  straight: "Tc 9d 8s 7h 6c",
  three_alike: "7s 7h 7c Kd 2s",
  two_pairs: "Js Jh 4c 4d As",
  pair: "Ts Th Kc 6d 3s",
  high_card: "Ah Jc 8d 5s 2h",
};

export function handName({ kind, ranks: [first, second] }) {
  return t(`holdem.hand.${kind}`, { first, second });
}

/** The order of the hands, a tap away. */
export function Rankings() {
  return html`<${SheetButton} label=${t("holdem.ui.hands")} title=${t("holdem.ui.rankings")} icon="trophy">
    <ol class="holdem-rankings">
      ${Object.entries(EXAMPLES).map(
        ([kind, cards]) => html`<li>
          <b>${t(`holdem.ui.kind.${kind}`)}</b>
          <${Cards} cards=${cards.split(" ")} size="xs" still />
        </li>`,
      )}
    </ol>
  <//>`;
}

import { classes, Dice, html, Icon, t } from "../../kit.js";

/** The hands played so far in this round, with a crown on the one to beat. */
export function Hands({ view, names }) {
  const draw = (hand, seat) => {
    const leads = view.leading.includes(seat);
    return html`<li class=${classes(leads && "leads")}>
      <span class="clipped">
        ${leads && html`<${Icon} name="crown" /><span class="spoken">${t("cacho.ui.leads")}</span>`}
        ${names[seat]}
      </span>
      <${Dice} faces=${hand.dice} size="xs" />
      <span>${t(`cacho.hand.${hand.name}`)}</span>
    </li>`;
  };
  return html`<ul class="hands">${view.hands.map((hand, seat) => hand && draw(hand, seat))}</ul>`;
}

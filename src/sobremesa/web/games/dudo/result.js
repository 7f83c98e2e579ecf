import { Cup, classes, Die, html, t } from "../../kit.js";
import { bidWords } from "./bid.js";

const LIFT_MS = 650;
const COUNTING_MS = 1100; // however many dice there are to count

const after = (ms) => ({ "--wait": `${ms}ms` });

/** The cups come up, the dice that count are numbered one by one, and then comes the verdict. */
export function Result({ result, names }) {
  const { call, bid, caller, passer, right, found, seat, change } = result;
  const isPass = call === "paso";
  const counts = (face) => !isPass && (face === bid.face || (result.aces_wild && face === 1));
  const beat = Math.min(220, COUNTING_MS / Math.max(1, found));
  let counted = 0;

  const drawDie = (face) => html`<span class="lifted-die">
    <${Die} face=${face} dim=${!isPass && !counts(face)} marked=${counts(face)} />
    ${
      counts(face) &&
      html`<b class="tag gold waits" aria-hidden="true" style=${after(LIFT_MS + counted * beat)}>
        ${++counted}
      </b>`
    }
  </span>`;
  const cups = result.cups.map(
    (cup, owner) =>
      cup.length > 0 &&
      (!isPass || owner === passer) &&
      html`<li class=${classes(owner === seat && "judged")}>
        <span class="clipped">${names[owner]}</span>
        <span class="under">${cup.map(drawDie)}<${Cup} /></span>
      </li>`,
  );
  const outcome = change < 0 ? "loses" : change > 0 ? "gains" : "keeps";
  const leaving = result.cups.flatMap((cup, owner) =>
    cup.length && !result.dice[owner] ? owner : [],
  );
  return html`<div class=${classes("dudo-result", result.cups.length > 6 && "crowded")}>
    <p>${t(`dudo.ui.called_${call}`, { caller, seat: isPass ? passer : bid.seat, bid: bidWords(bid) })}</p>
    <ul>${cups}</ul>
    <div class="verdict waits" style=${after(LIFT_MS + (isPass ? 0 : found * beat))}>
      <p class="headline">
        ${
          isPass
            ? t(right ? "dudo.ui.false_pass" : "dudo.ui.true_pass")
            : t(found ? "dudo.ui.found" : "dudo.ui.none", { count: found, face: bid.face })
        }
      </p>
      <p>
        ${!isPass && t(`dudo.ui.${call}_${right ? "right" : "wrong"}`)}${" "}
        <b>${t(`dudo.ui.${outcome}`, { seat, count: Math.abs(change) })}</b>
      </p>
      ${result.answered_heckle.map((other) => html`<p>${t("dudo.ui.fined", { seat: other })}</p>`)}
      ${leaving.map((other) => html`<p>${t("dudo.ui.no_dice_left", { seat: other })}</p>`)}
    </div>
  </div>`;
}

import { classes, html, range, useEffect } from "../lib/preact.js";
import { sound } from "../lib/sound.js";
import { list, number, t } from "../lib/words.js";
import { Button } from "../pieces/button.js";
import { useGame } from "../pieces/context.js";
import { Icon } from "../pieces/icon.js";
import { Avatar, TeamSign } from "../pieces/seat.js";
import { Sheet } from "../pieces/sheet.js";
import { useRoom } from "../room/context.js";
import { ReviewButton } from "./coach.js";

/** The seats from first to last. The winners' score tells whether more or less is better. */
function ranked({ scores, winners }) {
  const lowWins = winners.length > 0 && scores[winners[0]] < Math.max(...scores);
  const lost = (seat) => Number(!winners.includes(seat));
  const behind = (a, b) => (lowWins ? scores[a] - scores[b] : scores[b] - scores[a]);
  return range(scores.length).sort((a, b) => lost(a) - lost(b) || behind(a, b));
}

/** Who won, in words; or who lost, where one alone does. */
export function verdict({ winners, names }) {
  if (!winners.length) return t("room.ending.nobody");
  const losers = names.filter((_, seat) => !winners.includes(seat));
  if (losers.length === 1 && winners.length > 1) return t("room.ending.lost", { who: losers[0] });
  const who = list(winners.map((seat) => names[seat]));
  return t("room.ending.won", { count: winners.length, who });
}

export function Ending({ onClose }) {
  const { id, view, seat, players, names, sides } = useGame();
  const { match, isHost, centre, send, open, showLobby, watch } = useRoom();
  const won = view.winners.includes(seat);
  useEffect(() => sound(won || seat === null ? "win" : "lose"), []);

  const rows = ranked(view).map(
    (
      other,
    ) => html`<li class=${classes(view.winners.includes(other) && "winner", other === seat && "own")}>
      <${Avatar} ...${players[other]} /><${TeamSign} sides=${sides} index=${other} />
      <span class="clipped">${names[other]}</span>
      ${view.winners.includes(other) && html`<${Icon} name="trophy" />`}
      <b>${number(view.scores[other])}</b>
    </li>`,
  );
  const footer = isHost
    ? html`
      <${Button} onClick=${() => send("abandon")}>${t("room.ending.other_game")}<//>
      <${Button} kind="primary" autofocus onClick=${() => send("start")}>${t("room.ending.again")}<//>`
    : html`<${Button} onClick=${() => showLobby(true)}>${t("room.menu.lobby")}<//>`;
  return html`<${Sheet} class=${classes("ending", won && "won")} firm onClose=${onClose}
    title=${won ? t("room.ending.you_won") : verdict({ ...view, names })} footer=${!centre && footer}>
    ${won && html`<div class="confetti">${range(14).map(() => html`<i></i>`)}</div>`}
    <p class="aside unit">${t(`${id}.score`)}</p>
    <ol class="people ranking">${rows}</ol>
    ${
      !centre &&
      html`<div class="segments afterwards">
        ${seat !== null && view.is_over && html`<${ReviewButton} number=${match.number} seat=${seat} />`}
        <${Button} class="slim" icon="eye" onClick=${() => watch({ number: match.number, step: 0 })}>
          ${t("room.history.watch")}
        <//>
        <${Button} class="slim" icon="coins" onClick=${() => open("ledger")}>${t("room.ledger.title")}<//>
      </div>`
    }
    ${!isHost && html`<p class="aside">${t("room.ending.host_decides")}</p>`}
  <//>`;
}

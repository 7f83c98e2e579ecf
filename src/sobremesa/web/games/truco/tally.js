import { html, range, TeamSign, t, useGame } from "../../kit.js";
import { ownSideFirst, sideName } from "./words.js";

const A_SQUARE = 5;
const MOST_DRAWN = 30; // a longer game is kept in figures alone

// Four matches make a square and the fifth crosses it: each from its foot to its head.
const STICKS = [
  [3, 21, 3, 4],
  [4, 3, 21, 3],
  [22, 4, 22, 21],
  [21, 22, 4, 22],
  [6, 19, 18.5, 6.5],
];

function Square({ first, room, points, before }) {
  const sticks = STICKS.slice(0, room).map(([x1, y1, x2, y2], index) => {
    const point = first + index;
    const look = point >= points ? "to-come" : point >= before ? "fresh" : "";
    return html`<g class=${look}>
      <line x1=${x1} y1=${y1} x2=${x2} y2=${y2} /><circle cx=${x2} cy=${y2} r="2.3" />
    </g>`;
  });
  return html`<svg viewBox="0 0 25 25">${sticks}</svg>`;
}

/** The matches from point `from` up to `to`. */
function Squares({ from, to, ...score }) {
  const firsts = range(Math.ceil((to - from) / A_SQUARE)).map((each) => from + each * A_SQUARE);
  return html`<span>
    ${firsts.map((first) => html`<${Square} first=${first} room=${to - first} ...${score} />`)}
  </span>`;
}

/** The score in matchsticks: malas, then buenas. Those added since `before` light up. */
export function Tally({ points, target, games, games_to_win, before = points }) {
  const game = useGame();
  const half = Math.ceil(target / 2);
  const draw = (side) => {
    const score = { points: points[side], before: before[side] };
    const stage = points[side] < half ? "malas" : "buenas";
    return html`<li data-side=${side}>
      <span class="who">
        <${TeamSign} sides=${game.sides} index=${side} />
        <span class="clipped">${sideName(side, game)}</span>
        ${
          games[side] > 0 &&
          games_to_win > 1 &&
          html`<span role="img" aria-label=${t("truco.ui.games", { count: games[side] })}>★${games[side]}</span>`
        }
        <b>${points[side]}</b>
        <small>${t("truco.ui.out_of", { target })}</small>
        <span class="spoken">${t(`truco.ui.${stage}`)}</span>
      </span>
      ${
        target <= MOST_DRAWN &&
        html`<span class="sticks" aria-hidden="true">
          <${Squares} from=${0} to=${half} ...${score} /><${Squares} from=${half} to=${target} ...${score} />
        </span>`
      }
    </li>`;
  };
  return html`<ul class="truco-tally" aria-label=${t("truco.score")}>${ownSideFirst(game).map(draw)}</ul>`;
}

import { Component } from "../lib/preact.js";

const FLIGHT = { duration: 380, easing: "cubic-bezier(0.25, 0.8, 0.3, 1)" };
const STAGGER_MS = 45;
const LONGEST_WAIT_MS = 450;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @returns {any[]} */
const onTable = (selector) =>
  [...document.querySelectorAll(`.table ${selector}`)].filter((node) => !node.closest("dialog"));

const placeBox = (name) => onTable(`[data-place="${name}"]`)[0]?.getBoundingClientRect();

const measure = () =>
  new Map(onTable("[data-piece]").map((piece) => [piece, piece.getBoundingClientRect()]));

function offset(from, to) {
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  return `${x}px ${y}px`;
}

/** Flies a copy of `piece`, above the table so that no box that scrolls can clip it. */
function flyCopy(piece, box, keyframes, delay) {
  const copy = piece.cloneNode(true);
  for (const name of ["data-piece", "data-card", "data-place"]) copy.removeAttribute(name);
  copy.classList.add("flying");
  copy.inert = true;
  Object.assign(copy.style, { left: `${box.x}px`, top: `${box.y}px`, width: `${box.width}px` });
  document.body.append(copy);
  const flight = copy.animate(keyframes, { ...FLIGHT, delay, fill: "both" });
  flight.onfinish = () => copy.remove();
}

function arrive(piece, box, origin, delay) {
  const scale = Math.min(1.5, origin.width / box.width, origin.height / box.height);
  flyCopy(piece, box, [{ translate: offset(origin, box), scale, offset: 0 }], delay);
  piece.animate({ opacity: [0, 0] }, FLIGHT.duration + delay);
}

function leave(piece, box, target) {
  flyCopy(piece, box, [{ translate: offset(target, box), scale: 0.4, opacity: 0.2 }], 0);
}

/** Sends a card that neither view shows (a rival's draw) from one place to another. */
export function flyBetween(piece, from, to, index) {
  const [origin, target] = [placeBox(from), placeBox(to)];
  if (!origin || !target) return;
  const box = new DOMRect(target.x + target.width / 2 - 20, target.y, 40, 56);
  const keyframes = [{ translate: offset(origin, box) }, { scale: 0.6, opacity: 0.3 }];
  flyCopy(piece, box, keyframes, Math.min(index * STAGGER_MS * 2, LONGEST_WAIT_MS));
}

function animate(before, mover) {
  const after = measure();
  const gone = [...before.keys()].filter((piece) => !after.has(piece));
  let arrivals = 0;
  for (const [piece, box] of after) {
    const was = before.get(piece);
    if (was) {
      if (Math.hypot(was.x - box.x, was.y - box.y) < 2) continue;
      piece.animate([{ translate: offset(was, box), offset: 0 }], FLIGHT);
      continue;
    }
    const name = piece.dataset.piece;
    const twin = name === "back" ? -1 : gone.findIndex((old) => old.dataset.piece === name);
    const origin =
      twin >= 0 ? before.get(gone.splice(twin, 1)[0]) : placeBox(piece.dataset.from ?? mover);
    if (!origin || !box.width || Math.hypot(origin.x - box.x, origin.y - box.y) < 2) continue;
    arrive(piece, box, origin, twin >= 0 ? 0 : Math.min(arrivals++ * STAGGER_MS, LONGEST_WAIT_MS));
  }
  for (const piece of gone) {
    const target = piece.dataset.to && placeBox(piece.dataset.to);
    if (target) leave(piece, before.get(piece), target);
  }
}

/**
 * Whenever `beat` changes, moves each piece from where it was to where it now is. A piece that was
 * nowhere comes from its `data-from`, or else from `mover`; one that is gone goes to its `data-to`.
 * @extends {Component<any>}
 */
export class Motion extends Component {
  getSnapshotBeforeUpdate({ beat }) {
    const moves = beat !== this.props.beat && !this.props.still;
    return moves && !prefersStillness() && !document.hidden ? measure() : null;
  }

  componentDidUpdate(_props, _state, before) {
    if (!before) return;
    animate(before, this.props.mover);
    this.props.onMove?.();
  }

  render() {
    return this.props.children;
  }
}

import { useLayoutEffect, useRef, useState } from "../lib/preact.js";

const MOST_A_SIDE = 3;
const SEAT_EMS = 4.2; // the narrowest that a seat may be
const SMALLEST = { forSeats: 70, forMiddle: 80 }; // percent
const SHRINK_BY = 5;

/** Whether a column's children are taller than it is. Offsets ignore animations, as scrolling does not. */
function overflows(column) {
  const boxes = [...(column?.children ?? [])].filter((child) => child.offsetHeight);
  const top = Math.min(...boxes.map((box) => box.offsetTop));
  const bottom = Math.max(...boxes.map((box) => box.offsetTop + box.offsetHeight));
  return bottom - top > column?.clientHeight + 1;
}

function hasRoomForTwoMore(row) {
  const em = Number.parseFloat(getComputedStyle(row.firstElementChild).fontSize);
  return (row.children.length + 2) * SEAT_EMS * em <= row.clientWidth;
}

/**
 * Makes the cloth fit its screen: first side seats move to the top, then everything shrinks. It only
 * tightens until the screen or `occasion` changes, so the table does not breathe from move to move.
 */
export function useFit(occasion) {
  const cloth = useRef(/** @type {any} */ (null));
  const roomy = { when: `${innerWidth}x${innerHeight} ${occasion}`, aSide: MOST_A_SIDE, size: 100 };
  const [tightened, tighten] = useState(roomy);
  const fit = tightened.when === roomy.when ? tightened : roomy;

  useLayoutEffect(() => {
    const part = (name) => cloth.current.querySelector(`:scope > .${name}`);
    const crammed = overflows(part("left")) || overflows(part("right"));
    if (crammed && hasRoomForTwoMore(part("across"))) {
      tighten({ ...fit, aSide: part("left").children.length - 1 });
    } else if (
      (crammed && fit.size > SMALLEST.forSeats) ||
      (overflows(part("middle")) && fit.size > SMALLEST.forMiddle)
    ) {
      tighten({ ...fit, size: fit.size - SHRINK_BY });
    }
  });
  return { cloth, ...fit };
}

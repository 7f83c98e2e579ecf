import { classes, html } from "../lib/preact.js";
import { t } from "../lib/words.js";

/** The cells of a three-by-three grid that hold each face's pips. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * One die; a `face` of 0 or null is hidden. With `onClick` it is a button. It tumbles whenever
 * `roll` changes. Dice with the same `piece` name fly from where one was to where the other is.
 */
export function Die({
  face,
  size = "",
  dim = false,
  marked = false,
  selected,
  roll,
  piece,
  from,
  to,
  label = face ? t("table.die.face", { face }) : t("table.die.hidden"),
  class: extra = "",
  ...rest
}) {
  const look = classes("die", size, !face && "hidden", dim && "dim", marked && "marked", extra);
  const role = rest.onClick ? { type: "button", "aria-pressed": selected } : { role: "img" };
  const pips = PIPS[face ?? 0].map(
    (cell) =>
      html`<circle cx=${27 + 23 * (cell % 3)} cy=${27 + 23 * Math.floor(cell / 3)}
        r=${face === 1 ? 16 : 9.5} class=${classes(face === 1 && "ace")} />`,
  );
  return html`<${rest.onClick ? "button" : "span"} class=${look} aria-label=${label} ...${role}
    data-face=${face} data-piece=${piece} data-from=${from} data-to=${to} ...${rest}>
    <svg key=${roll} viewBox="0 0 100 100" aria-hidden="true"
      class=${classes(roll !== undefined && "tumbles")}>
      ${face ? pips : html`<text x="50" y="73">?</text>`}
    </svg>
  <//>`;
}

/** A row of dice. `marked` and `dim` are functions of the face and its index. */
export function Dice({ faces, marked, dim, ...each }) {
  return html`<span class="dice">
    ${faces.map(
      (face, index) =>
        html`<${Die} key=${index} face=${face} marked=${marked?.(face, index)}
          dim=${dim?.(face, index)} ...${each} />`,
    )}
  </span>`;
}

/** The leather cacho, mouth down. It shakes whenever `roll` changes. Its width is `--cup`. */
export function Cup({ roll, class: extra = "" }) {
  return html`<svg key=${roll} class=${classes("cup", roll !== undefined && "shakes", extra)}
    viewBox="0 0 100 110" aria-hidden="true">
    <path d="M23 12 9 95q41 22 82 0L77 12z" fill="#8a4a22" />
    <path d="M23 12 9 95q7 4 15 6l10-87z" fill="#a9632f" />
    <path d="m77 12 14 83q-8 4-17 7l-7-88z" fill="#6b3617" />
    <path d="M11 83 9 95q41 22 82 0l-2-12q-39 20-78 0" fill="#4a2410" />
    <ellipse cx="50" cy="12" rx="27" ry="8" fill="#b9753c" stroke="#4a2410" stroke-width="2.5" />
    <path d="M22 26q28 12 56 0M13 89q37 20 74 0M50 35v54" fill="none" stroke="#f3d9a4"
      stroke-width="2" stroke-dasharray="4 4" />
  </svg>`;
}

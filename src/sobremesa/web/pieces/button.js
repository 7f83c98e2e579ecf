import { classes, html } from "../lib/preact.js";
import { useGame } from "./context.js";
import { Icon } from "./icon.js";

/** `kind` is "primary", "danger", "quiet" or left out. Other props go to the element. */
export function Button({ kind = "", icon = "", children, class: extra = "", ...rest }) {
  return html`<button type="button" class=${classes("button", kind, extra)} ...${rest}>
    ${icon && html`<${Icon} name=${icon} />`}${children}
  </button>`;
}

export function IconButton({ icon, label, children, class: extra = "", ...rest }) {
  const look = classes("icon-button", extra);
  return html`<button type="button" class=${look} aria-label=${label} title=${label} ...${rest}>
    <${Icon} name=${icon} />${children}
  </button>`;
}

/** Plays `move`. It is disabled unless the move is listed, or `enabled` says otherwise. */
export function MoveButton({ move, enabled, ...rest }) {
  const { legal, play } = useGame();
  const disabled = !(enabled ?? legal.includes(move));
  return html`<${Button} data-move=${move} disabled=${disabled} onClick=${() => play(move)}
    ...${rest} />`;
}

/** The row of buttons under the thumb. It keeps its height when empty. */
export function ActionBar({ children }) {
  return html`<div class="action-bar">${children}</div>`;
}

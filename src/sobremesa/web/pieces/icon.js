import { asset, html } from "../lib/preact.js";

const SPRITE = asset("vendor/lucide/icons.svg");

/** A decorative icon; tools/vendor.js lists the names. */
export function Icon({ name }) {
  return html`<svg class="icon" aria-hidden="true"><use href=${`${SPRITE}#${name}`} /></svg>`;
}

import { html } from "../lib/preact.js";
import SHAPES from "../vendor/lucide/icons.js";

/** A decorative icon; tools/vendor.js lists the names. */
export function Icon({ name }) {
  if (!(name in SHAPES)) console.error(`No icon named ${name}`);
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"
    dangerouslySetInnerHTML=${{ __html: SHAPES[name] }} />`;
}

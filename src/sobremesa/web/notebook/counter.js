import { classes, html, useState } from "../lib/preact.js";
import { has, t } from "../lib/words.js";
import { Button } from "../pieces/button.js";
import { Card } from "../pieces/card.js";
import { Die } from "../pieces/dice.js";

const hasWords = (token) => has(`notebook.token.${token}`);

function Picture({ token, deck, ...rest }) {
  if (deck === "dice") return html`<${Die} face=${Number(token)} ...${rest} />`;
  return html`<${Card} card=${token} deck=${deck} still ...${rest} />`;
}

function Token({ token, deck, ...rest }) {
  if (!hasWords(token)) return html`<${Picture} token=${token} deck=${deck} ...${rest} />`;
  return html`<${Button} ...${rest}>${t(`notebook.token.${token}`)}<//>`;
}

/** Cards or dice to tap, for the server to add up. `taps` has what is on each tray. */
export function Counter({ trays, taps, onChange }) {
  const [chosen, choose] = useState(0);
  const tray = trays[chosen] ?? trays[0];
  const { name, deck, most } = tray;
  const tapped = taps[name] ?? [];

  function add(token) {
    onChange({ ...taps, [name]: [...tapped, token] });
    if (tapped.length + 1 === most && trays[chosen + 1] && deck === "dice") choose(chosen + 1);
  }
  const offer = ([token, copies]) => html`<${Token} key=${token} token=${token} deck=${deck}
    data-token=${token} onClick=${() => add(token)}
    disabled=${tapped.length >= most || tapped.filter((other) => other === token).length >= copies} />`;
  const remove = (place) => onChange({ ...taps, [name]: tapped.filter((_, at) => at !== place) });
  const laid = (token, place) => html`<button type="button" onClick=${() => remove(place)}>
    <span class="spoken">${t("notebook.entry.remove")} </span>
    ${
      hasWords(token)
        ? html`<span class="tag">${t(`notebook.token.${token}`)}</span>`
        : html`<${Picture} token=${token} deck=${deck} size="xs" />`
    }
  </button>`;
  const tab = (other, index) => html`<${Button} class="slim" aria-pressed=${other === tray}
    data-tray=${other.name} onClick=${() => choose(index)}>
    ${t(`notebook.tray.${other.name}.label`)}${taps[other.name]?.length > 0 && ` (${taps[other.name].length})`}
  <//>`;

  return html`<div class="counter">
    ${trays.length > 1 && html`<div class="segments">${trays.map(tab)}</div>`}
    <div class="tapped" tabindex="0" role="group" aria-label=${t(`notebook.tray.${name}.label`)}>
      ${tapped.length ? tapped.map(laid) : html`<p class="aside">${t(`notebook.tray.${name}.help`)}</p>`}
    </div>
    <div class=${classes("tokens", `of-${deck}`, tray.tokens.length > 20 && "many")}>${tray.tokens.map(offer)}</div>
  </div>`;
}

import { classes, html, useEffect, useState } from "../lib/preact.js";
import { number, signed, t, wholeNumber } from "../lib/words.js";
import { Button, IconButton } from "./button.js";

const DENOMINATIONS = [500, 100, 25, 5];

/** An amount of chips. With a `piece` name it flies `from` and `to` places, as a card does. */
export function Chips({ amount, piece, from, to, class: extra = "" }) {
  const colour = DENOMINATIONS.find((value) => amount >= value) ?? 1;
  return html`<span class=${classes("chips", `of-${colour}`, extra)} role="img"
    aria-label=${t("table.chips", { count: amount })}
    data-piece=${piece} data-from=${from} data-to=${to}><i></i>${number(amount)}</span>`;
}

/** A gain or a loss. */
export function Delta({ amount }) {
  const look = classes("delta", amount > 0 && "gain", amount < 0 && "loss");
  return html`<b class=${look}>${signed(amount)}</b>`;
}

/** Picks a whole amount by slider, steps, typing or `shortcuts` (`[{label, value}]`). */
export function AmountPicker({
  value,
  onChange,
  min,
  max,
  step = 1,
  shortcuts = /** @type {{label: string, value: number}[]} */ ([]),
  label = t("table.amount.label"),
}) {
  const within = (amount) => Math.max(min, Math.min(max, amount));
  const set = (amount) => onChange(within(amount));
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  useEffect(() => {
    if (value !== within(value)) set(value);
  }, [value, min, max]);

  function type({ target }) {
    setTyped(target.value);
    set(wholeNumber(target.value) ?? value);
  }

  // The slider counts steps, so that its last notch is `max` even when that is off the grid.
  const notches = Math.ceil((max - min) / step);
  return html`<div class="amount" role="group" aria-label=${label}>
    ${
      shortcuts.length > 0 &&
      html`<div class="shortcuts">
        ${shortcuts.map(
          (shortcut) =>
            html`<${Button} aria-pressed=${within(shortcut.value) === value}
              onClick=${() => set(shortcut.value)}>${shortcut.label}<//>`,
        )}
      </div>`
    }
    <${IconButton} icon="minus" label=${t("table.amount.less")} disabled=${value <= min}
      onClick=${() => set(value - step)} />
    <input type="range" min="0" max=${notches} value=${Math.ceil((value - min) / step)}
      aria-label=${label} aria-valuetext=${number(value)}
      onInput=${({ target }) => set(min + target.valueAsNumber * step)} />
    <${IconButton} icon="plus" label=${t("table.amount.more")} disabled=${value >= max}
      onClick=${() => set(value + step)} />
    <input type="text" inputmode="numeric" aria-label=${label} value=${typed ?? number(value)}
      onFocus=${({ target }) => target.select()} onInput=${type} onBlur=${() => setTyped(null)} />
  </div>`;
}

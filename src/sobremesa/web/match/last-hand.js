import { html } from "../lib/preact.js";
import { t } from "../lib/words.js";
import { useGame } from "../pieces/context.js";
import { SheetButton } from "../pieces/sheet.js";

/** Another look at the last hand's result, for a game that has a sheet for it. */
export function LastHand({ module }) {
  const game = useGame();
  if (!module.Result || !game.view.last) return null;
  return html`<${SheetButton} icon="history" label=${t("room.history.last_hand")}>
    <${module.Result} ...${game} result=${game.view.last} />
  <//>`;
}

import { openRoom } from "../front/start.js";
import { navigate, useTitle } from "../lib/navigation.js";
import { html } from "../lib/preact.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { IconButton } from "../pieces/button.js";
import { toast } from "../pieces/sheet.js";
import { NewSheet } from "./new-sheet.js";

/** The way in from the front page. The room that it opens is only there to share the sheet. */
export function Notebook() {
  useTitle(t("notebook.name"));
  const own = recall("name", "").trim();
  async function start(game, names) {
    const error = await openRoom(own || names[0], [["new_sheet", { game, names }]]);
    if (error) return toast(t(error.key, error.params));
    remember("name", own || names[0]);
    remember("sheet_names", names);
  }
  return html`<div class="page">
    <header class="top-bar">
      <${IconButton} icon="arrow-left" label=${t("room.menu.front")} onClick=${() => navigate("/")} />
      <h1>${t("room.menu.notebook")}</h1>
    </header>
    <main class="new-sheet">
      <${NewSheet} names=${recall("sheet_names", own ? [own] : [])} nameless=${!own} onStart=${start} />
    </main>
  </div>`;
}

import { useRequest } from "../lib/api.js";
import { html } from "../lib/preact.js";
import { language, t } from "../lib/words.js";
import { Loaded } from "./form.js";
import { Sheet } from "./sheet.js";

/** A game's rule page, which the server makes from the package's own Markdown. */
export function RulesSheet({ game, onClose, children }) {
  const answer = useRequest(`/api/games/${game}/rules/${language()}`);
  return html`<${Sheet} class="rules" title=${t("room.rules_of", { game: t(`${game}.name`) })}
    onClose=${onClose}>
    ${children}
    <${Loaded} answer=${answer}>
      ${(page) => html`<article class="prose" dangerouslySetInnerHTML=${{ __html: page }} />`}
    <//>
  <//>`;
}

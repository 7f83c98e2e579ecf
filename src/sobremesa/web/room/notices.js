import { html } from "../lib/preact.js";
import { t } from "../lib/words.js";
import { Button } from "../pieces/button.js";
import { Icon } from "../pieces/icon.js";
import { useRoom } from "./context.js";

function notice(icon, words, ...answers) {
  const buttons = answers.filter(Boolean).map(([label, action], index) => {
    const kind = index === 0 ? "primary" : "";
    return html`<${Button} class="slim" kind=${kind} onClick=${action}>${t(label)}<//>`;
  });
  return html`<div class="notice"><${Icon} name=${icon} /><p>${words}</p>${buttons}</div>`;
}

function ofMatch({ match, you, isHost, send }) {
  if (!match || match.status === "over") return [];
  const seats = match.players.map(({ name, lent, veiled }, seat) => {
    const own = seat === you.seat;
    if (veiled && own) return notice("eye-off", t("room.notice.veiled"));
    if (veiled && you.seat !== null && !isHost) {
      const vouch = ["room.notice.vouch", () => send("vouch", { seat })];
      return notice("eye-off", t("room.notice.is_it", { name }), vouch);
    }
    const takeBack = ["room.notice.take_back", () => send("lend", { seat, lent: false })];
    return own && lent && notice("bot", t("room.notice.lent"), takeBack);
  });
  const resume = isHost && ["room.notice.resume", () => send("pause", { paused: false })];
  return [match.status === "paused" && notice("pause", t("room.notice.paused"), resume), ...seats];
}

function ofClaims({ room, isHost, send, nameOf }) {
  return room.claims.map(({ id, person }) => {
    const answer = (label, allow) => isHost && [label, () => send("approve", { claim: id, allow })];
    const words = t("room.notice.claim", { name: nameOf(person) });
    return notice(
      "users",
      words,
      answer("room.notice.allow", true),
      answer("room.notice.deny", false),
    );
  });
}

/** What needs attention, laid over the top of the screen so that nothing under it moves. */
export function Notices() {
  const room = useRoom();
  const inside = room.me || room.centre;
  return html`<section class="notices" aria-live="polite" aria-label=${t("room.notice.title")}>
    ${!room.online && html`<div class="late">${notice("wifi-off", t("room.reconnecting"))}</div>`}
    ${inside && [...ofClaims(room), ...ofMatch(room)]}
  </section>`;
}

import { useEffect, useRef, useState } from "../lib/preact.js";
import { lineText } from "../room/chat.js";

const BUBBLE_MS = 3200;

/** What each seat has just said, in the game or in the chat. */
export function useBubbles(module, game, { chat, match }) {
  const [bubbles, setBubbles] = useState({});
  const timers = useRef({});
  const heard = useRef(chat.at(-1)?.n ?? 0);

  function say(seat, words) {
    if (!words || seat < 0) return;
    const set = (content) => setBubbles((others) => ({ ...others, [seat]: content }));
    set(words);
    clearTimeout(timers.current[seat]);
    timers.current[seat] = setTimeout(() => set(null), BUBBLE_MS);
  }

  useEffect(() => {
    // What was said in a hand whose result has been read would be taken for news of the next.
    const ended = module.Result ? game.fresh.findLastIndex(({ type }) => type === "result") : -1;
    for (const event of game.fresh.slice(ended + 1)) say(event.seat, module.speech?.(event, game));
  }, [game.fresh]);

  useEffect(() => {
    for (const line of chat.filter(({ n, person }) => n > heard.current && person !== null)) {
      const seat = match.players.findIndex(({ person }) => person === line.person);
      say(seat, lineText(line));
    }
    heard.current = chat.at(-1)?.n ?? 0;
  }, [chat]);

  return bubbles;
}

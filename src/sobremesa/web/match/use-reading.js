import { useEffect, useRef, useState } from "../lib/preact.js";

const UNATTENDED_MS = 7000; // nobody taps a table-centre screen

/**
 * Holds the table as it was while a hand's result is being read, so that the next deal is seen to
 * happen. Gives the room's state to draw, the state whose result is up (or null), and `finish`.
 */
export function useReading(state, module) {
  const { view, reading, race } = state.play;
  const awaited = reading.includes(view.seat);
  const [read, setRead] = useState(awaited ? view.hand_number - 1 : view.hand_number);
  const unread = read < view.hand_number;
  const showing = unread && Boolean(module.Result) && !race;

  const before = useRef(state);
  if (!showing || view.is_over) before.current = state;

  // A slow reader keeps their result though another hand ends; someone who was away gets the last.
  const ended = useRef(/** @type {any} */ (null));
  if (!showing) ended.current = null;
  else if (!ended.current || state.first) ended.current = state;

  function finish() {
    const hand = (ended.current ?? state).play.view.hand_number;
    ended.current = null;
    setRead(hand);
    if (awaited && hand === view.hand_number) state.send("ready");
  }

  useEffect(() => {
    if (!unread || (showing && !state.centre)) return;
    const timer = setTimeout(finish, showing ? UNATTENDED_MS : (module.readingMs ?? 0));
    return () => clearTimeout(timer);
  }, [read, showing, view.hand_number, awaited]);

  return { shown: before.current, ended: ended.current, unread, finish };
}

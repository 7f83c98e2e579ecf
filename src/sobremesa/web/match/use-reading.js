import { useEffect, useRef, useState } from "../lib/preact.js";

const UNATTENDED_MS = 7000; // nobody taps a table-centre screen

/**
 * Holds the table as it was while the last hand's result is being read, so that the next deal is
 * seen to happen. Gives the room's state to draw, whether the result is up, and a way to end that.
 */
export function useReading(state, module, { send, centre }) {
  const { view, reading, race } = state.play;
  const awaited = reading.includes(view.seat);
  const [read, setRead] = useState(awaited ? view.hand_number - 1 : view.hand_number);
  const unread = read < view.hand_number;
  const showing = unread && Boolean(module.Result) && !race;

  const before = useRef(state);
  if (!showing || view.is_over) before.current = state;

  function finish() {
    setRead(view.hand_number);
    if (awaited) send("ready");
  }

  useEffect(() => {
    if (!unread || (showing && !centre)) return;
    const timer = setTimeout(finish, showing ? UNATTENDED_MS : (module.readingMs ?? 0));
    return () => clearTimeout(timer);
  }, [unread, showing, view.hand_number, awaited]);

  return { shown: before.current, showing, finish };
}

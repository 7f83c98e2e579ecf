import { useState } from "./preact.js";

const PREFIX = "sobremesa.";

/** What this browser keeps under `key`, or `otherwise`. */
export function recall(key, otherwise) {
  return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? otherwise;
}

/** Keeps `value` in this browser; null forgets it. */
export function remember(key, value) {
  if (value === null) localStorage.removeItem(PREFIX + key);
  else localStorage.setItem(PREFIX + key, JSON.stringify(value));
}

/**
 * State that survives a reload.
 * @returns {[any, (value: any) => void]}
 */
export function useRemembered(key, otherwise) {
  const [, redraw] = useState({});
  const set = (value) => {
    remember(key, value);
    redraw({});
  };
  return [recall(key, otherwise), set];
}

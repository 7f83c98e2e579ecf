import { asset } from "./preact.js";

/** Adds a style sheet to the page, from its path under web/, and waits for it. */
export function loadStyles(path) {
  return new Promise((resolve) => {
    const link = { rel: "stylesheet", href: asset(path), onload: resolve, onerror: resolve };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
}

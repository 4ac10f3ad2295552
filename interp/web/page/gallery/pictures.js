// Fetches the games' pictures as they come near the window, and one at a time, so that a click never waits for many.

import { getFile } from "../common/api.js";
import { html } from "../common/dom.js";

/**
 * Returns what makes a game's picture.
 * @param {AbortSignal} signal
 */
export function lazyPictures(signal) {
  /** @type {Map<Element, string>} */
  const games = new Map();
  let queue = Promise.resolve();

  /** @param {Element} picture */
  async function load(picture) {
    const path = `games/${encodeURIComponent(games.get(picture) ?? "")}/picture.svg`;
    const file = !signal.aborted && (await getFile(path).catch(() => null));
    if (!file || signal.aborted) return;
    const source = URL.createObjectURL(file);
    picture.setAttribute("src", source);
    signal.addEventListener("abort", () => URL.revokeObjectURL(source));
  }

  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        observer.unobserve(target);
        queue = queue.then(() => load(target));
      }
    },
    { rootMargin: "400px" },
  );
  signal.addEventListener("abort", () => observer.disconnect());

  return (/** @type {string} */ game) => {
    const picture = html("img", { alt: "" });
    games.set(picture, game);
    observer.observe(picture);
    return picture;
  };
}

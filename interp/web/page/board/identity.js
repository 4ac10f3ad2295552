// A view numbers its pieces afresh in each position, so that the numbers tell nothing. This works out, from what the
// two pictures show, which piece of the later one continues which of the earlier.

/** @param {SVGGElement} piece */
function tokenOf(piece) {
  return piece.querySelector("use")?.getAttribute("href") ?? "";
}

/**
 * Its kind may have been shown or changed on the way.
 * @param {SVGGElement} piece
 */
function ownerOf(piece) {
  return tokenOf(piece).split("-")[1];
}

/** @param {Element} layer */
function piecesOf(layer) {
  return /** @type {SVGGElement[]} */ ([...layer.querySelectorAll(".piece:not(.gone)")]).reverse();
}

/**
 * Gives the earlier picture's pieces, and their marks, the numbers that they have in the later one.
 * @param {Element} before
 * @param {Element} after
 * @param {string[]} route
 * @param {boolean} hasFog if so, a piece that vanishes and one that appears need not be the same
 */
export function renumber(before, after, route, hasFog) {
  const [old, fresh] = [new Set(piecesOf(before)), new Set(piecesOf(after))];
  /** @type {Map<string | undefined, string | undefined>} */
  const numbers = new Map();

  /** @param {(earlier: SVGGElement, later: SVGGElement) => boolean} continues */
  function pair(continues) {
    for (const earlier of old) {
      const later = [...fresh].find((piece) => continues(earlier, piece));
      if (!later) continue;
      numbers.set(earlier.dataset.id, later.dataset.id);
      old.delete(earlier);
      fresh.delete(later);
    }
  }

  pair((earlier, later) => earlier.dataset.spot === later.dataset.spot && ownerOf(earlier) === ownerOf(later));
  pair(
    (earlier, later) =>
      earlier.dataset.spot === route[0] && later.dataset.spot === route.at(-1) && ownerOf(earlier) === ownerOf(later),
  );
  if (!hasFog) pair((earlier, later) => tokenOf(earlier) === tokenOf(later));
  for (const { dataset } of /** @type {NodeListOf<SVGGElement>} */ (before.querySelectorAll(".piece, .mark"))) {
    const key = dataset.id === undefined ? "holder" : "id";
    if (dataset[key] !== "-1") dataset[key] = numbers.get(dataset[key]) ?? `was ${dataset[key]}`;
  }
}

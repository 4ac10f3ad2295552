// The only script that an exported page has in the clear. It unpacks the rest, and starts that.
/* global parlorPage */

import { partUrl, readArchive } from "./archive.js";

/**
 * @param {string} tag
 * @param {object} properties
 */
function load(tag, properties) {
  return new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement(tag), properties, { onload, onerror })),
  );
}

async function start() {
  const archive = document.getElementById("archive");
  const files = await readArchive(archive?.textContent ?? "");
  archive?.remove();
  const src = partUrl(files, "studio.js", "text/javascript") ?? partUrl(files, "page.js", "text/javascript");
  await Promise.all([
    load("link", { rel: "stylesheet", href: partUrl(files, "page.css", "text/css") }),
    load("script", { src }),
  ]);
  await parlorPage.start(files);
}

addEventListener("DOMContentLoaded", () =>
  start().catch((error) => {
    const why =
      typeof DecompressionStream === "undefined" || typeof WebAssembly === "undefined"
        ? "This browser is too old for it, or has WebAssembly turned off."
        : `The file may have been cut short or changed on its way here (${error?.message ?? "a part will not load"}).`;
    document.getElementById("screen")?.replaceChildren(`This page cannot start. ${why}`);
  }),
);

// bundle.mjs ROOT studio|page: writes the parts that are made with npm's libraries. scripts/browser runs a copy of
// it from where it has installed them.

import { createHash } from "node:crypto";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { licences, nativeLicences } from "./licences.mjs";
import { readReference } from "./reference.mjs";

const [root, target] = process.argv.slice(2);
const here = dirname(fileURLToPath(import.meta.url));
const page = join(root, "interp/web/page");
const browser = join(root, "interp/browser");

/** @type {Set<string>} every file that has gone into a bundle */
const inputs = new Set();

/**
 * @param {string} name
 * @param {string} text
 */
function write(name, text) {
  writeFileSync(join(here, "parts", name), text);
}

/**
 * A plugin that supplies one module itself.
 * @param {RegExp} filter
 * @param {() => import("esbuild").OnLoadResult} load
 * @returns {import("esbuild").Plugin}
 */
function supplying(filter, load) {
  const namespace = filter.source;
  return {
    name: namespace,
    setup(bundler) {
      bundler.onResolve({ filter }, ({ path }) => ({ path, namespace }));
      bundler.onLoad({ filter: /./, namespace }, load);
    },
  };
}

const REFERENCE = supplying(/^reference$/, () => ({ contents: JSON.stringify(readReference(root)), loader: "json" }));
const NO_STUDIO = supplying(/studio\/index\.js$/, () => ({ contents: "" }));

/** @param {import("esbuild").BuildOptions} options */
async function bundle(options) {
  const { outputFiles, metafile } = await build({
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: "es2022",
    legalComments: "none",
    absWorkingDir: here,
    nodePaths: [join(here, "node_modules")],
    ...options,
  });
  for (const input of Object.keys(metafile?.inputs ?? {})) inputs.add(input);
  return outputFiles?.[0].text ?? "";
}

async function bundleLibraries() {
  const code = await bundle({ entryPoints: [join(page, "studio/libraries.js")], format: "esm", plugins: [REFERENCE] });
  write("libraries.js", `/*\n${licences(here, inputs).replaceAll("*/", "* /")}\n*/\n${code}`);
}

/** The page's own HTML, with a loader in place of its style sheets and scripts. */
async function bundlePage() {
  const index = readFileSync(join(page, "index.html"), "utf8");
  const sheets = [...index.matchAll(/<link rel="stylesheet" href="(.+?)">\n/g)];
  const engine = join(here, "engine/interp/browser/engine");
  const main = { entryPoints: [join(browser, "main.js")], globalName: "parlorPage" };
  const css = sheets.map(([, path]) => readFileSync(join(page, path), "utf8")).join("");
  copyFileSync(`${engine}.wasm`, join(here, "parts/engine.wasm"));
  write("worker.js", await bundle({ entryPoints: [join(browser, "worker.js")], alias: { engine: `${engine}.js` } }));
  write("page.js", await bundle({ ...main, plugins: [NO_STUDIO] }));
  write("studio.js", await bundle({ ...main, plugins: [REFERENCE] }));
  write("page.css", await bundle({ stdin: { contents: css, loader: "css" } }));

  const loader = await bundle({ entryPoints: [join(browser, "loader.js")] });
  const digest = createHash("sha256").update(loader).digest("base64");
  const policy =
    `default-src 'none'; script-src 'sha256-${digest}' 'wasm-unsafe-eval' blob:; worker-src blob:; ` +
    "style-src 'unsafe-inline' blob:; img-src blob: data:; connect-src data:; base-uri 'none'; form-action 'none'";
  const icon = `data:image/svg+xml;base64,${readFileSync(join(page, "icon.svg"), "base64")}`;
  const notices = `${nativeLicences(root, here)}\n\n${licences(here, inputs)}`
    .replaceAll("<", "(")
    .replaceAll(">", ")");
  const html = sheets
    .reduce((text, [line]) => text.replace(line, ""), index)
    .replace(
      /<title>.*<\/title>/,
      `<meta http-equiv="Content-Security-Policy" content="${policy}">\n<title>{{title}}</title>`,
    )
    .replace("icon.svg", icon)
    .replace("<noscript>", "One moment… <noscript>")
    .replace(/<script .*<\/script>/, () => `<script>${loader}</script>`)
    .replace(
      "</body>",
      () =>
        `<script id="licences" type="text/plain">\n${notices}\n</script>\n` +
        '<script id="archive" type="text/plain">{{archive}}</script>\n</body>',
    );
  write("page.html", html);
}

await (target === "studio" ? bundleLibraries() : bundlePage());

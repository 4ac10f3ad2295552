// The dialog by which a house rule leaves the studio: as files, as a page, or as a link.

import { ApiError, getFile } from "../../common/api.js";
import { button, download, endRow, fill, html, row } from "../../common/dom.js";
import { errorMessage } from "../../common/errors.js";
import { host } from "../../common/host.js";
import { copyBox, formatCode, openDialog } from "../../common/widgets.js";
import { jobError, runJob } from "../jobs.js";
import { asLink, asZip } from "./package.js";
import { workPath } from "../work.js";

/**
 * @param {HTMLElement} root
 * @param {import("../work.js").Work} work
 * @param {import("../../table/client.js").TableClient | null} client
 */
export function showSending(root, work, client) {
  const stem = work.ruleset.name.replace(/\.ya?ml$/i, "");

  /**
   * @param {string} label
   * @param {string} about
   * @param {() => Promise<Child[]>} task gives what to show under it
   */
  function way(label, about, task) {
    const outcome = html("div", { class: "outcome-of", role: "status" });
    const start = async () => {
      fill(outcome, "One moment…");
      fill(outcome, ...(await task().catch((error) => [errorMessage(error)])));
    };
    return html(
      "li",
      {},
      row(button(label, start, { "data-once": true })),
      html("small", {}, ...formatCode(about)),
      outcome,
    );
  }

  async function files() {
    download(`${stem}.zip`, asZip(work));
    return [];
  }

  async function page() {
    await work.flush();
    const job = /** @type {Job} */ (await runJob(`${workPath(work.id)}/run`, { command: "export" }));
    if (!job.page) throw jobError(job);
    download(`${stem}.html`, new Blob([job.page], { type: "text/html" }));
    return [];
  }

  async function link() {
    const hasGame = client !== null && client.view.ply > 0;
    const record =
      hasGame &&
      (await getFile(client.url("/record.yaml")).catch((error) =>
        error instanceof ApiError ? null : Promise.reject(error),
      ));
    const address = `${location.href.split("#")[0]}#/link/${asLink(work, record ? await record.text() : undefined)}`;
    const isLocal = location.protocol === "file:" || host.isServer;
    return [
      copyBox(address, "The link"),
      hasGame && !record && html("small", {}, "The game so far is left out, since it has secrets."),
      isLocal &&
        html("small", {}, "This address works only here. Others paste it into “Open a link” in their own studio."),
    ];
  }

  openDialog(root, { class: "card", "aria-label": "Download or send" }, (close) => [
    html(
      "form",
      { onsubmit: (event) => event.preventDefault() },
      html("h2", {}, "Download or send"),
      html(
        "ul",
        { class: "ways" },
        way(
          "Download the files",
          `A zip file. Unpack it, and \`parlor play ./${stem}\` plays it. “Open a zip file” takes it into another studio.`,
          files,
        ),
        way("Download a page", "One HTML file that plays it in any browser, with no network.", page),
        way("Make a link", "It holds the rules and the game so far.", link),
      ),
      host.isServer && html("small", {}, "Its files are in ", html("code", {}, work.state.folder), "."),
      endRow(button("Close", close)),
    ),
  ]);
}

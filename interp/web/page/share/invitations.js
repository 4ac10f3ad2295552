// The owner's dialog that gives a table's seats to people on other machines.

import { post } from "../common/api.js";
import { button, endRow, fill, html, parseSvg, row } from "../common/dom.js";
import { errorMessage } from "../common/errors.js";
import { redraw } from "../common/redraw.js";
import { seatName } from "../common/sides.js";
import { copyBox, openDialog } from "../common/widgets.js";

/** @typedef {{seat: number | "watchers", link: string, svg: string | null}} Invitation */

/** This page's own address, unless that only works on this machine. */
function publicAddress() {
  return /^(localhost|127\..*|\[::1\])$/.test(location.hostname) && location.protocol === "http:"
    ? ""
    : location.origin + location.pathname;
}

/** @param {import("../table/table.js").TableScreen} table */
export async function showInvitations({ root, client }) {
  const list = html("ul", { class: "invitations" });
  const alert = html("div", { role: "alert" });
  /** @type {Invitation["seat"] | undefined} whose link has just been changed */
  let latest;

  /**
   * @param {string} action
   * @param {Invitation["seat"]} [seat]
   */
  async function send(action, seat) {
    try {
      const { invitations, room } = await post(`${client.path}/${action}`, { seat, address: publicAddress() });
      const seats = client.view.players.map((_, index) => index);
      latest = seat;
      fill(alert);
      await redraw(list, ...[...seats, /** @type {const} */ ("watchers")].map((one) => item(one, invitations, room)));
    } catch (error) {
      fill(alert, errorMessage(error));
    }
  }

  /**
   * @param {Invitation["seat"]} seat
   * @param {Invitation[]} invitations
   * @param {Room | undefined} room
   */
  function item(seat, invitations, room) {
    const invitation = invitations.find((other) => other.seat === seat);
    const name = seat === "watchers" ? "Watchers" : seatName(client.setting.game.sides, seat);
    const usual = seat === "watchers" ? "nobody" : client.view.players[seat] === "human" ? "owner" : "computer";
    const holder = (seat !== "watchers" && room?.seats[seat].holder) || usual;
    const about = {
      nobody: client.view.secrets ? "They see what all sides have seen, so keep this link from the players." : "",
      owner: "Played at your screen.",
      computer: "Played by the computer.",
      invited: "Nobody has opened this link yet.",
      guest: "This link is in use.",
      vacant: "The link has been withdrawn, and the seat is empty.",
    }[holder];
    const action = (/** @type {string} */ label, /** @type {string} */ route, isMain = false) =>
      button(label, () => send(route, seat), { class: isMain && "main", "data-key": `${seat}`, "data-once": true });
    const code = invitation?.svg && parseSvg(invitation.svg);
    return html(
      "li",
      { "data-seat": seat },
      html(
        "div",
        {},
        html("b", {}, name),
        html("small", {}, about),
        invitation && copyBox(invitation.link, `The link for ${name}`),
        row(
          invitation ? action("Withdraw the link", "withdraw") : action("Make a link", "invite", true),
          (holder === "invited" || holder === "vacant") && action("Play it here", "take"),
        ),
      ),
      // Only one is open at a time, or a phone could read another player's.
      code &&
        html(
          "details",
          { name: "code", open: seat === latest },
          html("summary", {}, "QR code"),
          html("span", { class: "qr", role: "img", "aria-label": `QR code for ${name}` }, code),
        ),
    );
  }

  await send("invitations");
  openDialog(root, { class: "card wide", "aria-label": "Invite" }, (close) => [
    html(
      "form",
      { onsubmit: (event) => event.preventDefault() },
      html("h2", {}, "Invite"),
      html(
        "p",
        {},
        "Whoever has a seat's link plays that seat, and sees only what it may see. Send each to one person.",
      ),
      list,
      alert,
      endRow(button("Close", close)),
    ),
  ]);
}

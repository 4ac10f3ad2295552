// Widgets that several screens share.

import { access } from "./access.js";
import { button, endRow, html, svg } from "./dom.js";
import { capitalised, spellOut } from "./text.js";

/**
 * @param {string} title
 * @param {Child[]} tools
 */
export function banner(title, ...tools) {
  document.title = title ? `${title} · parlor` : "parlor";
  const home = access.guestKey
    ? html("span", { class: "home" }, "parlor")
    : html("a", { href: "#/games", class: "home", title: "All the games" }, "parlor");
  return html("header", { class: "banner" }, home, title && html("h1", {}, title), html("nav", {}, ...tools));
}

/**
 * Shows a dialog, and removes it when it closes. Does nothing if another is open or the screen has been left.
 * @param {HTMLElement} root
 * @param {Attributes} attributes
 * @param {(close: () => void) => Node[]} content
 */
export function openDialog(root, attributes, content) {
  if (!root.isConnected || root.querySelector("dialog[open]")) return;
  const dialog = html("dialog", attributes);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.append(...content(() => dialog.close()));
  root.append(dialog);
  dialog.showModal();
}

/**
 * Asks before something that is hard to take back. Gives the chosen value, or null.
 * @param {HTMLElement} root
 * @param {string} heading
 * @param {string} words
 * @param {[string, string][]} choices values with their labels
 * @returns {Promise<string | null>}
 */
export function confirmDialog(root, heading, words, choices) {
  return new Promise((answer) =>
    openDialog(root, { class: "card", "aria-label": heading, onclose: () => answer(null) }, (close) => {
      const choose = (/** @type {string} */ value) => {
        answer(value);
        close();
      };
      const buttons = choices.map(([value, label]) => button(label, () => choose(value), { class: "main" }));
      const footer = endRow(button("Cancel", close, { autofocus: true }), ...buttons);
      return [html("form", {}, html("h2", {}, heading), html("p", {}, words), footer)];
    }),
  );
}

/**
 * Gives what has been typed, or null.
 * @param {HTMLElement} root
 * @param {string} heading
 * @param {HTMLInputElement} box
 * @param {string} label of the button that accepts it
 * @param {string} [about]
 * @returns {Promise<string | null>}
 */
export function askForText(root, heading, box, label, about) {
  return new Promise((answer) => {
    openDialog(root, { class: "card", "aria-label": heading, onclose: () => answer(null) }, (close) => {
      const onsubmit = (/** @type {SubmitEvent} */ event) => {
        event.preventDefault();
        answer(box.value);
        close();
      };
      const buttons = [button("Cancel", close), html("button", { class: "main" }, label)];
      return [
        html("form", { onsubmit }, html("h2", {}, heading), about && html("p", {}, about), box, endRow(...buttons)),
      ];
    });
    box.select();
  });
}

/**
 * A field for what people call a saved game.
 * @param {string | null} title
 * @param {string} placeholder
 */
export function nameBox(title, placeholder) {
  return html("input", { name: "title", value: title ?? "", placeholder, maxlength: 100, "aria-label": "Name" });
}

/**
 * A text with a button that copies it. Where the clipboard is refused, as it is without HTTPS, the text is selected.
 * @param {string} text
 * @param {string} label
 */
export function copyBox(text, label) {
  const box = html("input", { value: text, readonly: true, "aria-label": label });
  box.onfocus = () => box.select();
  const copy = button("Copy", async () => {
    box.focus();
    const isCopied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    copy.textContent = isCopied ? "Copied" : "Selected";
  });
  return html("div", { class: "copy-box" }, box, copy);
}

/**
 * Turns text between backticks into code elements.
 * @param {string} text
 */
export function formatCode(text) {
  return text.split("`").map((part, index) => (index % 2 ? html("code", {}, part) : part));
}

/**
 * One of the symbols that the board's picture defines.
 * @param {string} id
 * @param {number} [reach] from its centre to the icon's edge
 */
export function icon(id, reach = 20) {
  const viewBox = `${-reach} ${-reach} ${2 * reach} ${2 * reach}`;
  return svg("svg", { class: "icon", viewBox, "aria-hidden": "true" }, svg("use", { href: `#${id}` }));
}

/** @param {GameOption} option */
export function optionLabel(option) {
  return capitalised(spellOut(option.name));
}

/**
 * @param {[string, HTMLElement][]} pages
 * @param {() => void} switched
 * @param {number} first the one that is open
 */
export function tabs(pages, switched, first = 0) {
  /** @param {number} chosen */
  function open(chosen) {
    pages.forEach(([, page], index) => {
      page.hidden = index !== chosen;
      buttons[index].setAttribute("aria-selected", String(index === chosen));
      buttons[index].tabIndex = index === chosen ? 0 : -1;
    });
  }

  const buttons = pages.map(([label, page], index) => {
    page.role = "tabpanel";
    page.ariaLabel = label;
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      const step = event.key === "ArrowRight" ? 1 : event.key === "ArrowLeft" ? pages.length - 1 : 0;
      const next = buttons[(index + step) % pages.length];
      if (step) next.click();
      if (step) next.focus();
    };
    return button(
      label,
      () => {
        open(index);
        switched();
        page.parentElement?.scrollIntoView({ block: "nearest" });
      },
      { role: "tab", onkeydown },
    );
  });
  open(first);
  return html(
    "div",
    { class: "tabs card" },
    html("div", { role: "tablist" }, ...buttons),
    ...pages.map(([, page]) => page),
  );
}

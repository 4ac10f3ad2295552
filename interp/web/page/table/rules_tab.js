// The tab that has a game's rules and the key to its board.

import { button, html } from "../common/dom.js";
import { tokenId } from "../common/sides.js";
import { listed, spellOut } from "../common/text.js";
import { formatCode, icon, optionLabel } from "../common/widgets.js";

/** @param {Setting} setting */
function legend(setting) {
  const { kinds, zones, marks } = setting.equipment;
  const named = kinds.filter((kind) => kinds.length > 1 && kind.name !== kind.id);
  const labelled = zones
    .map((zone, index) => ({ ...zone, index }))
    .filter(({ label, index }) => label && zones.findIndex((other) => other.label === label) === index);
  return html(
    "ul",
    { class: "legend" },
    ...named.map((kind) => html("li", {}, icon(tokenId(setting, setting.game.sides[0].id, kind.id)), kind.name)),
    ...marks.map((label, index) => html("li", {}, icon(`mark-${index}`, 14), label)),
    ...labelled.map(({ label, index }) => html("li", {}, icon(`zone-${index}`, 26), label)),
  );
}

/** @param {Side[]} sides */
function partnerships(sides) {
  const teams = [...new Set(sides.map((side) => side.team))].map((team) => sides.filter((side) => side.team === team));
  const sentences = teams.map(
    (team) => `${listed(team.map((side) => side.name))} ${team.length > 1 ? "are partners" : "has no partner"}.`,
  );
  return teams.length < sides.length && html("p", {}, `${sentences.join(" ")} Partners win together.`);
}

/**
 * @param {GameOption} option
 * @param {string} value
 */
function valueInWords({ type }, value) {
  if (type === "boolean") return value === "true" ? "on" : "off";
  return type === "list" ? value.slice(1, -1) || "none" : spellOut(value);
}

/** @param {GameOption} option */
function changedOption(option) {
  const isOff = option.type === "boolean" && option.value === "false";
  return html(
    "li",
    {},
    html("b", {}, `${optionLabel(option)}: ${valueInWords(option, option.value)}`),
    ` (usually ${valueInWords(option, option.default)}). `,
    ...formatCode(option.about && isOff ? `When it is on: ${option.about}` : option.about),
  );
}

/** @param {string} text */
function paragraphs(text) {
  return text.split(/\n\s*\n/).map((paragraph) => html("p", {}, ...formatCode(paragraph)));
}

/**
 * The names by which a variant changes a rule and its conditions.
 * @param {Rule} rule
 * @param {PickRule} pick
 */
function pickers(rule, pick) {
  return html(
    "div",
    { class: "row pickers" },
    button(rule.name, () => pick(rule, null), { class: "rule", title: `Change the rule ${rule.name}` }),
    ...rule.conditions.map((name) =>
      button(`.${name}`, () => pick(rule, name), { title: `Change the condition ${rule.name}.${name}` }),
    ),
  );
}

/**
 * @param {Setting} setting
 * @param {PickRule} [pick]
 */
export function rulesTab(setting, pick) {
  const { game } = setting;
  const rules = game.rules
    .filter((rule) => rule.enabled)
    .map((rule) =>
      html(
        "li",
        {},
        rule.text || rule.name,
        rule.source && html("cite", {}, ` (${rule.source})`),
        pick && pickers(rule, pick),
      ),
    );
  const differences = game.changes
    .filter(({ variant }) => variant === game.id)
    .map(({ text }) => html("li", {}, ...formatCode(`It ${text.replace(/\.$/, "")}.`)));
  const changed = game.options.filter((option) => option.value !== option.default).map(changedOption);
  return html(
    "div",
    { class: "rules", tabindex: 0 },
    ...(pick
      ? [html("small", {}, "Pick the name of a rule or a condition to change it.")]
      : paragraphs(game.about || game.summary)),
    !pick &&
      differences.length > 0 &&
      html("div", {}, html("h3", {}, "This variant"), html("ul", { class: "differences" }, ...differences)),
    partnerships(game.sides),
    !pick && legend(setting),
    changed.length > 0 && html("div", {}, html("h3", {}, "Options in this game"), html("ul", {}, ...changed)),
    html("ol", {}, ...rules),
    pick && legend(setting),
    game.history && html("div", {}, html("h3", {}, "History"), ...paragraphs(game.history)),
  );
}

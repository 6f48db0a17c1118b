// The seat's view of the position, whatever its shape: hands, orders and all else that the board leaves out.

/** @import { Game } from "./game.js" */
/** @import { Child } from "./dom.js" */
import { attempt, fill, fold, h, words } from "./dom.js";

/** A part whose JSON is longer than this starts folded. */
const SHORT_PART = 2500;
/** A list this short gives each item a section, if the items hold lists of their own. */
const FEW_ITEMS = 4;

/** @param {Game} game */
export function positionPanel(game) {
  const element = h("div", { class: "position" });
  const folds = new Map();
  const names = new Map(Object.entries(game.ruleset.seat_names));
  /** @type {Game["shown"]} */
  let drawn;

  /**
   * @param {Record<string, any>} record
   * @param {string} path
   * @returns {Child[]}
   */
  function section(record, path) {
    const fields = Object.entries(record).filter(([, value]) => !isBlank(value));
    const facts = fields.filter(([, value]) => !hasParts(value));
    // A part with an item for our own seat, such as a hand, comes first. Then the shortest.
    const isOurs = (/** @type {any} */ item) => game.offers.seats.includes(item?.id);
    const rank = (/** @type {unknown} */ value) => ([value].flat().some(isOurs) ? 0 : size(value));
    const parts = fields.filter(([, value]) => hasParts(value)).sort(([, one], [, other]) => rank(one) - rank(other));
    return [
      h("dl", {}, ...facts.map(([name, value]) => [h("dt", {}, words(name)), h("dd", {}, phrase(value))])),
      ...parts.map(([name, value]) => part(words(name), value, `${path}/${name}`)),
    ];
  }

  /**
   * @param {string} title
   * @param {any} value
   * @param {string} key
   * @returns {HTMLElement}
   */
  function part(title, value, key) {
    const count = Array.isArray(value) ? value.length : undefined;
    return fold(folds, { key, title, count, open: size(value) < SHORT_PART }, () => {
      if (!Array.isArray(value)) return section(value, key);
      const items = value.filter(isRecord);
      if (items.length > FEW_ITEMS || !items.some((item) => Object.values(item).some(hasParts))) return table(items);
      return items.map((item, index) => part(phrase(item.name ?? item.id ?? index + 1), item, `${key}/${index}`));
    });
  }

  /** @param {Record<string, any>[]} items */
  function table(items) {
    const used = new Set(items.flatMap((item) => Object.keys(item).filter((name) => !isBlank(item[name]))));
    const lead = used.has("name") ? "name" : "id";
    const columns = [lead, ...[...used].filter((name) => name !== "name" && name !== "id")].filter((name) =>
      used.has(name),
    );
    const head = h("tr", {}, ...columns.map((name) => h("th", {}, words(name))));
    const rows = items.map((item) => h("tr", {}, ...columns.map((name) => h("td", {}, phrase(item[name])))));
    return h("div", { class: "scroller", tabindex: 0 }, h("table", {}, head, rows));
  }

  /**
   * @param {any} value
   * @returns {string}
   */
  function phrase(value) {
    if (isBlank(value)) return "";
    if (typeof value === "boolean") return value ? "Yes" : "No";
    if (Array.isArray(value)) return value.map(phrase).join(", ");
    if (!isRecord(value)) return names.get(value) || (/^[a-z]\w*$/.test(value) ? words(value) : String(value));
    const fields = Object.entries(value).filter(([, inner]) => !isBlank(inner));
    return value.name ?? fields.map(([name, inner]) => `${words(name)}: ${phrase(inner)}`).join("; ");
  }

  /** @param {any} value */
  function learnNames(value) {
    if (typeof value?.id === "string" && value.name && !names.has(value.id)) names.set(value.id, value.name);
    if (value && typeof value === "object") Object.values(value).forEach(learnNames);
  }

  attempt(async () => {
    learnNames(await game.call("/components"));
    game.watch(() => {
      if (drawn === game.shown) return;
      drawn = game.shown;
      learnNames(drawn.board);
      fill(element, section(drawn.state, ""));
    });
  });
  return element;
}

/** @param {unknown} value */
const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @param {unknown} value */
const isBlank = (value) => value == null || (typeof value === "object" && !Object.keys(value).length);
/** @param {unknown} value */
const hasParts = (value) => [value].flat().some(isRecord);
/** @param {unknown} value */
const size = (value) => JSON.stringify(value).length;

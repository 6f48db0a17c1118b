// A game's optional rules, as the OpenAPI document describes them.

/** @import { Ruleset } from "../service/types.js" */
import { fetchOnce } from "../service/catalogue.js";
import { awaited, labelled, select } from "../widgets/controls.js";
import { h } from "../widgets/dom.js";
import { words } from "../widgets/words.js";

/** @type {Record<string, string>} The service's own choices, which every game that has them shares. */
const CHOICES = { auto: "By dice", tabletop: "On our own table, with the results reported here" };

/** @param {Ruleset} ruleset */
export function optionsField(ruleset) {
  const chosen = { ...ruleset.options };

  async function controls() {
    const { schemas } = (await fetchOnce("openapi.json")).components;
    return Object.entries(schemas[`${ruleset.id}.Options`].properties).map(([name, property]) => {
      const schema = { ...schemas[property.$ref?.split("/").pop()], ...property };
      const hint = schema.description?.replaceAll("`", "").replace(/ Default: \w+\.$/, "");
      return labelled(words(name), control(name, schema), hint);
    });
  }

  /**
   * @param {string} name
   * @param {{ type: string, enum?: string[], minimum?: number, maximum?: number }} schema
   */
  function control(name, { type, enum: choices, minimum: min, maximum: max }) {
    const value = chosen[name];
    if (choices) {
      const texts = choices.map(
        (choice) => /** @type {[string, string]} */ ([choice, CHOICES[choice] ?? words(choice)]),
      );
      const menu = select(texts, String(value), { onchange: () => (chosen[name] = menu.value) });
      return menu;
    }
    const isFlag = type === "boolean";
    const input = h(
      "input",
      isFlag ? { type: "checkbox", checked: value } : { type: "number", min, max, value, required: true },
    );
    input.addEventListener("change", () => (chosen[name] = isFlag ? input.checked : input.valueAsNumber));
    return input;
  }

  return {
    build: () => awaited("Fetching the options", controls),
    read: () => chosen,
    areUsual: () => JSON.stringify(chosen) === JSON.stringify(ruleset.options),
  };
}

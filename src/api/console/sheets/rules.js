/** @import { Passage, Rule } from "../service/types.js" */
import { h } from "../widgets/dom.js";

/** @type {Record<string, string>} */
const ORIGINS = { published: "The designer's rule", ruling: "Our ruling", reconstructed: "Reconstructed" };

/**
 * A rule, with the designer's sentences set apart from ours.
 * @param {Rule} rule
 */
export const ruleText = (rule) => (rule.parts ?? [rule]).map(passage);

/** @param {Passage} part */
const passage = ({ text, origin, source }) =>
  h("p", { class: `passage ${origin}` }, text, " ", h("small", {}, ORIGINS[origin], source && `, from ${source}`));

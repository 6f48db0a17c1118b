// Reads JSON that nobody vouches for, and writes it in the form that is hashed.

const ENCODINGS_BY_MARK = new Map([
  [0xfffe, "utf-16le"],
  [0xfeff, "utf-16be"],
]);
const DEEPEST = 127;
const RESERVED_KEYS = "$serde_json::private::";
/** In valid JSON: a string, with its colon if it is a key; a number; or a bracket. */
const TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|(-?\d[\d.eE+-]*)|[{}[\]]/g;

/**
 * Readers disagree on which of two equal keys counts, so one could show what another did not check.
 * `JSON.parse` keeps the last and says nothing, which is why the text is gone over again.
 * @param {Uint8Array} bytes UTF-8, or UTF-16 with a byte-order mark.
 * @returns {any}
 */
export function parseStrictly(bytes) {
  const encoding = ENCODINGS_BY_MARK.get((bytes[0] << 8) | bytes[1]) ?? "utf-8";
  const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  const value = JSON.parse(text);
  /** @type {Set<string>[]} The keys so far of each list or object that is still open. */
  const open = [];
  for (const { 0: token, 1: quoted, 2: colon, 3: number, index } of text.matchAll(TOKEN)) {
    /** @type {(holds: boolean, otherwise: string) => void} */
    const demand = (holds, otherwise) => {
      if (!holds) throw new SyntaxError(`${token.slice(0, 64)} ${otherwise}, at character ${index + 1}.`);
    };
    if (quoted) {
      const string = JSON.parse(quoted);
      demand(!/\p{Surrogate}/u.test(string), "holds half of a surrogate pair");
      if (!colon) continue;
      const keys = open[open.length - 1];
      demand(!keys.has(string), "is a repeated key");
      demand(!string.startsWith(RESERVED_KEYS), "is a reserved key");
      keys.add(string);
    } else if (number) demand(Number.isFinite(Number(number)), "is out of range");
    else if ("{[".includes(token)) demand(open.push(new Set()) <= DEEPEST, "is nested too deep");
    else open.pop();
  }
  return value;
}

/**
 * RFC 8785, for the whole numbers that a record may hold.
 * @param {any} value
 * @returns {string}
 */
export function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
  if (isObject(value)) {
    const keys = Object.keys(value).sort();
    return `{${keys.map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`).join(",")}}`;
  }
  ensure(typeof value !== "number" || Number.isSafeInteger(value), "It holds a number that no record may.");
  return JSON.stringify(value);
}

/**
 * @param {unknown} holds
 * @param {string} otherwise
 * @returns {asserts holds}
 */
export function ensure(holds, otherwise) {
  if (!holds) throw new Error(otherwise);
}

/** @type {(value: unknown) => boolean} */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @type {(value: unknown) => boolean} */
export const isText = (value) => typeof value === "string";
/** @type {(value: any, bytes?: number) => boolean} */
export const isHex = (value, bytes = 32) => isText(value) && value.length === 2 * bytes && !/[^0-9a-f]/.test(value);
/** @type {(value: any, least?: number, limit?: number) => boolean} */
export const isWhole = (value, least = 0, limit = 2 ** 53) =>
  Number.isInteger(value) && least <= value && value < limit;
/** @type {(value: unknown, isItem: (item: any) => boolean) => boolean} */
export const isListOf = (value, isItem) => Array.isArray(value) && value.every((item) => isItem(item));

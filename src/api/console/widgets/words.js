// Ids, numbers and times in words.

/**
 * `some_game.end_turn` becomes "End turn".
 * @param {string} name
 */
export function words(name) {
  const text = name.slice(name.lastIndexOf(".") + 1).replaceAll("_", " ");
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @type {(count: number, one: string, many?: string) => string} */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** @param {number} share */
export function percent(share) {
  if (share > 0 && share < 0.005) return "under 1%";
  return share < 1 && share >= 0.995 ? "over 99%" : `${Math.round(100 * share)}%`;
}

/** @param {number} value */
export const signed = (value) => (value < 0 ? `−${-value}` : `+${value}`);

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/**
 * "3 hours ago", or "in 2 days".
 * @param {string} time
 */
export function fromNow(time) {
  const seconds = (Date.parse(time) - Date.now()) / 1000;
  const [unit, length] = UNITS.find(([, length]) => Math.abs(seconds) >= 1.5 * length) ?? ["second", 1];
  if (unit === "second" && seconds < 5) return "just now";
  return new Intl.RelativeTimeFormat("en").format(Math.round(seconds / length), unit);
}

/** @param {string} deadline */
export const due = (deadline) =>
  Date.parse(deadline) < Date.now() + 5000 ? "Out of time" : `Due ${fromNow(deadline)}`;

/**
 * The time of day, with the date unless it is today's.
 * @param {string} time
 */
export function clockTime(time) {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString([], {
    ...(!isToday && { day: "numeric", month: "short" }),
    hour: "numeric",
    minute: "2-digit",
  });
}

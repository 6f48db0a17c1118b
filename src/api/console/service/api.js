// Calls to the service.

/** @import { Problem } from "./types.js" */

/** The service's root, wherever a proxy has mounted it. */
export const ROOT = new URL("../..", import.meta.url);

const MOST_TRIES = 4;
/** A command that has waited this long is given up, so that it cannot arrive when its sender has moved on. */
const COMMAND_MILLISECONDS = 15_000;

export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/** @type {(error: unknown, ...codes: string[]) => boolean} */
export const isRefusal = (error, ...codes) => error instanceof Refusal && codes.includes(error.problem.code);

/** Fires `change` when the server is lost, and when it is found again. */
export const connection = Object.assign(new EventTarget(), { isUp: true });

/** @param {boolean} isUp */
export function noteConnection(isUp) {
  if (isUp === connection.isUp) return;
  connection.isUp = isUp;
  connection.dispatchEvent(new Event("change"));
}

/**
 * @typedef {object} Call
 * @property {string} [token]
 * @property {Record<string, string | number | boolean | null | undefined>} [query]
 * @property {object} [body] JSON, or a file of it.
 * @property {string} [method] POST if there is a body, and otherwise GET.
 * @property {Record<string, string>} [headers]
 * @property {boolean} [asBytes] Leaves the answer unparsed.
 */

/**
 * Resolves to the answer's JSON, or to its text if it is not JSON.
 * @param {string} path
 * @param {Call} [options]
 * @returns {Promise<any>}
 */
export async function call(path, { token, query, body, method = body ? "POST" : "GET", headers, asBytes } = {}) {
  const request = {
    method,
    body: body instanceof Blob ? body : body && JSON.stringify(body),
    signal: path.endsWith("/commands") ? AbortSignal.timeout(COMMAND_MILLISECONDS) : null,
    headers: {
      ...(body && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...headers,
    },
  };
  const response = await fetchPatiently(address(path, query), request);
  if (asBytes && response.ok) return new Uint8Array(await response.arrayBuffer());
  const answer = await (response.headers.get("Content-Type")?.includes("json") ? response.json() : response.text());
  if (response.ok) return answer;
  throw new Refusal(
    answer.detail ? answer : { code: "unavailable", detail: `The server answered ${response.status}.` },
  );
}

/**
 * Waits out the rate limit, and repeats a lost request where that cannot do anything twice.
 * @param {URL} url
 * @param {RequestInit & { headers: object }} request
 */
async function fetchPatiently(url, request) {
  const isRepeatable = request.method === "GET" || "Idempotency-Key" in request.headers;
  for (let tries = 1; tries <= MOST_TRIES; tries++) {
    const response = await fetch(url, request).catch(() => undefined);
    noteConnection(response !== undefined && ![502, 504].includes(response.status));
    if (response && (response.status !== 429 || tries === MOST_TRIES)) return response;
    if (!response && (!isRepeatable || request.signal?.aborted)) break;
    const seconds = Number(response?.headers.get("Retry-After")) || tries / 2;
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
  }
  throw new Error("The server cannot be reached. Check your connection and try again.");
}

/**
 * @param {string} path
 * @param {Call["query"]} [query]
 */
export function address(path, query = {}) {
  const url = new URL(path, ROOT);
  for (const [name, value] of Object.entries(query)) if (value != null) url.searchParams.set(name, String(value));
  return url;
}

/**
 * Every item of a list that comes in pages.
 * @param {(after: number) => Promise<any>} fetchPage
 * @param {string} member
 * @param {number} [first] What the first page comes after.
 * @returns {Promise<any[]>}
 */
export async function allPages(fetchPage, member, first = 0) {
  const items = [];
  for (let after = first; after !== null;) {
    const page = await fetchPage(after);
    items.push(page[member]);
    after = page.next;
  }
  return items.flat();
}

/** @param {string} id */
export const gamePath = (id) => `v1/games/${encodeURIComponent(id)}`;

/** 128 random bits, for entropy and idempotency keys. Unlike `randomUUID`, it works over plain HTTP. */
export const randomText = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

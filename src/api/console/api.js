// Calls to the service.

/** The service's root, wherever a proxy has mounted it. */
export const ROOT = new URL("..", import.meta.url);

const MOST_TRIES = 4;

/**
 * @typedef {object} Call
 * @property {string} [token]
 * @property {Record<string, string | number | boolean>} [query]
 * @property {object} [body] Makes it a POST.
 * @property {Record<string, string>} [headers]
 * @property {boolean} [asBytes] Leaves the answer unparsed.
 */

/**
 * Resolves to the answer's JSON, or to its text if it is not JSON. A refusal throws its `detail`.
 * @param {string} path
 * @param {Call} [options]
 * @returns {Promise<any>}
 */
export async function call(path, { token, query, body, headers, asBytes } = {}) {
  const request = new Request(address(path, query), {
    method: body ? "POST" : "GET",
    body: body && JSON.stringify(body),
    headers: {
      ...(body && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...headers,
    },
  });
  const response = await fetchPatiently(request);
  if (asBytes && response.ok) return new Uint8Array(await response.arrayBuffer());
  const answer = await (response.headers.get("Content-Type")?.includes("json") ? response.json() : response.text());
  if (response.ok) return answer;
  const detail = answer.detail ?? `The server answered ${response.status}.`;
  throw new Error(answer.rule ? `${detail} (rule ${answer.rule})` : detail);
}

/**
 * Waits out the rate limit, and repeats a lost request where that cannot do anything twice.
 * @param {Request} request
 */
async function fetchPatiently(request) {
  const isRepeatable = request.method === "GET" || request.headers.has("Idempotency-Key");
  for (let tries = 1; tries <= MOST_TRIES; tries++) {
    const response = await fetch(request.clone()).catch(() => undefined);
    if (response && (response.status !== 429 || tries === MOST_TRIES)) return response;
    if (!response && !isRepeatable) break;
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
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, String(value));
  return url;
}

/** @param {string} id */
export const gamePath = (id) => `v1/games/${encodeURIComponent(id)}`;

/** 128 random bits, for entropy and idempotency keys. Unlike `randomUUID`, it works over plain HTTP. */
export const randomText = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

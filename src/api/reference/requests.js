// Turns an operation and its values into a request, to send or to copy.

import { credentialsOf } from "./openapi.js";

/** @import { OpenApi, Operation } from "./openapi.js" */

/** @typedef {{ values: Record<string, string>, body: string }} Draft Each parameter's text, and the body's. */
/** @typedef {{ method: string, url: string, headers: Record<string, string>, body?: string }} Call */

/** The server's address with any proxy's prefix, and no final slash. */
export const ROOT = new URL("..", import.meta.url).href.slice(0, -1);

/**
 * All that a request can hold outside its body. The page can send headers, so it puts no token in an address.
 * @param {OpenApi} api
 * @param {Operation} operation
 */
export function inputsOf(api, operation) {
  return [...(operation.parameters ?? []), ...credentialsOf(api, operation).filter((way) => way.in === "header")];
}

/**
 * @param {OpenApi} api
 * @param {Operation} operation
 * @param {Draft} draft
 * @returns {Call}
 */
export function callOf(api, operation, { values, body }) {
  let { path } = operation;
  const query = new URLSearchParams();
  /** @type {Record<string, string>} */
  const headers = {};
  for (const { name, in: place } of inputsOf(api, operation).filter(({ name }) => values[name])) {
    const value = values[name];
    if (place === "path") path = path.replace(`{${name}}`, encodeURIComponent(value));
    else if (place === "query") query.set(name, value);
    else headers[name] = name === "Authorization" ? `Bearer ${value.replace(/^Bearer +/i, "")}` : value;
  }
  if (body) headers["Content-Type"] = "application/json";
  const url = ROOT + path + (String(query) && `?${query}`);
  return { method: operation.method, url, headers, body: body || undefined };
}

/**
 * The browser's cache is kept out of it, so that a 304 is seen as one.
 * @param {Call} call
 * @param {AbortSignal} [signal]
 */
export const send = ({ url, ...rest }, signal) => fetch(url, { ...rest, signal, cache: "no-store" });

/** @param {Call} call */
export function asCurl({ method, url, headers, body }) {
  /** @param {string} text */
  const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  return [
    `curl ${method === "GET" ? "" : `-X ${method} `}${quoted(url)}`,
    ...Object.entries(headers).map(([name, value]) => `-H ${quoted(`${name}: ${value}`)}`),
    ...(body ? [`--data-raw ${quoted(body)}`] : []),
  ].join(" \\\n  ");
}

// Keeps keys in IndexedDB, the one store that can hold a key which no script can read.

/** @import { Receipt } from "../checking/signatures.js" */
/** @import { Pair } from "./web-crypto.js" */

/**
 * @typedef {object} Proof Two receipts from one server, which no one log can satisfy.
 * @property {Receipt} receipt
 * @property {Receipt} other
 * @property {string} public_key
 *
 * @typedef {object} KeySet What one create or join registers, and what has been signed with it.
 * @property {Pair} signing
 * @property {Pair} witness
 * @property {string[]} marks Every so many links of the witness's chain, from its anchor to its seed.
 * @property {string} serverKey
 * @property {string} game Empty until it is known.
 * @property {Receipt} [vouchedFor] The log when either key last signed. Every later log must pass through it.
 * @property {Proof} [proof] Once there is one, neither key signs again.
 */

const STORE = "key sets";
/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransactionMode} mode */
async function openStore(mode) {
  if (!database) {
    const opening = indexedDB.open("orderly.guard", 1);
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore(STORE, { keyPath: "signing.key" }).createIndex("game", "game");
    database = resultOf(opening);
  }
  return (await database).transaction(STORE, mode, { durability: "strict" }).objectStore(STORE);
}

/** @type {(game: string) => Promise<KeySet[]>} */
export const keySetsOf = async (game) => resultOf((await openStore("readonly")).index("game").getAll(game));

/**
 * Resolves once it is on the disk.
 * @param {KeySet} keySet
 * @returns {Promise<void>}
 */
export async function keep(keySet) {
  const { transaction } = (await openStore("readwrite")).put(keySet);
  return new Promise((resolve, reject) => {
    transaction?.addEventListener("complete", () => resolve());
    transaction?.addEventListener("abort", () => reject(transaction.error));
  });
}

/**
 * Works on one game's key sets while no other tab does, so that a browser is one running copy.
 * @template T
 * @param {string} game
 * @param {(keySets: KeySet[]) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withKeySetsOf(game, work) {
  return await navigator.locks.request(`orderly.guard.${game}`, async () => work(await keySetsOf(game)));
}

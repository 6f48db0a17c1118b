// Ed25519 by the browser, which keeps private keys from scripts and checks signatures faster than a script can.

/** @import { Signed } from "../checking/signatures.js" */
import { fromHex, toHex, utf8 } from "../checking/crypto.js";
import { hasSmallOrder } from "../checking/ed25519.js";
import { isHex } from "../checking/strict-json.js";

/** @typedef {{ key: string, privateKey: CryptoKey }} Pair */

const ED25519 = "Ed25519";
/** @type {Map<string, Promise<CryptoKey>>} */
const publicKeys = new Map();

/** @returns {Promise<Pair>} */
export async function makePair() {
  const { publicKey, privateKey } = await crypto.subtle.generateKey(ED25519, false, ["sign"]);
  return { key: toHex(new Uint8Array(await crypto.subtle.exportKey("raw", publicKey))), privateKey };
}

/** @type {(pair: Pair, text: string) => Promise<string>} */
export const signText = async ({ privateKey }, text) =>
  toHex(new Uint8Array(await crypto.subtle.sign(ED25519, privateKey, utf8(text))));

/** @param {Signed} signed */
export async function isGood({ key, text, signature }) {
  if (!isHex(signature, 64)) return false;
  const [keyBytes, bytes] = [key, signature].map((hex) => new Uint8Array(fromHex(hex)));
  if (hasSmallOrder(keyBytes) || hasSmallOrder(bytes.slice(0, 32))) return false;
  const publicKey = publicKeys.get(key) ?? crypto.subtle.importKey("raw", keyBytes, ED25519, false, ["verify"]);
  publicKeys.set(key, publicKey);
  return crypto.subtle.verify(ED25519, await publicKey, bytes, utf8(text));
}

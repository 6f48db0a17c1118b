// Makes the keys that a create or a join registers, and ties them to their game.

import { call, gamePath } from "../service/api.js";
import { makeMarks } from "./chain.js";
import { keep, keySetsOf, withKeySetsOf } from "./key-store.js";
import { makePair } from "./web-crypto.js";

const NO_GAME = "";

/** Browsers offer WebCrypto and locks only over HTTPS or on localhost, and older ones have no Ed25519. */
export async function canGuard() {
  const hasStorage = "indexedDB" in globalThis && "locks" in navigator;
  return hasStorage && (await makePair().catch(() => null)) !== null;
}

/**
 * They are stored before they can be sent. If the answer is then lost, `holdsKeys` finds their game.
 * @returns {Promise<{ keys: object, keepFor(gameId: string): Promise<void> }>}
 */
export async function makeKeys() {
  const [signing, witness, server] = await Promise.all([makePair(), makePair(), call("v1/server")]);
  const marks = makeMarks();
  await keep({ signing, witness, marks, serverKey: server.public_key, game: NO_GAME });
  // Without this a browser that is short of space may clear them. It may refuse, or ask its user first.
  navigator.storage.persist?.().catch(() => {});
  return {
    keys: { signing: signing.key, witness: { key: witness.key, anchor: marks[0] } },
    async keepFor(gameId) {
      await tie([signing.key], gameId);
      const isTied = (await keySetsOf(gameId)).some((keySet) => keySet.signing.key === signing.key);
      if (!isTied) throw new Error("These keys already serve another game.");
    },
  };
}

/** @param {string} gameId */
export async function holdsKeys(gameId) {
  if (!("locks" in navigator)) return false;
  if ((await keySetsOf(gameId)).length) return true;
  if (!(await keySetsOf(NO_GAME)).length) return false;
  // The summary is only a hint here. Nothing is signed until the log bears it out.
  /** @type {{ keys?: { signing: string }[] }} */
  const { keys } = await call(gamePath(gameId)).catch(() => ({}));
  await tie(keys?.map(({ signing }) => signing) ?? [], gameId);
  return (await keySetsOf(gameId)).length > 0;
}

/** @type {(signingKeys: string[], game: string) => Promise<void>} */
const tie = (signingKeys, game) =>
  withKeySetsOf(NO_GAME, async (untied) => {
    for (const keySet of untied) if (signingKeys.includes(keySet.signing.key)) await keep({ ...keySet, game });
  });

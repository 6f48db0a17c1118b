// This browser's part in a guarded game: it keeps keys, signs commands and witnesses dice.
// Ask `holdsKeys` whether a game is guarded. The summary's word for it is the host's.

export { canGuard, holdsKeys, makeKeys } from "./keys.js";
export { sign } from "./signer.js";
export { answerRequests } from "./witness.js";

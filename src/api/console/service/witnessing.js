// In guarded games, any open page of the console is this browser's witness.

/** @import { InboxRow } from "./types.js" */
import { answerRequests, holdsKeys } from "../guard/index.js";
import { inbox } from "./inbox.js";

export function witnessEveryGame() {
  /** @param {Partial<InboxRow> & { id: string }} row */
  async function answer({ id, request }) {
    // The game's own page says so if the witness has stopped.
    if (request && (await holdsKeys(id))) await answerRequests(id).catch(() => {});
  }
  inbox.listen(answer);
  inbox.open().then(
    () => inbox.rows.forEach(answer),
    () => {},
  );
}

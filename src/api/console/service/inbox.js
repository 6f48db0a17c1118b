// This browser's inbox: one list of its games, and one stream of their changes.

/** @import { Holding } from "./storage.js" */
/** @import { News } from "./relay.js" */
/** @import { InboxRow } from "./types.js" */
import { address, allPages, call, isRefusal, noteConnection } from "./api.js";
import { relay } from "./relay.js";
import { holdings, recall, remember } from "./storage.js";

/** @typedef {(row: InboxRow | { id: string }, before?: InboxRow) => void} Listener A game that has left has only an id. */

class Inbox extends EventTarget {
  /** @type {Map<string, InboxRow>} */
  rows = new Map();
  /** Whether changes are arriving. The event `stream` fires when that changes. */
  isLive = false;
  /** @type {Set<Listener>} */
  #listeners = new Set();
  /** @type {Promise<string> | undefined} */
  #opening;

  /**
   * @param {Listener} listener
   * @param {AbortSignal} [leaving]
   */
  listen(listener, leaving) {
    this.#listeners.add(listener);
    leaving?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /** Resolves to its key, once it holds every game that this browser does. */
  open() {
    this.#opening ??= this.#open();
    this.#opening.catch(() => (this.#opening = undefined));
    return this.#opening;
  }

  /** @param {Holding} holding */
  async add(holding) {
    await this.#put(await this.open(), holding);
  }

  /** @param {string} id */
  async remove(id) {
    const headers = { "Orderly-Inbox": await this.open() };
    if (this.rows.delete(id)) await call(`v1/inbox/games/${id}`, { method: "DELETE", headers });
  }

  async #open() {
    let key = recall("inbox");
    /** @param {number} after */
    const page = (after) => call("v1/inbox", { headers: { "Orderly-Inbox": key }, query: { after: after || null } });
    /** @type {InboxRow[] | null} */
    const rows = key && (await allPages(page, "games").catch((error) => ifRefused(error)));
    if (!rows) {
      const made = await call("v1/inboxes", { method: "POST" });
      // Another tab may have made one meanwhile.
      key = recall("inbox") === key ? made.key : recall("inbox");
      remember("inbox", key);
    }
    rows?.forEach((row) => this.rows.set(row.id, row));
    const missing = holdings().filter(({ id, token }) => token && !this.rows.has(id));
    for (const holding of missing) await this.#put(key, holding).catch(ifRefused);
    this.#follow(address("v1/inbox/stream", { access_token: key }).href);
    return key;
  }

  /** @type {(key: string, holding: Holding) => Promise<void>} */
  async #put(key, { id, token }) {
    const headers = { "Orderly-Inbox": key };
    this.#hear({ row: await call(`v1/inbox/games/${id}`, { method: "PUT", body: {}, token, headers }) });
  }

  /** @param {string} url */
  #follow(url) {
    if ("SharedWorker" in globalThis) {
      const worker = new SharedWorker(new URL("relay.js", import.meta.url), { type: "module", name: url });
      worker.port.onmessage = ({ data }) => this.#hear(data);
      worker.onerror = () => this.#followAlone(url);
    } else this.#followAlone(url);
  }

  /**
   * With no worker to share, only a tab that is on show keeps a stream.
   * @param {string} url
   */
  #followAlone(url) {
    /** @type {(() => void) | undefined} */
    let stop;
    const adjust = () => {
      stop?.();
      this.isLive = false;
      stop = document.hidden ? undefined : relay(url, (news) => this.#hear(news));
    };
    document.addEventListener("visibilitychange", adjust);
    adjust();
  }

  /** @param {News} news */
  #hear(news) {
    if ("isUp" in news) {
      this.isLive = news.isUp;
      // A stream can break with the server still there. A request tells which it is.
      if (news.isUp) noteConnection(true);
      else call("v1/server").catch(() => {});
      return void this.dispatchEvent(new Event("stream"));
    }
    const [row, before] = [/** @type {InboxRow} */ (news.row), this.rows.get(news.row.id)];
    if (before && row.seq < before.seq) return;
    if (row.seq) this.rows.set(row.id, row);
    else this.rows.delete(row.id);
    this.#listeners.forEach((listener) => listener(row, before));
  }
}

/** @param {unknown} error */
function ifRefused(error) {
  if (isRefusal(error, "unauthorized", "forbidden", "not_found", "too_large")) return null;
  throw error;
}

export const inbox = new Inbox();

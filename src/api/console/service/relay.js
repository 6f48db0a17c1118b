// Reads an inbox's stream. As a shared worker it does so once for every tab, since a browser allows a server only six
// connections, and each stream would keep one.

const RETRY_MILLISECONDS = 2000;

/** @typedef {{ isUp: boolean } | { row: { id: string } }} News */

/**
 * @param {string} url
 * @param {(news: News) => void} tell
 * @returns {() => void} Stops it.
 */
export function relay(url, tell) {
  /** @type {EventSource} */
  let stream;
  let retry = 0;

  function open() {
    stream = new EventSource(url);
    stream.onopen = () => tell({ isUp: true });
    stream.onmessage = ({ data }) => tell({ row: JSON.parse(data) });
    stream.addEventListener("removed", ({ data }) => tell({ row: JSON.parse(data) }));
    stream.onerror = () => {
      tell({ isUp: false });
      // A browser resumes a broken stream by itself, but gives up on one that is refused, as by a proxy in a restart.
      if (stream.readyState === EventSource.CLOSED) retry = setTimeout(open, RETRY_MILLISECONDS);
    };
  }

  open();
  return () => {
    clearTimeout(retry);
    stream.close();
  };
}

if ("onconnect" in globalThis) {
  /** @type {MessagePort[]} */
  const tabs = [];
  let isUp = false;
  addEventListener("connect", (event) => {
    const [tab] = /** @type {MessageEvent} */ (event).ports;
    tabs.push(tab);
    if (isUp) tab.postMessage({ isUp });
  });
  relay(self.name, (news) => {
    if ("isUp" in news) isUp = news.isUp;
    tabs.forEach((tab) => tab.postMessage(news));
  });
}

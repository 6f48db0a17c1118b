// Stands before a server and gives the console's files from disk, so that a change to them needs no build.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, request } from "node:http";
import { extname, join } from "node:path";

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };

export async function startDiskProxy(upstream, folder, port = 0) {
  const policy = (await fetch(upstream)).headers.get("Content-Security-Policy");
  const proxy = createServer(async (asked, answer) => {
    const { pathname } = new URL(asked.url, upstream);
    const file = pathname === "/" ? "index.html" : pathname.match(/^\/console\/(.+\.(?:js|css))$/)?.[1];
    const text = file && (await readFile(join(folder, file)).catch(() => null));
    if (!text) return pass(asked, answer, upstream);
    answer.writeHead(200, {
      "Content-Type": `${TYPES[extname(file)]}; charset=utf-8`,
      "Content-Security-Policy": policy,
    });
    answer.end(text);
  });
  await once(proxy.listen(port, "127.0.0.1"), "listening");
  return { origin: `http://127.0.0.1:${proxy.address().port}`, stop: () => proxy.close().closeAllConnections() };
}

function pass(asked, answer, upstream) {
  const { url: path, method, headers } = asked;
  const onward = request(upstream, { path, method, headers }, (given) => {
    answer.writeHead(given.statusCode, given.headers).flushHeaders();
    given.on("error", () => answer.destroy()).pipe(answer);
  });
  onward.on("error", () => answer.destroy());
  answer.on("close", () => onward.destroy());
  asked.pipe(onward);
}

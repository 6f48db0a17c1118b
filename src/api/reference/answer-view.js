// Shows an answer: JSON, text, a picture or a stream.

import { fill, fold, h } from "./dom.js";
import { jsonBlock, textBlock } from "./text.js";

/** @param {Response} response */
const mediaTypeOf = (response) => response.headers.get("Content-Type") ?? "";

/** @param {Response} response */
export const isJson = (response) =>
  response.status !== 304 && /^application\/(problem\+)?json/.test(mediaTypeOf(response));

/**
 * @param {Response} response
 * @param {() => void} stop Ends a stream.
 */
export async function answerView(response, stop) {
  const headers = [...response.headers].map(([name, value]) => `${name}: ${value}`).join("\n");
  return [await bodyView(response, stop), fold("Headers", () => textBlock(headers))];
}

/**
 * @param {Response} response
 * @param {() => void} stop
 */
async function bodyView(response, stop) {
  const mediaType = mediaTypeOf(response);
  if (!response.body || response.status === 304) return null;
  if (isJson(response)) return jsonBlock(await response.json());
  if (mediaType.startsWith("text/event-stream")) return streamView(response.body, stop);
  if (mediaType.startsWith("image/"))
    return h("img", { alt: "The board", src: await dataAddress(await response.blob()) });
  const text = await response.text();
  return text && textBlock(text);
}

/**
 * @param {ReadableStream<BufferSource>} stream
 * @param {() => void} stop
 */
function streamView(stream, stop) {
  const block = h("pre", { tabindex: 0 });
  const state = h("p", {}, h("button", { type: "button", onclick: stop }, "Stop the stream"));
  const ended = () => fill(state, "The stream has ended.");
  const shown = new WritableStream({ write: (text) => block.append(text) });
  stream.pipeThrough(new TextDecoderStream()).pipeTo(shown).then(ended, ended);
  return h("div", {}, block, state);
}

/** @param {Blob} picture */
function dataAddress(picture) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(picture);
  });
}

import assert from "node:assert/strict";
import { createCipheriv, createHash, createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";

// No package.json above the console says that its files are modules, so Node is given this one as text.
const source = readFileSync(new URL("../../../src/api/console/checking/crypto.js", import.meta.url), "base64");
const { chacha20Words, hmacSha256, sha256, toHex } = await import(`data:text/javascript;base64,${source}`);

const bytes = (length) => Uint8Array.from({ length }, (_, index) => 151 * index + length);

test("SHA-256 and HMAC agree with OpenSSL at every length of padding", () => {
  for (let length = 0; length <= 200; length++) {
    const [key, message] = [bytes(32), bytes(length)];
    assert.equal(toHex(sha256(message)), createHash("sha256").update(message).digest("hex"));
    assert.equal(toHex(hmacSha256(key, message)), createHmac("sha256", key).update(message).digest("hex"));
  }
});

test("the ChaCha20 stream agrees with OpenSSL across blocks", () => {
  const expected = createCipheriv("chacha20", bytes(32), Buffer.alloc(16)).update(Buffer.alloc(400));
  const stream = chacha20Words(bytes(32));
  for (let offset = 0; offset < expected.length; offset += 4) {
    assert.equal(stream.next().value, expected.readUInt32LE(offset));
  }
});

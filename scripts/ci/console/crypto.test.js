import assert from "node:assert/strict";
import { createCipheriv, createHash, createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { chacha20Words, fromHex, hmacSha256, sha256, toHex } from "../../../src/api/console/checking/crypto.js";
import { witnessedMix } from "../../../src/api/console/checking/dice-check.js";
import { isKey } from "../../../src/api/console/checking/ed25519.js";
import { checkAtOnce, commandText, witnessText } from "../../../src/api/console/checking/signatures.js";
import { linkOf, makeMarks } from "../../../src/api/console/guard/chain.js";
import { isGood } from "../../../src/api/console/guard/web-crypto.js";

const VECTORS = JSON.parse(readFileSync(new URL("../../../src/record/guarded_vectors.json", import.meta.url)));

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

test("a command's and a witness's signatures are the published ones, by script and by WebCrypto", async () => {
  const { command, witness } = VECTORS;
  const asLogged = { ...command.command, signed: {}, seal: {} };
  assert.equal(commandText(command.game, command.seat, command.after_hash, asLogged), command.text);
  assert.equal(witnessText(witness.game, witness.seq, witness.hash), witness.text);
  for (const signed of [command, witness]) {
    const altered = { ...signed, text: `${signed.text} ` };
    checkAtOnce(signed, "It is good.");
    assert.throws(() => checkAtOnce(altered, "It is bad."), /It is bad/);
    assert.deepEqual([await isGood(signed), await isGood(altered)], [true, false]);
  }
});

test("a witness's chain and the mix are the published ones", () => {
  const { witness, mix } = VECTORS;
  const marks = makeMarks(witness.last_link);
  assert.deepEqual(
    [0, 1, 2, 65_536].map((number) => linkOf(marks, number)),
    [witness.anchor, witness.link_1, witness.link_2, witness.last_link],
  );
  assert.equal(toHex(sha256(fromHex(linkOf(marks, 257)))), linkOf(marks, 256));
  assert.equal(witnessedMix(mix.before, new Map(mix.answers.map(({ key, link }) => [key, link]))), mix.after);
});

test("the published bad keys are refused", () => {
  assert.ok(isKey(fromHex(VECTORS.command.key)));
  for (const { key, why } of VECTORS.bad_keys) assert.ok(!isKey(fromHex(key)), why);
});

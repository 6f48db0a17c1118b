import assert from "node:assert/strict";
import { generateKeyPairSync, sign } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { isSignedBy } from "../../../src/api/console/checking/ed25519.js";
import { verify } from "../../../src/api/console/checking/verifier.js";

const read = (name) => readFileSync(new URL(`../../../tests/verdicts/${name}`, import.meta.url), "utf8");

const cases = ["cases.json", "guarded-cases.json"].flatMap((name) => JSON.parse(read(name)));

for (const { name, base, replace, verdict, ...expected } of cases) {
  test(`${name}: ${verdict}`, () => {
    const text = replace.reduce((text, [old, changed]) => text.split(old).join(changed), read(base));
    const keys = expected.keys?.map((given) => given.split("="));
    const trusted = { publicKey: expected.public_key, receipts: expected.receipts, keys };
    const check = () => verify(Buffer.from(text), trusted);
    if (verdict === "unreadable") return assert.throws(check);
    const report = check();
    const firstBad = expected.only_rules ? undefined : expected.first_bad;
    assert.deepEqual([report.ok, report.problems[0]?.seq], [!firstBad, firstBad], JSON.stringify(report.problems));
    assert.equal(report.key_is_expected, expected.key_is_expected ?? null);
    assert.deepEqual(
      report.receipts.map(({ ok }) => ok),
      expected.receipts_hold ?? [],
    );
    const hasGaps = expected.has_gaps_without_rules ?? expected.has_gaps ?? false;
    if (verdict === "sound") assert.equal(report.unchecked.length > 0, hasGaps);
    assert.equal(report.rules.checked, false);
  });
}

test("an export is read in UTF-16 only with a byte-order mark", () => {
  const marked = Buffer.from(`\ufeff${read("skirmish.json")}`, "utf16le");
  assert.ok(verify(marked).ok && verify(Buffer.from(marked).swap16()).ok);
  assert.throws(() => verify(marked.subarray(2)));
});

test("Ed25519 agrees with OpenSSL, at each length where SHA-512 pads differently", () => {
  for (const length of [0, 47, 48, 63, 64, 175, 176, 300]) {
    const { publicKey, privateKey } = generateKeyPairSync("ed25519");
    const key = Buffer.from(publicKey.export({ format: "jwk" }).x, "base64url");
    const message = Buffer.alloc(length, length);
    const signature = sign(null, message, privateKey);
    assert.ok(isSignedBy(key, message, signature));
    signature[length % 64] ^= 1;
    assert.ok(!isSignedBy(key, message, signature));
  }
});

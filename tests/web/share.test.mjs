import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { StageError } from "stickstage";
import { decodeShare, encodeShare, isShare } from "stickstage/share";
import { yard } from "./support.mjs";

const SCENE = { ...yard(), title: "Ünï 劇場 🎭 <b>&#" };

function linkOf(bytes) {
  const data = deflateSync(bytes).toString("base64url");
  return `#scene=1.${data.length}.${data}`;
}

async function assertRefused(promise, code) {
  await assert.rejects(promise, (error) => error instanceof StageError && error.code === code);
}

test("a scene comes back from a fragment, an address or a URL", async () => {
  const fragment = await encodeShare(SCENE);
  assert.match(fragment, /^#scene=1\.\d+\.[\w-]+$/);
  const address = `https://example.org/a/embed.html?loop${fragment}`;
  for (const link of [fragment, address, new URL(address)]) {
    assert.ok(isShare(link));
    assert.deepEqual(JSON.parse(await decodeShare(link)), SCENE);
  }
});

test("the format is zlib in base64url, so that any language can make a link", async () => {
  assert.equal(await decodeShare(linkOf('{"title":"é"}')), '{"title":"é"}');
});

test("text and a file's bytes come back as the same text", async () => {
  const text = JSON.stringify(SCENE, null, 2);
  const marked = Buffer.from(`\ufeff${text}`, "utf16le");
  const unmarked = marked.subarray(2);
  for (const source of [text, Buffer.from(text), marked, Buffer.from(marked).swap16(), unmarked]) {
    assert.equal(await decodeShare(await encodeShare(source)), text);
  }
});

test("a link cut at any length says that it is cut off", async () => {
  const fragment = await encodeShare(SCENE);
  for (let length = 1; length < fragment.length; length++) {
    await assertRefused(decodeShare(fragment.slice(0, length)), "link_cut_off");
  }
});

test("a link never ends on punctuation, which Markdown would drop", async () => {
  let guarded = 0;
  for (let seed = 0; seed < 400; seed++) {
    const scene = { title: "ab".repeat(seed % 3) + seed };
    const fragment = await encodeShare(scene);
    assert.match(fragment, /[A-Za-z0-9]$/);
    assert.deepEqual(JSON.parse(await decodeShare(fragment)), scene);
    const [, length, data] = fragment.split(".");
    if (data.length > Number(length)) guarded++;
  }
  assert.ok(guarded > 0);
});

test("an escaped = is read, and a link cut before it is still a link", async () => {
  const fragment = await encodeShare(SCENE);
  for (const escape of ["%3D", "%3d", "%253D"]) {
    assert.deepEqual(JSON.parse(await decodeShare(fragment.replace("=", escape))), SCENE);
  }
  for (const stump of ["#s", "#scen", "#scene%", "#scene%3"]) {
    assert.ok(isShare(stump));
    await assertRefused(decodeShare(stump), "link_cut_off");
  }
});

test("a link survives a wrapped line and a full stop", async () => {
  const fragment = await encodeShare(SCENE);
  const mailed = `${fragment.slice(0, 60)}\r\n${fragment.slice(60)}.`;
  assert.deepEqual(JSON.parse(await decodeShare(mailed)), SCENE);
});

test("a damaged, a newer and an empty link each say so", async () => {
  const fragment = await encodeShare(SCENE);
  const changed = fragment.slice(0, 50) + (fragment[50] === "A" ? "B" : "A") + fragment.slice(51);
  await assertRefused(decodeShare(changed), "link_damaged");
  await assertRefused(decodeShare("#scene=hello"), "link_damaged");
  await assertRefused(decodeShare(linkOf(Buffer.from([0xc3, 0x28]))), "link_damaged");
  await assertRefused(decodeShare(fragment.replace("=1.", "=2.")), "newer_version");
  await assertRefused(decodeShare("#top"), "no_scene");
  assert.equal(isShare("https://example.org/#top"), false);
});

test("a link inflates to 16 MB and no further", async () => {
  const limit = 16 * 2 ** 20;
  assert.equal((await decodeShare(linkOf(Buffer.alloc(limit, " ")))).length, limit);
  await assertRefused(decodeShare(linkOf(Buffer.alloc(limit + 1, " "))), "too_large");
  await assertRefused(encodeShare(" ".repeat(limit + 1)), "too_large");
});

// dist/, as ci/serve offers it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { serveDist } from "../../ci/web/server.mjs";

async function serve(t, options) {
  const server = await serveDist(options);
  t.after(() => server.close());
  return server.url;
}

test("the page and the WebAssembly are served with their types", async (t) => {
  const url = await serve(t);
  assert.match(await (await fetch(url)).text(), /<stick-stage|editor\.js/);
  assert.equal(
    (await fetch(`${url}stickstage.wasm`)).headers.get("content-type"),
    "application/wasm",
  );
});

test("nothing outside dist/ is served", async (t) => {
  const url = await serve(t);
  for (const path of ["..%2fpackage.json", "%", "missing.js"]) {
    assert.equal((await fetch(url + path)).status, 404, path);
  }
});

test("a port that is taken gives way to a free one", async (t) => {
  const first = await serve(t);
  const second = await serve(t, { port: Number(new URL(first).port) });
  assert.notEqual(second, first);
  assert.equal((await fetch(`${second}element.js`)).status, 200);
});

test("the index of scenes names each by its own title", async (t) => {
  const url = await serve(t);
  const read = async (file) => (await fetch(`${url}scenes/${file}`)).json();
  const index = await read("index.json");
  assert.ok(index.some(({ file }) => file === "finders-keepers.json"));
  for (const { file, title } of index) assert.equal((await read(file)).title, title);
});

test("the libraries' notices are there", async (t) => {
  const notices = await (await fetch(`${await serve(t)}NOTICES.txt`)).text();
  for (const holder of [
    "Erin Catto",
    "Dave Gamble",
    "Sam Lantinga",
    "Emscripten authors",
    "Google LLC",
    "Lucide",
  ]) {
    assert.ok(notices.includes(holder), holder);
  }
});

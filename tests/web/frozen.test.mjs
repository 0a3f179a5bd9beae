// What a release stored or offered, every later build must still read or offer. The files under
// tests/frozen never change. They are checked for meaning, since tuning may change a trajectory.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { decodeShare } from "stickstage/share";
import { stageFor } from "./support.mjs";

const LINKED_TITLES = { v1: "Finders keepers 🎭", v2: "Kept since version 2" };
const frozen = (path, encoding) => readFileSync(`tests/frozen/${path}`, encoding);
const catalogueOf = (version) => JSON.parse(frozen(`${version}/catalogue.json`, "utf8"));

function assertMeetsExpectations(stage) {
  const results = stage.checkExpectations();
  assert.notEqual(results.length, 0);
  assert.deepEqual(
    results.filter(({ ok }) => !ok),
    [],
  );
}

// Each of these yields the promises that `now` breaks, in words.
function* brokenInField(old, now) {
  for (const key of ["type", "unit", "of", "family", "default", "alternative"]) {
    if (JSON.stringify(old[key]) !== JSON.stringify(now[key])) yield `its ${key} changed`;
  }
  if ((now.min ?? -Infinity) > (old.min ?? -Infinity)) yield "its minimum rose";
  if ((now.max ?? Infinity) < (old.max ?? Infinity)) yield "its maximum fell";
  if (now.required && !old.required) yield "it became required";
  if (old.changes && !now.changes) yield "it can no longer be set";
  for (const key of ["choices", "accepts"]) {
    for (const word of old[key] ?? []) if (!now[key]?.includes(word)) yield `it lost ${word}`;
  }
}

function* brokenInRows(oldRows, rows, brokenIn) {
  for (const old of oldRows) {
    const now = rows.find(({ name }) => name === old.name);
    for (const fault of now ? brokenIn(old, now) : ["it is gone"]) yield `${old.name}: ${fault}`;
  }
}

// A script's bare arguments fill these in order.
const slotsOf = (fields) => fields.filter((field) => !field.alternative).map(({ name }) => name);

function* brokenInRow(old, now) {
  if (!old.fields) return yield* old.type ? brokenInField(old, now) : [];
  yield* brokenInRows(old.fields, now.fields, brokenInField);
  for (const { name, required } of now.fields) {
    if (required && !old.fields.some((field) => field.name === name))
      yield `it needs a new ${name}`;
  }
  if (!old.actor) return;
  if (old.actor !== now.actor || old.queued !== now.queued) yield "it is issued differently";
  const slots = slotsOf(now.fields);
  if (slotsOf(old.fields).some((name, i) => name !== slots[i])) yield "its script order changed";
}

function* brokenPromises(old, now) {
  for (const [shelf, rows] of Object.entries(old)) {
    if (Array.isArray(rows)) yield* brokenInRows(rows, now[shelf] ?? [], brokenInRow);
  }
  for (const [name, most] of Object.entries(old.limits)) {
    if (!(now.limits[name] >= most)) yield `the limit on ${name} fell`;
  }
}

for (const version of readdirSync("tests/frozen")) {
  for (const folder of [`${version}/scenes`, `${version}/examples`]) {
    for (const file of readdirSync(`tests/frozen/${folder}`)) {
      test(`${folder}/${file} still means what it meant`, async (t) => {
        assertMeetsExpectations(await stageFor(t, frozen(`${folder}/${file}`)));
      });
    }
  }

  test(`a share link of ${version} still holds its scene`, async (t) => {
    const stage = await stageFor(t, await decodeShare(frozen(`${version}/link.txt`, "utf8")));
    assert.equal(stage.save().title, LINKED_TITLES[version]);
    assertMeetsExpectations(stage);
  });

  test(`the catalogue still offers all that it did in ${version}`, async (t) => {
    assert.deepEqual([...brokenPromises(catalogueOf(version), (await stageFor(t)).describe())], []);
  });
}

test("a catalogue that offers less is noticed", () => {
  const less = catalogueOf("v1");
  const fieldsOf = (type) => less.commands.find(({ name }) => name === type).fields;
  fieldsOf("say").reverse();
  fieldsOf("wait")[0].max = 1;
  less.kinds = less.kinds.filter(({ name }) => name !== "ball");
  assert.deepEqual([...brokenPromises(catalogueOf("v1"), less)].sort(), [
    "ball: it is gone",
    "say: its script order changed",
    "wait: duration: its maximum fell",
  ]);
});

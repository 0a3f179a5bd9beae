// schema.json, held against the engine whose catalogue it comes from.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import Ajv from "ajv";
import { StageError } from "stickstage";
import { stageFor, yard } from "./support.mjs";

const read = (file) => JSON.parse(readFileSync(file, "utf8"));
const schema = read(new URL(import.meta.resolve("stickstage/schema.json")));
const ajv = new Ajv({ strictTypes: false });
const validate = ajv.compile(schema);

function assertValid(scene, name) {
  assert.ok(validate(scene), `${name}: ${ajv.errorsText(validate.errors)}`);
}

const doing = (...then) => ({ ...yard(), rules: [{ when: { type: "start" }, then }] });

test("every scene and the library fit it", () => {
  for (const folder of ["assets/scenes", "tests/scenes", "docs/examples/html"]) {
    for (const file of readdirSync(folder).filter((name) => name.endsWith(".json"))) {
      assertValid(read(`${folder}/${file}`), file);
    }
  }
  for (const key of ["kinds", "poses", "clips", "figures"]) {
    const library = read(`assets/${key}.json`);
    assertValid(key in library ? library : { [key]: library }, key);
  }
});

test("a saved take fits it", async (t) => {
  const stage = await stageFor(t);
  stage.enqueue("ann", { type: "walk_to", target_position: 1 });
  stage.runScript("bob: ragdoll");
  stage.addRule({ when: { type: "timer", every: 1 }, then: [], once: true });
  stage.step(2);
  assert.equal(stage.save().inputs.length, 3);
  assertValid(stage.save(), "the take");
});

test("it takes the other forms that the engine takes", async (t) => {
  const stage = await stageFor(t);
  const ann = { id: "ann", position: { x: 0, y: 0 } };
  for (const scene of [
    { $schema: "schema.json", note: 1, "x-mine": {}, variables: { note: [] } },
    { stickmen: [{ ...ann, behaviors: ["wander"], actions: [{ type: "ragdoll" }] }] },
    doing({ actor: "ann", type: "walk_to", target_position: "$score" }),
    doing({ type: "spawn", prop: { kind: "ball", position: ["$score", 2] } }),
    doing({ actor: "ball", type: "push", velocity: [1, 0] }),
    doing({ type: "set", target_id: "world", property: "gravity", value: null }),
  ]) {
    stage.load(scene);
    assertValid(scene, JSON.stringify(scene));
  }
});

test("it refuses what the engine refuses, at the same place", async (t) => {
  const stage = await stageFor(t);
  const first = "/rules/0/then/0";
  for (const [scene, place] of [
    [{ stickman: [] }, ""],
    [{ stickmen: [{ position: [0, 0] }] }, "/stickmen/0"],
    [{ stickmen: [{ id: "a", position: [0, 0], height: 99 }] }, "/stickmen/0/height"],
    [{ props: [{ id: "a", kind: "ball", position: [0, 1, 5] }] }, "/props/0/position"],
    [{ ...yard(), world: { gravity: "$score" } }, "/world/gravity"],
    [{ rules: [{ when: { type: "prop_throwen" } }] }, "/rules/0/when/type"],
    [{ inputs: [{ type: "signal", name: "go" }] }, "/inputs/0"],
    [doing({ actor: "ann", type: "wlak_to" }), `${first}/type`],
    [doing({ actor: "ann", type: "walk_to", gait: "swim" }), `${first}/gait`],
    [doing({ actor: "ann", type: "walk_to", target_id: "bob", target_position: 1 }), first],
    [doing({ actor: "ann", type: "say" }), first],
    [doing({ actor: "ann", type: "ragdoll", text: "ow" }), first],
    [doing({ actor: "ann", type: "ragdoll", tick: 3 }), `${first}/tick`],
    [doing({ type: "ragdoll" }), first],
  ]) {
    assert.throws(() => stage.load(scene), StageError);
    assert.equal(validate(scene), false, JSON.stringify(scene));
    assert.equal(validate.errors[0].instancePath, place, JSON.stringify(scene));
  }
});

// The generators take a type of field that they do not know for a word.
test("ci/web/catalogue knows every type of field", async (t) => {
  const { commands, triggers, conditions, objects } = (await stageFor(t)).describe();
  const known = `number integer flag choice text point place points names value variables script
    change object list map name id reference kind pose clip figure entry key color`.split(/\s+/);
  const fields = [commands, triggers, conditions, objects].flat().flatMap(({ fields }) => fields);
  assert.deepEqual(
    fields.filter(({ type }) => !known.includes(type)),
    [],
  );
});

// stage.rehearse() and stage.check(). tests/native/stage/review_test.c has each kind of note.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { createStage, StageError } from "../../dist/stickstage.js";

test("a rehearsal leaves the stage where it was, and sends no events", async () => {
  const stickmen = [{ id: "ann", position: [0, 0] }];
  const stage = await createStage({ scene: { stickmen, script: ["wait 1", "ann: drop_prop"] } });
  stage.step(5);
  const { hash } = stage.state();
  stage.on("*", (event) => assert.fail(event.type));
  const { beats, notes } = stage.rehearse();
  assert.deepEqual(beats[0], {
    time: 1.02,
    text: "ann drops what it holds, but fails: not_holding",
  });
  assert.deepEqual(
    notes.map(({ code, time, path }) => [code, time, path]),
    [["action_failed", 1.02, "script[1]"]],
  );
  assert.equal(stage.state().hash, hash);
});

test("no example has a note", async () => {
  const stage = await createStage({ record: false });
  for (const file of readdirSync("assets/scenes").filter((name) => name.endsWith(".json"))) {
    stage.load(readFileSync(`assets/scenes/${file}`));
    assert.deepEqual(stage.rehearse().notes, [], file);
  }
});

test("check gives each error, and loads nothing", async () => {
  const stage = await createStage({ scene: { duration: 3 } });
  const errors = stage.check({ seed: "x", script: ["remove bob"] });
  assert.ok(errors.every((error) => error instanceof StageError));
  assert.deepEqual(
    errors.map(({ code, path }) => `${code} ${path}`),
    ["wrong_type seed", "unknown_id script"],
  );
  assert.equal(stage.check("{,}")[0].column, 2);
  assert.deepEqual(stage.check({ duration: 9 }), []);
  assert.equal(stage.duration, 3);
});

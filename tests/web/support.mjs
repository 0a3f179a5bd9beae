// What the tests of the JavaScript API share. They import the built package by its own name.
import assert from "node:assert/strict";
import { createStage, StageError } from "stickstage";

export const CANCELLED = { status: "failed", reason: "cancelled" };

export function yard() {
  return {
    title: "Yard",
    stickmen: [
      { id: "ann", position: [0, 0] },
      { id: "bob", position: [-3, 0] },
    ],
    props: [{ id: "ball", kind: "ball", position: [2, 0.12] }],
    variables: { score: 0 },
  };
}

/** A stage that is destroyed when the test `t` ends. */
export async function stageFor(t, scene = yard(), options = {}) {
  const stage = await createStage({ scene, ...options });
  t.after(() => stage.destroy());
  return stage;
}

/** An array that fills with the stage's events. */
export function listen(stage, type = "*") {
  const events = [];
  stage.on(type, (event) => events.push(event));
  return events;
}

/** A promise's value if it has one by now, else "pending". */
export function soFar(promise) {
  return Promise.race([promise, new Promise((resolve) => setImmediate(resolve, "pending"))]);
}

export function stickman(stage, id) {
  return stage.state().stickmen.find((man) => man.id === id);
}

export function assertNear(actual, expected, tolerance) {
  assert.ok(
    Math.abs(actual - expected) <= tolerance,
    `${actual} is not ${expected} ± ${tolerance}`,
  );
}

/** `expected` lists members of the StageError, as values or patterns. */
export function assertRefused(call, expected) {
  assert.throws(call, StageError);
  assert.throws(call, expected);
}

import assert from "node:assert/strict";
import { test } from "node:test";
import { createStage } from "stickstage";
import { assertRefused, soFar, stageFor } from "./support.mjs";

const annAt = (position) => ({ stickmen: [{ id: "ann", position }] });
const cyclic = { rules: [] };
cyclic.rules.push(cyclic);
const nested = (levels) => (levels === 0 ? 1 : [nested(levels - 1)]);
const ruleFor = (actor) => ({ when: { type: "start" }, then: [{ actor, type: "ragdoll" }] });

const REFUSALS = {
  "an unknown id": [
    (stage) => stage.load({ ...annAt([0, 0]), rules: [ruleFor("anne")] }),
    { code: "unknown_id", path: "rules[0].then[0].actor", message: /"anne".*did you mean "ann"/ },
  ],
  "an unknown key": [
    (stage) => stage.load({ stickmans: [] }),
    { code: "unknown_key", message: /"stickmen"/ },
  ],
  "a trailing comma": [
    (stage) => stage.load('{\n"seed": 1,\n}'),
    { message: /^[23]:\d+: .*comma/ },
  ],
  "a scene over 16 MB": [(stage) => stage.load(" ".repeat(17 << 20) + "{}"), { message: /16 MB/ }],
  "a number for a scene": [(stage) => stage.load(7), { code: "wrong_type" }],
  NaN: [
    (stage) => stage.load(annAt([0, NaN])),
    { code: "not_finite", path: "stickmen[0].position[1]" },
  ],
  Infinity: [
    (stage) => stage.enqueue("ann", { type: "walk", velocity: -Infinity }),
    { code: "not_finite", path: "velocity" },
  ],
  undefined: [
    (stage) => stage.load(annAt(undefined)),
    { code: "wrong_type", path: "stickmen[0].position" },
  ],
  "a hole in a list": [
    (stage) => stage.load({ rules: new Array(1) }),
    { code: "wrong_type", path: "rules[0]" },
  ],
  "a Map": [
    (stage) => stage.load({ variables: new Map() }),
    { code: "wrong_type", path: "variables" },
  ],
  "a function": [
    (stage) => stage.addRule({ when: () => true }),
    { code: "wrong_type", path: "when" },
  ],
  "a cycle": [(stage) => stage.load(cyclic), { code: "cyclic", path: "rules[0]" }],
  "deep nesting": [(stage) => stage.load({ note: nested(1000) }), { code: "too_deep" }],
  "an unknown actor": [
    (stage) => stage.enqueue("bobb", { type: "stop" }),
    { path: "actor", message: /"bob"/ },
  ],
  "an unknown action": [
    (stage) => stage.enqueue("ann", { type: "wlak_to" }),
    { path: "type", message: /"walk_to"/ },
  ],
  "an action that is text": [(stage) => stage.enqueue("ann", "stop"), { code: "wrong_type" }],
  "a script's second line": [(stage) => stage.runScript("bob: ragdoll\nann: fly"), { line: 2 }],
  "a rule for nobody": [(stage) => stage.addRule(ruleFor("zed")), { path: /then\[0\]\.actor$/ }],
  "an unknown rule": [(stage) => stage.removeRule("nope"), { message: /"nope"/ }],
  "a fraction of a tick": [(stage) => stage.step(1.5), { code: "out_of_range", path: "ticks" }],
  "a tick before 0": [(stage) => stage.seek(-1), { code: "out_of_range", path: "tick" }],
  "half a point": [(stage) => stage.pick([1]), { code: "wrong_type", path: "point" }],
  "a listener that is none": [(stage) => stage.on("*"), { code: "wrong_type", path: "listener" }],
};

for (const [name, [call, expected]] of Object.entries(REFUSALS)) {
  test(`${name} is refused, and changes nothing`, async (t) => {
    const [stage, twin] = [await stageFor(t), await stageFor(t)];
    const [waiting] = [stage, twin].map((each) =>
      each.enqueue("ann", { type: "walk_to", target_position: 9 }),
    );
    for (const each of [stage, twin]) each.step(5);
    assertRefused(() => call(stage), expected);
    for (const each of [stage, twin]) each.step(5);
    assert.deepEqual([stage.state(), stage.save()], [twin.state(), twin.save()]);
    assert.equal(await soFar(waiting), "pending");
  });
}

test("createStage rejects a bad scene and a stray option", async () => {
  await assert.rejects(createStage({ scene: "{" }), { name: "StageError", line: 1 });
  await assert.rejects(createStage({ stickmen: [] }), { code: "unknown_key", path: "stickmen" });
});

test("an object that is used twice is no cycle", async (t) => {
  const position = [1, 0];
  const stage = await stageFor(t, { stickmen: ["ann", "bob"].map((id) => ({ id, position })) });
  assert.equal(stage.state().stickmen.length, 2);
});

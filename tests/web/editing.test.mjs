// What an editor asks of a stage.
import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeText } from "stickstage";
import { stageFor, yard } from "./support.mjs";

const AT = { position: [0, 0] };
const NOTHING = {
  keys: [],
  any_key: false,
  clicks: false,
  pointer: false,
  behaviors: false,
  shots: false,
  sounds: false,
};

test("a thing resolves through its kind, its figure and the defaults, in that order", async (t) => {
  const stage = await stageFor(t, {
    world: { stickman_defaults: { figure: "child", mass: 30 } },
    figures: { ogre: { figure: "giant", color: "#00ff00" } },
    kinds: { ball: { kind: "ball", color: "#ff0000" } },
  });
  const pick = ({ figure, mass, color, toughness }) => [figure, mass, color, toughness];
  const ogre = stage.resolve("stickman", { ...AT, figure: "Ogre" });
  assert.deepEqual(pick(ogre), ["ogre", 420, "#00ff00", 12]);
  assert.equal(ogre.height, stage.resolve("stickman", { ...AT, figure: "giant" }).height);
  assert.ok(ogre.height > 3);
  assert.deepEqual(pick(stage.resolve("stickman", AT)), ["child", 30, "#e9a877", 12]);
  const ball = stage.resolve("prop", { ...AT, kind: "ball" });
  assert.deepEqual([ball.color, ball.shapes[0].circle], ["#ff0000", 0.12]);

  assert.throws(() => stage.resolve("prop", { ...AT, kind: "bal" }), { code: "unknown_kind" });
  assert.deepEqual(stage.save().inputs, []);
});

test("a scene uses what it names in a pattern or a reference, however deep", async (t) => {
  const stage = await stageFor(t);
  const usesOf = (more) => (stage.load({ ...yard(), ...more }), stage.uses());
  const rule = (when, more) => ({ when, then: [{ type: "signal", name: "go" }], ...more });
  const follow = [{ type: "follow", target: "pointer" }];
  for (const [more, used] of [
    [{ title: "pointer", script: ['ann: say "pointer clicked key_down"', "key Space"] }, {}],
    [{ expect: [{ never: { type: "clicked" } }] }, {}],
    [{ rules: [rule({ type: "clicked" }, { enabled: false })] }, {}],
    [{ rules: [rule({ type: "clicked" })] }, { clicks: true }],
    [{ rules: [rule({ type: "key_released" })] }, { any_key: true }],
    [
      { rules: [rule({ type: "start" }, { if: [{ type: "key_down", key: "a" }] })] },
      { keys: ["KeyA"] },
    ],
    [{ script: ['wait_for {"type": "key_pressed", "key": "Space"}'] }, { keys: ["Space"] }],
    [{ script: ['run_script "ann: track pointer"'] }, { pointer: true }],
    [{ script: ['ann: set behaviors ["wander"]'] }, { behaviors: true }],
    [{ world: { stickman_defaults: { behaviors: follow } } }, { pointer: true, behaviors: true }],
  ]) {
    assert.deepEqual(
      usesOf(more),
      { ...NOTHING, draggable: true, buttons: used.keys ?? [], ...used },
      JSON.stringify(more),
    );
  }
  usesOf({});
  stage.addRule(rule({ type: "key_pressed", key: "Enter" }));
  assert.deepEqual(stage.uses().keys, ["Enter"]);
});

test("a script's tokens have their places, roles and fields, up to any fault", async (t) => {
  const stage = await stageFor(t);
  const script = [
    "“🎭 x”: Walk_To (1, 2) gait = run & # off",
    "",
    "kind:ball: set color #d33",
    'spawn {"kind":\n"ball"}',
    "ann: say one two three",
    'ann: say "open',
    "ann: wlak 3",
    "wait −2",
  ].join("\n");
  const brief = ({ from, to, text, form, role, fields }) =>
    [script.slice(from, to), form, role, ...fields, form === "quoted" && text]
      .filter(Boolean)
      .join("|");
  const ann = ["ann|word|actor", ":|mark"];
  assert.deepEqual(
    stage.tokenize(script).map(({ command, tokens }) => [command, ...tokens.map(brief)]),
    [
      // prettier-ignore
      ["walk_to", "“🎭 x”|quoted|actor|🎭 x", ":|mark", "Walk_To|word|command",
        "(1, 2)|point|value|target_position|target_id", "gait|word|key", "=|mark",
        "run|word|value|gait", "&|mark", "# off|comment"],
      // prettier-ignore
      ["set", "kind:ball|word|actor", ":|mark", "set|word|command", "color|word|value|property",
        "#d33|word|value|value"],
      [
        "spawn",
        "spawn|word|command",
        '{"kind":\n"ball"}|json|value|prop|stickman|solid|zone|label|link|scenery',
      ],
      ["say", ...ann, "say|word|command", "one|word|value|text", "two|word|value|duration"],
      ["say", ...ann, "say|word|command", '"open|quoted|value|text|"open'],
      [null, ...ann, "wlak|word|command"],
      ["wait", "wait|word|command", "−2|number|value|duration"],
    ],
  );
});

test("an error gives its subject, and its place in a script, as data", async (t) => {
  const stage = await stageFor(t);
  assert.throws(() => stage.load({ ...yard(), script: ["ann: stop", "ann: walk_to bal"] }), {
    path: "script",
    detail: 'line 2, column 14: no thing "bal"; did you mean "ball"?',
    subject: "bal",
    script: { line: 2, column: 14, detail: 'no thing "bal"; did you mean "ball"?' },
  });
  assert.throws(() => stage.load({ seed: [] }), { subject: "", script: undefined });
});

test("bytes become text as the stage reads them", async () => {
  assert.equal(await decodeText(Buffer.from("\ufeffé 🎭", "utf16le").swap16()), "é 🎭");
  assert.equal(await decodeText(new Uint8Array()), "");
  await assert.rejects(decodeText(Buffer.from([0x41, 0xc3, 0x28])), { code: "invalid_encoding" });
});

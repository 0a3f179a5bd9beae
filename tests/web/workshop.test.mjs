// Whatever the sandbox's makers can produce, the engine takes, and it is what was meant.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Dice } from "../abuse/dice.mjs";
import { importEditor } from "./editor.mjs";
import { stageFor } from "./support.mjs";

const { BUILD_RANGES, buildOf, convexPieces, restPoseOf, ...moves } = await importEditor(
  "workshop/proportions",
  "workshop/outlines",
  "animating/move",
);

test("every end of every slider, in any mix, is a figure of that height and build", async (t) => {
  const stage = await stageFor(t);
  const ranges = Object.entries(BUILD_RANGES);
  for (let corner = 0; corner < 2 ** ranges.length; corner++) {
    const build = Object.fromEntries(
      ranges.map(([name, { min, max }], bit) => [name, (corner >> bit) & 1 ? max : min]),
    );
    const rest_pose = restPoseOf(build);
    stage.load({ figures: { it: { rest_pose } } });
    const { height } = stage.resolve("stickman", { position: [0, 0], figure: "it" });
    for (const [name, value] of Object.entries(buildOf(rest_pose, height)))
      assert.ok(
        Math.abs(value - build[name]) < 0.02 * Math.max(build[name], 0.2),
        `${name} is ${value} in ${JSON.stringify(build)}`,
      );
  }
});

function isInside(corners, [x, y]) {
  const crosses = ([ax, ay], i) => {
    const [bx, by] = corners.at(i - 1);
    return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
  };
  return corners.filter(crosses).length % 2 === 1;
}

test("a concave outline, either way round and overshot, is covered by pieces that the engine takes", async (t) => {
  const stage = await stageFor(t);
  for (let seed = 1; seed <= 60; seed++) {
    const dice = new Dice(seed);
    const [lobes, depth, way] = [dice.whole(2, 6), dice.between(0.1, 0.35), dice.pick([1, -1])];
    const outline = Array.from({ length: dice.whole(118, 126) }, (_, i) => {
      const angle = (way * i * Math.PI) / 60;
      const radius = 0.5 + depth * Math.sin(lobes * angle) + dice.between(0, 0.004);
      return [radius * Math.cos(angle), radius * Math.sin(angle)];
    });
    const pieces = convexPieces(outline, 0.008, 24);
    assert.ok(pieces.length <= 24);
    stage.load({ kinds: { it: { shapes: pieces.map((polygon) => ({ polygon })) } } });
    const points = dice.several(400, 400, () => [dice.between(-0.9, 0.9), dice.between(-0.9, 0.9)]);
    const wrong = points.filter(
      (point) => isInside(outline, point) !== pieces.some((piece) => isInside(piece, point)),
    );
    assert.ok(
      wrong.length <= 12,
      `seed ${seed}: ${wrong.length} of 400 points are on the wrong side`,
    );
  }
});

test("a scribble or a line gives sound pieces, or none", async (t) => {
  const stage = await stageFor(t);
  assert.deepEqual(
    [
      [],
      [[0, 0]],
      [
        [0, 0],
        [1, 1],
        [2, 2],
      ],
    ].flatMap((line) => convexPieces(line, 0.008, 24)),
    [],
  );
  for (let seed = 1; seed <= 40; seed++) {
    const dice = new Dice(seed);
    const pieces = convexPieces(
      dice.several(4, 60, () => [dice.between(-1, 1), dice.between(0, 2)]),
      0.008,
      24,
    );
    assert.ok(pieces.length > 0 && pieces.length <= 24, `seed ${seed}`);
    stage.load({ kinds: { it: { shapes: pieces.map((polygon) => ({ polygon })) } } });
  }
});

function jointsIn(stage, clip, ticks) {
  stage.load({
    clips: { it: clip },
    stickmen: [{ id: "ann", position: [0, 0] }],
    script: "ann: play it",
  });
  return ticks.map((tick) => (stage.seek(tick), stage.state().stickmen[0].joints));
}

test("every library clip plays the same when spelled out, and stays a clip through any edits", async (t) => {
  const stage = await stageFor(t);
  const { clips, poses } = stage.describe();
  for (const [seed, { name, ...clip }] of clips.entries()) {
    let move = moves.spelledOut(clip, poses);
    const [old, now] = [clip, move].map((each) =>
      jointsIn(stage, each, [25, 50, 80]).flatMap(Object.values).flat(),
    );
    assert.ok(
      old.every((value, i) => Math.abs(value - now[i]) < 0.01),
      name,
    );

    const dice = new Dice(seed);
    for (let edit = 0; edit < 12; edit++) {
      const index = dice.whole(0, move.keys.length - 1);
      move = dice.pick([
        () => moves.withKeyAfter(move, index),
        () => (move.keys.length > 1 ? moves.withoutKey(move, index) : move),
        () => moves.retimed(move, index, dice.between(-1, 4)),
        () => moves.stretched(move, dice.pick([1.2, 1 / 1.2])),
        () => moves.mirrored(move, dice.pick([index, undefined])),
        () => (moves.isGesture(move) ? moves.looped(move, dice.chance(0.7)) : move),
      ])();
      assert.doesNotThrow(
        () => stage.load({ clips: { it: move } }),
        `${name}: ${JSON.stringify(move)}`,
      );
    }
  }
});

test("posing one key leaves the next as it was, but for the key that closes a loop", () => {
  const three = moves.withKeyAfter(moves.withKeyAfter(moves.FIRST_MOVE, 0), 1);
  const kick = moves.spelledOut(
    moves.withKey(three, 1, { foot_r: [0.8, 0.8], strike: "foot_r" }),
    [],
  );
  assert.deepEqual(
    kick.keys.map(({ foot_r }) => foot_r),
    [
      [-0.11, 0],
      [0.8, 0.8],
      [-0.11, 0],
    ],
  );
  assert.deepEqual(
    kick.keys.map(({ strike }) => strike),
    [undefined, "foot_r", undefined],
  );
  const loop = moves.withKey(moves.looped(kick, true), 0, { lean_deg: 20 });
  assert.deepEqual(
    [loop.repeat, loop.keys.map(({ lean_deg }) => lean_deg)],
    [
      [0.4, 1],
      [20, 0, 20],
    ],
  );
});

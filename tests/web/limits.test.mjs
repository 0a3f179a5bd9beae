// Each of the catalogue's limits, at its value and just past it: in WebAssembly, and natively with
// the address space capped. The sanitizers' own build cannot run under such a cap.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { createStage } from "stickstage";
import { listen, stageFor } from "./support.mjs";

const CAP_MEGABYTES = 384;
const TICKS = 3;
const { limits } = (await createStage()).describe();

function runCapped(scene, megabytes = CAP_MEGABYTES) {
  const script = `ulimit -v ${megabytes * 1024} && exec build/native/stickstage run - --ticks ${TICKS}`;
  return spawnSync("bash", ["-c", script], { input: scene, encoding: "utf8", maxBuffer: Infinity });
}

const many = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const named = (count, value) => Object.fromEntries(many(count, (i) => [`n${i}`, value]));
const spread = (count, more) =>
  many(count, (i) => ({
    id: `t${i}`,
    position: [(i % 1000) * 2 - 999, 3 * Math.floor(i / 1000)],
    ...more,
  }));
const ann = (actions) => ({ stickmen: [{ id: "ann", position: [0, 0], actions }] });

// For each limit, a scene of a given size. One more than the limit is refused.
const REFUSED = {
  scene_bytes: (bytes) => `{"note": "${"x".repeat(bytes - 12)}"}`,
  nesting: (depth) => `{"note": ${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}`,
  stickmen: (count) => ({ stickmen: spread(count) }),
  props: (count) => ({ props: spread(count, { kind: "crate" }) }),
  solids: (count) => ({ solids: spread(count) }),
  zones: (count) => ({ zones: spread(count) }),
  labels: (count) => ({ labels: spread(count, { text: "Hi" }) }),
  scenery: (count) => ({ scenery: spread(count, { kind: "tree" }) }),
  backdrops: (count) => ({ backdrops: named(count, { sky: "red" }) }),
  scenery_kinds: (count) => ({ scenery_kinds: named(count, { shapes: [{ circle: 1 }] }) }),
  faces: (count) => ({ faces: named(count, { smile: 1 }) }),
  garments: (count) => ({ garments: named(count, { pieces: [{ shapes: [{ circle: 1 }] }] }) }),
  assets: (count) => ({ assets: named(count, { src: "logo.png" }) }),
  links: (count) => ({
    props: spread(limits.props, { kind: "crate" }),
    links: many(count, (i) => ({ type: "hinge", a: `t${i % limits.props}` })),
  }),
  variables: (count) => ({ variables: named(count, 1) }),
  rules: (count) => ({ rules: many(count, () => ({ when: { type: "signal" } })) }),
  kinds: (count) => ({ kinds: named(count, { kind: "ball" }) }),
  poses: (count) => ({ poses: named(count, { lean_deg: 5 }) }),
  clips: (count) => ({ clips: named(count, { keys: [{ at: 1, pose: "point" }] }) }),
  figures: (count) => ({ figures: named(count, { figure: "child" }) }),
  metres_from_origin: (metres) => ({
    stickmen: [{ id: "ann", position: [-metres, 0] }],
    props: [{ id: "ball", kind: "ball", position: [metres, metres] }],
  }),
  text_characters: (count) => ann([{ type: "say", text: "🎭".repeat(count) }]),
};

// These are met in play: a scene of a given size, and the event that tells of one too many.
const REPORTED = {
  waiting_actions: [
    (count) => ann(many(count, () => ({ type: "say", text: "Hi", parallel: true }))),
    ({ reason }) => reason === "over_limit",
  ],
  rule_sequences: [
    (count) => ({
      rules: many(count, () => ({ when: { type: "start" }, then: [{ type: "wait" }] })),
    }),
    ({ type }) => type === "warning",
  ],
};

const asText = (scene) => (typeof scene === "string" ? scene : JSON.stringify(scene));

/** Returns the events, which both builds agree on. */
async function play(t, scene) {
  const { status, stdout, stderr } = runCapped(asText(scene));
  assert.equal(status, 0, stderr);
  const stage = await stageFor(t, asText(scene));
  const events = listen(stage);
  stage.step(TICKS);
  const lines = stdout.trimEnd().split("\n");
  assert.equal(JSON.parse(lines.pop()).hash, stage.state().hash);
  assert.deepEqual(
    lines.map((line) => JSON.parse(line)),
    events,
  );
  return events;
}

test("every limit is tried", () => {
  assert.deepEqual(Object.keys({ ...REFUSED, ...REPORTED }).sort(), Object.keys(limits).sort());
});

for (const [name, sceneOf] of Object.entries(REFUSED)) {
  test(`${name}: ${limits[name]} plays, and one more is refused by name`, async (t) => {
    const events = await play(t, sceneOf(limits[name]));
    assert.ok(events.every(({ type }) => type !== "warning"));
    const scene = asText(sceneOf(limits[name] + 1));
    const figure = new RegExp(name === "scene_bytes" ? "16 MB" : `\\b${limits[name]}\\b`);
    const { status, stderr } = runCapped(scene);
    assert.equal(status, 2);
    assert.match(stderr, figure);
    await assert.rejects(createStage({ scene }), { name: "StageError", message: figure });
  });
}

for (const [name, [sceneOf, tellsOfIt]] of Object.entries(REPORTED)) {
  test(`${name}: ${limits[name]} play, and one more is reported`, async (t) => {
    assert.equal((await play(t, sceneOf(limits[name]))).filter(tellsOfIt).length, 0);
    assert.equal((await play(t, sceneOf(limits[name] + 1))).filter(tellsOfIt).length, 1);
  });
}

test("a scene at every limit at once plays within the cap", async (t) => {
  const lists = ["stickmen", "props", "solids", "zones", "labels", "scenery"];
  const scene = {};
  for (const name of [
    ...lists,
    "links",
    "variables",
    "rules",
    "kinds",
    "poses",
    "clips",
    "figures",
  ]) {
    Object.assign(scene, REFUSED[name](limits[name]));
  }
  lists.forEach((name, row) => {
    for (const thing of scene[name])
      [thing.id, thing.position[1]] = [name + thing.id, thing.position[1] + 40 * row];
  });
  for (const link of scene.links) link.a = `props${link.a}`;
  await play(t, scene);
});

test("wherever memory runs out, the program says so and does not crash", () => {
  const scene = asText(REFUSED.props(limits.props));
  let megabytes = 4;
  // Below this, the system cannot even load it.
  while (runCapped("{}", megabytes).status !== 0 && megabytes < CAP_MEGABYTES) megabytes += 4;
  let refusals = 0;
  for (let run; (run = runCapped(scene, megabytes)).status !== 0; megabytes += 2, refusals++) {
    assert.equal(run.status, 2, `${run.signal} at ${megabytes} MB`);
    assert.match(run.stderr, /memory/);
    assert.ok(megabytes < CAP_MEGABYTES);
  }
  assert.ok(refusals > 3);
});

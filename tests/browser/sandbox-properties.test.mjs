// The inspector means what it shows: new names, refused values, and several things at once.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useSandbox, YARD } from "./sandbox.mjs";

const openSandbox = useSandbox();
const fieldOf = (box, name) => box.field(name, box.page.locator("inspector-panel"));
const unfold = (box, name) =>
  box.page.locator(".fold > summary", { hasText: name }).first().click();

async function openToBuild(t, scene, ...ids) {
  const box = await openSandbox(t, scene);
  await box.button("Build").click();
  await box.button("Scene properties").click();
  for (const id of ids) await box.page.getByRole("checkbox", { name: id }).check();
  return box;
}

async function type(field, text) {
  await field.selectText();
  await field.pressSequentially(text);
}

/** Everything in it starts out with the one name, so that a renaming must tell the sorts apart. */
function namedScene({ kind, figure, pose, variable, link, clip }) {
  return {
    title: "{it}",
    world: { stickman_defaults: { figure } },
    kinds: { [kind]: { kind: "ball" } },
    figures: { [figure]: { figure: "child" } },
    poses: { [pose]: { lean_deg: 20 } },
    clips: { [clip]: { keys: [{ at: 1, pose }] } },
    variables: { [variable]: 1 },
    labels: [{ id: "sign", position: [0, 3], text: `it: {${variable}}` }],
    stickmen: [
      {
        id: "ann",
        position: [0, 0],
        figure,
        behaviors: [{ type: "fetch", target: `kind:${kind}` }],
        actions: [{ type: "play", clip: pose }],
      },
    ],
    props: [{ id: "bob", kind, position: [2, 1] }],
    links: [{ id: link, type: "rope", anchor_a: [2, 3], b: "bob" }],
    rules: [
      {
        id: "it",
        when: { type: "variable_changed", name: variable },
        if: [{ type: "variable", name: variable, value: `$${variable}` }],
        then: [
          { type: "signal", name: "it" },
          { type: "remove", target_id: link },
          { type: "spawn", prop: { kind, position: [`$${variable}`, 1] } },
          { type: "set", target_id: "sign", property: "text", value: `{${variable}}!` },
        ],
      },
    ],
    script: [
      `ann: play ${clip} duration=$${variable} # it`,
      `ann: play ${pose}`,
      `ann: say "it is {${variable}}"`,
      `ann: walk_to ($${variable}, 0)`,
      `add_variable ${variable} $${variable}`,
      `remove kind:${kind}`,
      `remove ${link}`,
      `spawn { "kind": "${kind}", "position": [1, 1] }`,
      "signal it",
    ],
  };
}

test("a new name for a kind, figure, pose, clip, variable or link reaches all its uses", async (t) => {
  const names = { kind: "it", figure: "it", pose: "it", variable: "it", link: "it", clip: "bend" };
  const first = namedScene(names);
  const box = await openToBuild(t, first);
  for (const sort of Object.keys(names)) {
    const title = sort[0].toUpperCase() + sort.slice(1);
    await unfold(box, `${title}s`);
    const field = fieldOf(box, sort === "link" ? "Id" : `${title} name`).first();
    await type(field, (names[sort] = `my_${sort}`));
    await field.press("Enter");
    assert.deepEqual(await box.saved(), namedScene(names), sort);
  }
  await type(fieldOf(box, "Pose name"), "my_clip\n");
  await box.reads("inspector-panel .fault", "something else is called “my_clip”");
  await box.button("Undo").click({ clickCount: 6 });
  assert.deepEqual(await box.saved(), first);
});

test("a new name reaches the take and an open rule form, and undo takes it back", async (t) => {
  const box = await openSandbox(t, { ...YARD, poses: { duck: { lean_deg: 20 } } });
  await box.playSlowly();
  await box.page.getByLabel("Clip or pose").selectOption("duck");
  await box.button("Perform").click();
  await box.tab("Rules");
  await box.button("Add rule").click();
  await box.field("Step type").selectOption("play");
  await box.field("Clip").selectOption("duck");
  await box.button("Build").click();
  await box.tab("Properties");
  await box.button("Scene properties").click();
  await unfold(box, "Poses");
  await type(fieldOf(box, "Pose name"), "stoop\n");
  await box.tab("Rules");
  const uses = async () => [
    (await box.scene()).inputs[0].clip,
    await box.field("Clip").inputValue(),
  ];
  assert.deepEqual(await uses(), ["stoop", "stoop"]);
  await box.button("Undo").click();
  assert.deepEqual(await uses(), ["duck", "duck"]);
});

test("a rule's new id reaches the script", async (t) => {
  const rules = [{ id: "old", when: { type: "start" } }];
  const box = await openSandbox(t, { ...YARD, rules, script: ["remove_rule old"] });
  await box.tab("Rules");
  await box.button("Edit").click();
  await box.form.getByText("Rule options").click();
  await box.field("Id").fill("fresh");
  await box.button("Apply").click();
  assert.deepEqual((await box.saved()).script, ["remove_rule fresh"]);
});

test("a refused value leaves no trace of its first keys, and blocks no other field", async (t) => {
  const box = await openToBuild(t, YARD, "ann");
  const ann = async () => (await box.scene()).stickmen[0];
  const faults = box.page.locator("inspector-panel .fault");
  await type(fieldOf(box, "Height"), "180");
  assert.deepEqual(await ann(), YARD.stickmen[0]);
  assert.equal(await box.button("Undo").getAttribute("aria-disabled"), "true");
  await type(fieldOf(box, "Valence"), "15");
  await type(fieldOf(box, "Mass"), "50");
  await fieldOf(box, "Facing").selectOption("left");
  assert.deepEqual(await ann(), { ...YARD.stickmen[0], mass: 50, facing: "left" });
  assert.deepEqual([await fieldOf(box, "Height").inputValue(), await faults.count()], ["180", 2]);
  await type(fieldOf(box, "Height"), "1.5");
  assert.deepEqual([(await ann()).height, await faults.count()], [1.5, 1]);

  await box.button("Scene properties").click();
  await type(fieldOf(box, "Gravity"), "981");
  await fieldOf(box, "Floor").uncheck();
  assert.deepEqual([(await box.scene()).world, await faults.count()], [{ floor: false }, 1]);
});

test("a refused value keeps to its own item when the list changes", async (t) => {
  const rope = (length) => ({ type: "rope", anchor_a: [2, 1], b: "ball", length });
  const box = await openToBuild(t, { ...YARD, links: [rope(1), rope(2)] });
  await unfold(box, "Links");
  await type(fieldOf(box, "Length").last(), "99999");
  await box.button("Remove link").first().click();
  assert.deepEqual((await box.scene()).links, [rope(2)]);
  assert.equal(await fieldOf(box, "Length").inputValue(), "99999");
});

test("several things show what they share, and Mixed for the rest", async (t) => {
  const props = [
    { id: "table", kind: "table", position: [3, 0], friction: 0.5, velocity: [1, 0], priority: 2 },
    { id: "ball", kind: "ball", position: [2, 1], friction: 0.5, velocity: [2, 0] },
  ];
  const box = await openToBuild(t, { ...YARD, props }, "table", "ball");
  const shown = (name) =>
    fieldOf(box, name).evaluate((f) => f.selectedOptions?.[0].text ?? (f.value || f.placeholder));
  const fields = ["Mass", "Kind", "Color", "Surface", "Velocity x", "Velocity y", "Friction"];
  const texts = await Promise.all(fields.map(shown));
  assert.deepEqual(texts, ["Mixed", "Mixed", "Mixed", "Mixed", "Mixed", "0", "0.5"]);
  await type(fieldOf(box, "Velocity y"), "3");
  await type(fieldOf(box, "Priority"), "7");
  await box.page.keyboard.press("Backspace");
  await type(fieldOf(box, "Mass"), "1");
  await fieldOf(box, "Surface").selectOption("no");
  const changes = (x) => ({ velocity: [x, 3], mass: 1, surface: false });
  assert.deepEqual((await box.scene()).props, [
    { ...props[0], ...changes(1) },
    { ...props[1], ...changes(2) },
  ]);
});

test("a resized prop takes the shape of a new kind, and stays on the floor", async (t) => {
  const box = await openToBuild(t, YARD, "ball");
  await box.page.locator("#surface").press("]");
  await fieldOf(box, "Kind").selectOption("crate");
  await type(fieldOf(box, "Mass"), "2");
  const [crate] = (await box.scene()).props;
  assert.deepEqual(crate, { id: "ball", kind: "crate", position: [2, 0.25], mass: 2 });
});

test("numbers are read as people type them, and a doubtful one is marked or refused", async (t) => {
  const box = await openToBuild(t, YARD);
  await unfold(box, "Variables");
  const cases = { "2,5": 2.5, "–3": -3, "１２": 12, "0,125": 0.125, "1,000": "1,000" };
  for (const [typed, score] of Object.entries(cases)) {
    await type(fieldOf(box, "Starting value"), typed);
    assert.deepEqual((await box.scene()).variables, { score });
  }
  await box.reads("[aria-label='Starting value'] + span", "text");
  await type(fieldOf(box, "Gravity"), "1,62");
  await type(fieldOf(box, "Duration"), "1,000");
  const { world, duration } = await box.scene();
  assert.deepEqual([world, duration], [{ gravity: 1.62 }, undefined]);
});

test("a kind that is in use stays, and says what uses it", async (t) => {
  const kinds = { orb: { kind: "ball" }, spare: { kind: "ball" } };
  const box = await openToBuild(t, { ...YARD, kinds, props: [{ ...YARD.props[0], kind: "orb" }] });
  await unfold(box, "Kinds");
  await box.button("Remove kind").first().click();
  await box.reads(".notice p", "“orb” cannot be removed while ball uses it.");
  await box.button("Remove kind").last().click();
  assert.deepEqual(Object.keys((await box.scene()).kinds), ["orb"]);
});

test("a figure's mood is beside its facing and its colour", async (t) => {
  const box = await openToBuild(t, YARD, "ann");
  const tops = [];
  for (const name of ["Facing", "Mood", "Color", "Mass"])
    tops.push((await fieldOf(box, name).first().boundingBox()).y);
  assert.deepEqual(
    tops.toSorted((a, b) => a - b),
    tops,
  );
  await fieldOf(box, "Mood").selectOption("sad");
  assert.equal((await box.scene()).stickmen[0].mood, "sad");
});

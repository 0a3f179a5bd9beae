// The sandbox's rules panel.
import assert from "node:assert/strict";
import { test } from "node:test";
import { asFile, FINDERS_KEEPERS, useSandbox, YARD } from "./sandbox.mjs";

const open = useSandbox();

async function openSandbox(t, scene) {
  const box = await open(t, scene);
  await box.tab("Rules");
  return box;
}

const SENTENCES = ".rule .words";

const onKey = (id, step) => ({ id, when: { type: "key_pressed", key: "KeyG" }, then: [step] });
const setScore = (value) => ({ type: "set_variable", name: "score", value });
const rulesOf = (box) => box.page.evaluate(() => window.stage.getRules());

/** Presses G while the scene plays, and gives the score once its rules have had their turn. */
async function scoreAfterKey(box) {
  await box.page.locator("#surface").press("g");
  const { tick } = await box.state();
  await box.page.waitForFunction((later) => window.stage.tick > later, tick + 3);
  return (await box.state()).variables.score;
}

test("rules are added, edited, moved, disabled and deleted while the scene plays", async (t) => {
  const box = await openSandbox(t, { ...YARD, rules: [onKey("first", setScore(1))] });
  await box.button("Play").click();
  const set = "When G is pressed → set score to 1";
  const add = (amount) => `When G is pressed → add ${amount} to score`;

  await box.button("Add rule").click();
  await box.field("Event type").selectOption("key_pressed");
  await box.field("Key").fill("g");
  await box.field("Step type").selectOption("add_variable");
  await box.field("Name").fill("score");
  await box.field("Value").fill("5");
  await box.button("Add").click();
  await box.reads(SENTENCES, set, add(5));
  assert.equal(await scoreAfterKey(box), 6);

  await box.button("Edit", box.rules.nth(1)).click();
  await box.field("Value").fill("7");
  await box.page.keyboard.press("Enter");
  await box.reads(SENTENCES, set, add(7));
  assert.equal(await scoreAfterKey(box), 8);

  await box.button("Move up", box.rules.nth(1)).click();
  await box.reads(SENTENCES, add(7), set);
  assert.equal(await scoreAfterKey(box), 1);

  await box.rules.nth(1).getByRole("switch").uncheck();
  assert.equal(await scoreAfterKey(box), 8);

  await box.button("Delete", box.rules.first()).click();
  await box.reads(SENTENCES, set);
  assert.equal(await scoreAfterKey(box), 8);

  await box.button("Undo").click();
  await box.reads(SENTENCES, add(7), set);
  assert.equal(await scoreAfterKey(box), 15);

  await box.button("Discard").click();
  await box.button("Restart").click();
  await box.reads(SENTENCES, add(7), set);
  assert.equal(await scoreAfterKey(box), 7);
});

test("a rule is changed while paused, and Restart keeps it", async (t) => {
  const box = await openSandbox(t, FINDERS_KEEPERS);
  await box.reads(SENTENCES, "When ann picks up sword → bob ragdolls");
  await box.button("Edit").click();
  await box.field("Source").selectOption("");
  await box.field("Who").selectOption("$source");
  await box.button("Apply").click();
  await box.reads(SENTENCES, "When anyone picks up sword → the event’s source ragdolls");
  await box.button("Restart").click();
  assert.equal((await box.stepUntil("ragdolled")).source, "ann");
});

test("conditions, nested objects and steps are built with no JSON", async (t) => {
  const box = await openSandbox(t, YARD);
  const step = (number) => box.group(`Step ${number}`);
  await box.button("Add rule").click();
  await box.field("Event type").selectOption("timer");
  await box.field("Every").fill("0.5");
  await box.button("Add condition").click();
  await box.field("Condition type").selectOption("holding");

  await box.field("Step type").selectOption("set");
  await box.field("Target", step(1)).selectOption("$spawned");
  await box.field("Property").selectOption("velocity");
  await box.field("Value y").fill("$score");
  await box.button("Add step").click();
  await box.field("Step type", step(2)).selectOption("spawn");
  await box.field("Kind").selectOption("crate");
  await box.field("Position x").fill("4");
  await box.field("Position y").fill("2");
  await box.button("Move step up", step(2)).click();
  await box.button("Add step").click();
  await box.field("Step type", step(3)).selectOption("wait_for");
  await box.field("Event type", step(3)).selectOption("hit");
  await box.field("Source", step(3)).selectOption("kind:crate");
  await box.button("Add step").click();
  await box.button("Remove step", step(4)).click();
  await box.button("Remove condition").click();
  await box.form.getByText("Rule options").click();
  await box.field("Once").selectOption("true");
  await box.field("Cooldown").fill("2");
  await box.button("Add").click();

  const [{ id, ...rule }] = await rulesOf(box);
  assert.ok(id);
  assert.deepEqual(rule, {
    when: { type: "timer", every: 0.5 },
    then: [
      { type: "spawn", prop: { kind: "crate", position: [4, 2] } },
      { type: "set", target_id: "$spawned", property: "velocity", value: [0, "$score"] },
      { type: "wait_for", event: { type: "hit", source: "kind:crate" } },
    ],
    once: true,
    cooldown: 2,
  });
  await box.step(120);
  assert.equal((await box.state()).props.length, 2);
});

test("a refused rule shows why by the field, and an edit keeps unknown keys", async (t) => {
  const walk = { actor: "ann", type: "walk", velocity: 1, "x-by": "me" };
  const rule = { ...onKey("go", walk), note: "Keep this" };
  const box = await openSandbox(t, { ...YARD, rules: [rule] });
  await box.button("Edit").click();
  const velocity = box.field("Velocity");
  await velocity.fill("99");
  await box.button("Apply").click();
  const message = box.form
    .locator(".row", { has: box.field("Velocity", box.page) })
    .getByRole("alert");
  assert.match(await message.textContent(), /99/);
  assert.equal(await velocity.inputValue(), "99");
  assert.deepEqual(await rulesOf(box), [rule]);

  await velocity.fill("-2");
  await box.button("Apply").click();
  assert.deepEqual(await rulesOf(box), [{ ...rule, then: [{ ...walk, velocity: -2 }] }]);
});

test("every command, trigger and condition has a control for each field", async (t) => {
  const box = await openSandbox(t, YARD);
  await box.button("Add rule").click();
  await box.button("Add condition").click();
  const shortfalls = await box.form.evaluate(async (form) => {
    const { commands, triggers, conditions } = window.stage.describe();
    const families = { Step: commands, Event: triggers, Condition: conditions };
    const found = [];
    for (const [noun, members] of Object.entries(families)) {
      for (const { name, fields } of members) {
        const type = form.querySelector(`[aria-label="${noun} type"]`);
        type.value = name;
        type.dispatchEvent(new Event("change"));
        await form.updateComplete;
        const shown = type.closest(".item").querySelectorAll(".row, fieldset").length;
        const wanted = fields.filter((field) => !field.alternative && field.type !== "change");
        const sentence = form.querySelector(".preview").textContent;
        if (shown < wanted.length || /[{}]|undefined/.test(sentence)) found.push(name);
      }
    }
    return found;
  });
  assert.deepEqual(shortfalls, []);
});

test("typing goes on undisturbed under rules that fire each other for ever", async (t) => {
  const echo = { when: { type: "signal" }, then: [{ type: "signal", name: "echo" }] };
  const count = { when: { type: "signal" }, then: [{ type: "add_variable", name: "score" }] };
  const rules = [{ ...echo, when: { type: "start" } }, count, echo, echo];
  const box = await openSandbox(t, { ...YARD, rules });
  await box.button("Play").click();
  await box.logs("a firing was skipped");
  await box.tab("Rules");
  await box.rules.getByText("When any signal is sent → add 1 to score").waitFor();

  await box.button("Edit", box.rules.nth(1)).click();
  await box.field("Value").pressSequentially("1.");
  const { tick } = await box.state();
  await box.page.waitForFunction((later) => window.stage.tick > later, tick + 12);
  await box.page.keyboard.type("05");
  assert.equal(await box.field("Value").inputValue(), "1.05");
  await box.button("Pause").click();
  assert.ok((await box.page.locator("event-panel li").count()) <= 100);
});

test("edits outlast the scene's own restart command", async (t) => {
  const rules = [onKey("again", { type: "restart" }), onKey("other", setScore(1))];
  const box = await openSandbox(t, { ...YARD, rules });
  await box.playSlowly();
  await box.button("Delete", box.rules.nth(1)).click();
  await box.step(5);
  await box.page.locator("#surface").press("g");
  await box.stepUntil("start");
  await box.step(1);
  assert.deepEqual(await rulesOf(box), [rules[0]]);
});

test("a target is picked on the stage, and the rule lights up and misses what is deleted", async (t) => {
  const box = await openSandbox(t, YARD);
  await box.button("Add rule").click();
  await box.field("Event type").selectOption("timer");
  await box.field("After").fill("1");
  await box.field("Step type").selectOption("ragdoll");
  await box.button("Pick who on the stage").click();
  await box.clickAt([-3, 1]);
  assert.equal(await box.field("Who").inputValue(), "bob");
  await box.button("Add").click();
  await box.step(50);
  await box.reads(".rule:not(.lit) .id", "rule_1");
  await box.step(15);
  await box.reads(".rule.lit .id", "rule_1");

  await box.page.getByLabel("Select bob").check();
  await box.page.getByLabel("Select ann").uncheck();
  await box.button("Delete selection").click();
  await box.reads(".rule .warning", "“bob” is no longer on the stage. This rule cannot fire.");
  await box.chooseFile(asFile(await box.saved()));
  await box.page.locator("[aria-label=Undo][aria-disabled=true]").waitFor();
  await box.tab("Rules");
  await box.reads(".rule .warning", "“bob” is no longer on the stage. This rule cannot fire.");
  await box.button("Add stickman").click();
  await box.tab("Rules");
  await box.reads(".rule .warning");
  assert.equal((await box.stepUntil("ragdolled")).source, "bob");
});

test("a game gets its keys after a click on Play or on a tab, but Tab frees the controls", async (t) => {
  const then = [{ type: "add_variable", name: "score" }];
  const rules = [{ when: { type: "key_pressed", key: "Space" }, then }];
  const box = await openSandbox(t, { ...YARD, rules });
  const { keyboard } = box.page;
  await box.tab("Rules");
  await box.button("Add rule").click();
  await box.field("Event type").selectOption("key_pressed");
  await box.field("Key").fill("right arrow");
  await box.button("Add", box.form).click();
  await box.playSlowly();
  await keyboard.press("Space");
  await box.tab("Story");
  await keyboard.press("ArrowRight");
  await box.stepUntil("said");
  assert.equal((await box.state()).variables.score, 1);
  await box.button("Step").focus();
  await keyboard.press("Shift+Tab");
  await keyboard.press("Space");
  await box.button("Play").waitFor();
});

// Giving orders in the sandbox, by mouse, keyboard and touch.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, FINDERS_KEEPERS, useSandbox, YARD } from "./sandbox.mjs";

const openSandbox = useSandbox();
const QUEUE = ".queue li .words";

test("a person directs finders keepers by mouse", async (t) => {
  const box = await openSandbox(t, FINDERS_KEEPERS);
  await box.button("Direct it yourself").click();
  await box.playSlowly();
  await box.step(120);
  assertNear((await box.thing("ann")).position[0], 0, 0.05);

  await box.clickAt((await box.thing("bob")).joints.head);
  await box.choose("Direct bob");
  await box.reads(".selection text", "bob");
  await box.clickAt((await box.thing("ann")).joints.head);
  await box.choose("Direct ann");
  await box.reads(".selection text", "ann");
  await box.clickAt((await box.thing("sword")).center);
  await box.choose("Pick up sword");
  await box.reads(QUEUE, "picks up sword");
  assert.equal((await box.stepUntil("ragdolled")).source, "bob");
  await box.reads(".status", "On its feet, holding sword");

  await box.button("Throw").click();
  await box.clickAt([0.5, -0.1]);
  assert.equal((await box.stepUntil("prop_thrown")).in_range, true);
  assertNear((await box.stepUntil("prop_landed")).position[0], 0.5, 0.8);
  for (const line of ["ann picks up sword", "bob goes limp", "ann throws sword"]) {
    await box.logs(line);
  }
});

test("orders queue, Shift gives one now, and Stop cancels them", async (t) => {
  const solids = [{ id: "step", position: [5, 0.1], size: [1.5, 0.2] }];
  const box = await openSandbox(t, { ...YARD, solids });
  await box.playSlowly();
  await box.clickAt([4, -0.3]);
  await box.clickAt([2, 0.12]);
  await box.choose("Pick up ball");
  await box.step(10);
  assert.deepEqual(
    (await box.thing("ann")).queue.map(({ type }) => type),
    ["walk_to", "pick_up_prop"],
  );
  await box.page.locator(".orders .flag").waitFor();

  await box.page.keyboard.down("Shift");
  await box.clickAt([5, 0.1]);
  await box.choose("Walk to step");
  await box.page.keyboard.up("Shift");
  await box.stepUntil("arrived");
  const { position } = await box.thing("ann");
  assertNear(position[0], 5, 0.1);
  assertNear(position[1], 0.2, 0.05);

  await box.clickAt([-1, -0.3]);
  await box.step(10);
  await box.button("Stop").click();
  await box.step(300);
  assert.ok((await box.thing("ann")).position[0] > 4);
  assert.deepEqual(await box.events("prop_picked_up"), []);
  await box.reads(QUEUE);
});

test("the arc follows the aim, and says when it is out of range", async (t) => {
  const box = await openSandbox(t, YARD);
  const { page } = box;
  await box.clickAt([2, 0.12]);
  await box.choose("Pick up ball");
  await box.stepUntil("action_finished");
  await page.keyboard.press("t");
  await page.getByLabel("Force", { exact: true }).fill("4");

  await box.pointAt([3.5, 0]);
  await box.reads(".aim:not(.out-of-range) text", "In range");
  const flight = await page.locator(".aim polyline").getAttribute("points");
  const stageBox = await page.locator("stick-stage").boundingBox();
  const landing = stageBox.x + Number(flight.split(" ").at(-1).split(",")[0]);
  assertNear(landing, (await box.pixelOf([3.5, 0]))[0], 12);
  await box.button("High").click();
  await box.pointAt([3.5, 0]);
  await page.locator(`.aim polyline:not([points="${flight}"])`).waitFor();

  await box.pointAt([6.5, 0]);
  await box.reads(".aim.out-of-range text", "Out of range");
  await page.keyboard.press("Escape");
  await box.reads(".aim text");
  await box.step(60);
  assert.equal((await box.thing("ball")).held_by, "ann");

  await page.keyboard.press("t");
  await box.clickAt([6.5, 0]);
  const thrown = await box.stepUntil("prop_thrown");
  assert.equal(thrown.in_range, false);
  assertNear(Math.hypot(...thrown.velocity), 4, 0.05);
  await box.logs("ann throws ball (out of range)");
});

test("a throw that follows other orders shows the arc that it will have", async (t) => {
  const props = [...YARD.props, { id: "anvil", kind: "anvil", position: [-1.5, 0], mass: 99 }];
  const box = await openSandbox(t, { ...YARD, props });
  const { page } = box;
  await box.clickAt([-1.5, 0.1]);
  await box.choose("Pick up anvil");
  await page.keyboard.press("t");
  await box.reads(".aim text", "Nothing to throw by then");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Control+z");

  await box.clickAt([2, 0.12]);
  await box.choose("Pick up ball");
  await box.clickAt([5, -0.3]);
  await box.choose("Walk here");
  await page.keyboard.press("t");
  await box.pointAt([-1, 2]);
  await box.reads(".aim text", "In range");
  const arc = (await page.locator(".aim polyline").getAttribute("points")).split(" ");
  const stage = await page.locator("stick-stage").boundingBox();
  await box.clickAt([-1, 2]);
  await box.stepUntil("prop_thrown");
  await box.step(20);
  const [x, y] = await box.pixelOf((await box.thing("ball")).center);
  const offBy = (point) => Math.hypot(stage.x + +point[0] - x, stage.y + +point[1] - y);
  assertNear(Math.min(...arc.map((point) => offBy(point.split(",")))), 0, 8);

  await page.locator(".cards .summary").last().click();
  await box.field("Force", page.locator(".cards")).fill("12");
  assert.match((await box.scene()).script[2], /^ann: throw_prop \(.*\) force=12$/);
});

test("R toggles the ragdoll, and the slider sets how long it rests", async (t) => {
  const box = await openSandbox(t, YARD);
  await box.button("bob", box.group("Figures", box.page.locator("story-panel"))).click();
  await box.page.locator("summary", { hasText: "Falling" }).click();
  await box.page.getByLabel("Rest timeout").fill("10");
  await box.page.keyboard.press("r");
  assert.equal((await box.stepUntil("ragdolled")).source, "bob");
  await box.step(9 * 60);
  await box.reads(".status", "Limp, hands empty");
  await box.button("Get up").waitFor();

  await box.page.keyboard.press("r");
  await box.step(30);
  assert.equal((await box.thing("bob")).state, "recovering");
  assert.equal((await box.saved()).stickmen[1].rest_timeout, 10);
});

test("a clip is chosen from the catalogue and performed", async (t) => {
  const box = await openSandbox(t, YARD);
  await box.page.getByLabel("Clip or pose").selectOption("kneel");
  await box.button("Perform").click();
  await box.step(80);
  const ann = await box.thing("ann");
  assert.equal(ann.action, "play");
  assertNear(ann.joints.pelvis[1], 0.48, 0.03);
});

test("a failed order says why", async (t) => {
  const props = [{ id: "safe", kind: "crate", mass: 500, position: [1, 0.25] }];
  const box = await openSandbox(t, { ...YARD, props });
  await box.clickAt([1, 0.25]);
  await box.choose("Pick up safe");
  await box.reads(".cards .warning", "ann could not pick up safe: it is too heavy");
  await box.button("Undo").click();

  await box.playSlowly();
  await box.clickAt([1, 0.25]);
  await box.choose("Pick up safe");
  await box.stepUntil("action_finished");
  await box.reads(".notice p", "ann could not pick up safe: it is too heavy");
  await box.logs("ann could not pick up safe: it is too heavy");
});

test("a drag moves a prop, and is no order", async (t) => {
  const box = await openSandbox(t, YARD);
  await box.playSlowly();
  await box.drag([2, 0.12], [4, 2], async () => {
    await box.step(90);
    assertNear((await box.thing("ball")).position[1], 2, 0.2);
  });
  await box.step(2);
  assert.deepEqual((await box.thing("ann")).queue, []);
  assert.deepEqual(await box.events("clicked"), []);
});

test("the scene's own rules get clicks and keys, but not what is typed", async (t) => {
  const add = (value) => [{ type: "add_variable", name: "score", value }];
  const rules = [
    { when: { type: "clicked", target: "ball" }, then: add(1) },
    { when: { type: "key_pressed", key: "r" }, then: add(10) },
  ];
  const box = await openSandbox(t, { ...YARD, rules });
  await box.playSlowly();
  await box.clickAt([2, 0.12]);
  await box.button("ann", box.page.locator("story-panel")).click();
  await box.reads(".order-buttons kbd:not([hidden])", "T", "D", "S");
  await box.page.keyboard.press("r");
  await box.tab("Rules");
  await box.button("Edit").first().click();
  await box.field("Name").pressSequentially("rts d");
  await box.step(5);
  assert.equal((await box.state()).variables.score, 11);
  assert.equal((await box.events("key_pressed")).length, 1);
  assert.deepEqual(await box.events("ragdolled"), []);
  assert.deepEqual(await box.events("action_finished"), []);
});

test("a target offers the orders that fit it", async (t) => {
  const box = await openSandbox(t, YARD);
  const offers = async (point) => {
    await box.clickAt(point);
    const items = box.page.getByRole("menuitem");
    await items.first().waitFor();
    const labels = await items.allInnerTexts();
    await box.page.keyboard.press("Escape");
    return labels;
  };
  const forBob = await offers([-3, 1]);
  assert.ok(forBob.includes("Walk to bob"));
  assert.ok(!forBob.includes("Pick up bob") && !forBob.includes("Throw at bob"));
  await box.clickAt([2, 0.12]);
  await box.choose("Pick up ball");
  assert.ok((await offers([-3, 1])).includes("Throw at bob"));
});

test("a figure is greeted, lifted, and put down from the menu", async (t) => {
  const box = await openSandbox(t, YARD);
  const labels = () => box.page.getByRole("menuitem").allInnerTexts();
  await box.clickAt([-3, 1]);
  await box.choose("Greet bob");
  await box.clickAt([-3, 1]);
  await box.choose("Lift bob");
  await box.clickAt([-3, 1]);
  await box.page.getByRole("menuitem").first().waitFor();
  assert.ok(!(await labels()).includes("Lift bob"));
  await box.choose("Put down");
  await box.step(12 * 60);
  const ended = await box.events("action_finished");
  assert.deepEqual(
    ended
      .filter(({ source }) => source === "ann")
      .map(({ action, status }) => `${action} ${status}`),
    ["greet succeeded", "lift succeeded", "put_down succeeded"],
  );
});

test("a load is pushed from its menu, and pulled to a spot from the ground's", async (t) => {
  const box = await openSandbox(t, {
    ...YARD,
    props: [{ id: "crate", kind: "crate", position: [2, 0.25] }],
  });
  await box.playSlowly();
  await box.clickAt([2, 0.25]);
  await box.choose("Push crate");
  await box.reads(QUEUE, "pushes crate to x = 4");
  assert.equal((await box.stepUntil("action_finished")).status, "succeeded");
  assertNear((await box.thing("crate")).position[0], 4, 0.1);
  await box.page.mouse.click(...(await box.pixelOf([1, -0.1])), { button: "right" });
  await box.choose("Pull crate here");
  assert.equal((await box.stepUntil("action_finished")).status, "succeeded");
  assertNear((await box.thing("crate")).position[0], 1, 0.15);
});

test("cards are edited, reordered and retargeted, and their routes are drawn", async (t) => {
  const box = await openSandbox(t, YARD);
  const { page } = box;
  const CARDS = ".cards .words";
  const goal = async () => Number((await box.scene()).script[2].replace("ann: walk_to", ""));
  await box.clickAt([2, 0.12]);
  await box.choose("Pick up ball");
  await box.button("Add an order").click();
  await box.choose("Throw at");
  await box.clickAt([-3, 1]);
  await page.locator(".cards summary").click();
  await box.field("Force", page).fill("12");
  await box.reads(CARDS, "ann picks up ball", "ann throws at bob (force: 12 m/s)");
  await page.locator(".routes .flight").waitFor();
  await page.locator(".routes .path").first().waitFor({ state: "attached" });

  await box.button("Move card up").click();
  await box.reads(".cards .warning", "ann could not throw at bob: its hands are empty");
  const summaries = page.locator(".cards .summary");
  await summaries.last().dragTo(summaries.first(), { targetPosition: { x: 50, y: 4 } });
  await box.reads(CARDS, "ann picks up ball", "ann throws at bob (force: 12 m/s)");

  await box.reads(".cards .warning");
  await summaries.last().click();
  await box.clickAt([4, -0.3]);
  await box.drag(page.locator(".pin"), [5, -0.3]);
  assertNear(await goal(), 5, 0.05);
  await box.button("Undo").click();
  assertNear(await goal(), 4, 0.05);
});

test("an order given while paused leaves what the script has done as it was", async (t) => {
  const box = await openSandbox(t, { ...YARD, script: ["ann: walk_to -1"] });
  await box.page.locator(".span").first().waitFor();
  await box.hashAt(180);
  await box.clickAt([2, 0.12]);
  await box.choose("Pick up ball");
  await box.page.getByText("ann picks up ball").waitFor();
  assert.match(
    (await box.scene()).script.join(),
    /^ann: walk_to -1,wait 1\.\d+,ann: pick_up_prop ball$/,
  );
  await box.hashAt(170);
  assertNear((await box.thing("ann")).position[0], -1, 0.05);
});

test("a deleted prop is missed by its own card and rule, and the next card says what follows", async (t) => {
  const box = await openSandbox(t, FINDERS_KEEPERS);
  await box.clickAt([3, 0.1]);
  await box.choose("Edit sword");
  await box.page.keyboard.press("Delete");
  await box.button("Direct").click();
  const gone = "“sword” is no longer on the stage.";
  await box.reads(
    ".cards .warning",
    `${gone} This order is skipped.`,
    "ann could not throw: its hands are empty",
  );
  await box.tab("Rules");
  await box.reads(".rule .warning", `${gone} This rule cannot fire.`);
});

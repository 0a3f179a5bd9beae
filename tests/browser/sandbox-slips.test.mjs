// Slips of the hand cost nothing: double-clicks, deleted scenes, and typing that is cut short.
import assert from "node:assert/strict";
import { test } from "node:test";
import { asFile, limitStorage, useSandbox, YARD } from "./sandbox.mjs";

const openSandbox = useSandbox();
const DAY = 86_400_000;
const OWN = "[aria-label='Your scenes'] b";
const DELETED = "[aria-label='Deleted scenes'] b";
const retitle = (box, title) => box.page.getByLabel("Scene title").fill(title);

function store(box, place, title, daysOld) {
  const savedAt = Date.now() - daysOld * DAY;
  const record = { id: title, scene: { title }, drafts: [], stamp: "1", writer: "1", savedAt };
  return box.inDatabase("scenes", "put", { ...record, isDeleted: place === "bin" });
}

test("a double-click on a bin deletes one scene, which can be brought back for 30 days", async (t) => {
  const box = await openSandbox(t, YARD);
  await store(box, "scene", "One", 1);
  await store(box, "scene", "Two", 2);
  await store(box, "bin", "Recent", 29);
  await store(box, "bin", "Old", 31);
  await box.button("Scenes").dblclick({ delay: 60 });
  await box.button("Delete One").dblclick();
  await box.reads(OWN, "Two");
  await box.reload();
  await box.button("Scenes").click();
  await box.page.getByText("Recently deleted").click();
  await box.reads(DELETED, "One", "Recent");
  await box.button("Bring back “One”").dblclick();
  await box.reads(OWN, "One", "Two");
  await box.button("Delete “Recent” for good").click();
  await box.reads(DELETED);
  assert.deepEqual(
    (await box.stored()).map(({ id }) => id),
    ["One", "Two"],
  );
});

test("deleted scenes give up their room, the oldest first, and only where that helps", async (t) => {
  const box = await openSandbox(t, YARD);
  await store(box, "bin", "Small", 3);
  await store(box, "scene", "Large", 1);
  await store(box, "scene", "Later", 2);
  await box.page.evaluate(limitStorage);
  await box.page.evaluate(() => {
    window.isFull = (titles) => titles.includes("Mine") && titles.includes("Large");
  });
  await retitle(box, "Mine");
  await box.button("Not autosaved").waitFor();
  await box.button("Scenes").click();
  await box.reads(DELETED, "Small");
  await box.button("Delete Large").click();
  await box.reads(OWN, "Mine", "Later");
  await box.button("Delete Later").click();
  await box.reads(DELETED, "Later");
});

test("a double-click acts once, but steps and undoes twice", async (t) => {
  const rule = (name) => ({ when: { type: "start" }, then: [{ type: "signal", name }] });
  const box = await openSandbox(t, { ...YARD, rules: [rule("one"), rule("two")] });
  const doubleClickAt = async (point) => box.page.mouse.dblclick(...(await box.pixelOf(point)));
  await doubleClickAt([4, -0.3]);
  await doubleClickAt([2, 0.12]);
  await box.page.getByRole("menuitem", { name: "Pick up ball" }).dblclick();
  await box.reads(".cards .words", "ann walks to x = 4", "ann picks up ball");
  await box.button("Undo").dblclick();
  await box.reads(".cards .words");
  await box.button("Step").dblclick();
  assert.equal((await box.state()).tick, 2);

  await box.tab("Rules");
  await box.button("Delete", box.rules.first()).dblclick();
  await box.button("Add rule").dblclick();
  await box.button("Add step").dblclick();
  assert.deepEqual([await box.rules.count(), await box.form.count()], [1, 1]);
  assert.equal(await box.field("Step type").count(), 2);

  await box.button("Add crate").dblclick();
  await box.button("Hinge").dblclick();
  const { props, links } = await box.scene();
  assert.deepEqual([props.length, links.length], [2, 1]);

  // This button lies over the timeline.
  await box.button("Draw a prop").click();
  await box.button("Add a box").click();
  await box.button("Keep prop").dblclick();
  assert.equal((await box.state()).tick, 0);
});

test("a scene that another tab deletes says so, and is saved again on a change", async (t) => {
  const first = await openSandbox(t, YARD);
  await retitle(first, "Shared");
  await first.hasStored("Shared");
  const second = await first.newTab();
  await second.button("New").click();
  await second.button("Scenes").click();
  await second.button("Delete Shared").click();
  await first.button("Not autosaved").waitFor();
  await first.reads(".saved");
  await second.button("Bring back “Shared”").click();
  await first.reads(".saved", "Autosaved");
  await second.button("Delete Shared").click();
  await first.button("Not autosaved").waitFor();
  await retitle(first, "Wanted");
  await first.reads(".saved", "Autosaved");
  await first.reads(".notice p");
  await first.button("Scenes").click();
  await first.reads(`${OWN}, ${DELETED}`, "Wanted");
});

test("the browser is asked to keep storage once there is work, and Scenes warns of Safari", async (t) => {
  const init = () => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  };
  const box = await openSandbox(t, YARD, { init });
  const asked = () => box.page.evaluate(() => window.asked);
  assert.equal(await asked(), 0);
  await retitle(box, "Mine");
  await box.button("Scenes").click();
  assert.equal(await asked(), 1);
  await box.page.getByText("Safari may clear them after a week away").waitFor();
});

test("a name that is being typed is in the saved file, and outlasts a reload", async (t) => {
  const box = await openSandbox(t, YARD);
  const { keyboard } = box.page;
  await box.button("Build").click();
  await box.field("Name", box.page).fill("");
  await keyboard.type("zo");
  assert.equal((await box.saved(() => keyboard.press("Control+s"))).stickmen[0].id, "zo");
  await keyboard.type("e");
  await box.reload();
  assert.equal((await box.scene()).stickmen[0].id, "zoe");
});

test("a line that is typed but not said waits through a change of panel, or a refusal", async (t) => {
  const box = await openSandbox(t, YARD);
  const speech = box.page.getByLabel("Something to say");
  const line = "la ".repeat(2000);
  await speech.fill(line);
  await box.page.locator("#surface").press("Escape");
  await box.button("bob", box.page.locator("story-panel")).click();
  await box.button("Say").click();
  await box.page.locator(".notice.error").waitFor();
  assert.equal(await speech.inputValue(), line);
});

test("Start from leaves the name and the old pose alone, and can be undone", async (t) => {
  const duck = { pelvis: [0, 0.5] };
  const box = await openSandbox(t, { ...YARD, poses: { duck } });
  const { page } = box;
  const lean = () => page.getByRole("application", { name: "Shoulders" }).press("Shift+ArrowRight");
  await box.button("Make a pose").click();
  await page.getByLabel("Pose name").fill("creep");
  await page.getByLabel("Start from").selectOption("duck");
  await lean();
  await page.getByLabel("Start from").selectOption("kneeling");
  await page.keyboard.press("Control+z");
  assert.equal(await page.getByLabel("Pose name").inputValue(), "creep");
  await box.button("Keep pose").click();
  const { poses } = await box.scene();
  assert.deepEqual([poses.duck, poses.creep.pelvis], [duck, duck.pelvis]);
  assert.ok(poses.creep.lean_deg > 10);

  await box.button("Make a pose").click();
  await page.getByLabel("Start from").selectOption("duck");
  await lean();
  await box.button("Change “duck” itself").click();
  await box.button("Replace pose").click();
  assert.deepEqual((await box.scene()).poses, { duck: poses.creep, creep: poses.creep });
});

test("a reload stays in Build, with the selection and the view", async (t) => {
  const box = await openSandbox(t, YARD, { reducedMotion: "no-preference" });
  await box.button("Add crate").click();
  await box.button("Zoom in").click();
  const view = await box.pixelOf([3, 1]);
  await box.reload();
  await box.frames();
  assert.equal(await box.button("Build").getAttribute("aria-pressed"), "true");
  assert.equal(await box.field("Name", box.page).inputValue(), "crate");
  assert.deepEqual((await box.pixelOf([3, 1])).map(Math.round), view.map(Math.round));
  assert.deepEqual([(await box.state()).tick, await box.button("Play").count()], [0, 1]);
});

test("a file keeps its name until the scene has a new title", async (t) => {
  const box = await openSandbox(t, {});
  const savedName = async () => {
    const download = box.page.waitForEvent("download");
    await box.button("Save").click();
    return (await download).suggestedFilename();
  };
  await box.chooseFile(asFile(YARD, "draft-3.json"));
  await box.isTitled("Yard");
  assert.equal(await savedName(), "draft-3.json");
  await retitle(box, "The Duel");
  await box.reload();
  assert.equal(await savedName(), "the-duel.json");
});

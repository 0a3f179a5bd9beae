// The story's cards and the timeline that edits them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, FINDERS_KEEPERS, PHONE, useSandbox, YARD } from "./sandbox.mjs";

const openSandbox = useSandbox();
const CARDS = ".story .words";
const [ONE, TWO, THREE] = ['ann: say "One"', 'bob: say "Two"', 'ann: say "Three"'];
const TALK = { ...YARD, script: [ONE, TWO, THREE] };

const card = (box, text) => box.page.locator(".story .summary", { hasText: text });
const block = (box, text) => box.page.locator("button.span", { hasText: text });
const isScript = async (box, ...lines) => assert.deepEqual((await box.scene()).script, lines);

async function say(box, actor, text) {
  await box.button(actor, box.page.locator(".composer")).click();
  await box.page.getByLabel("Something to say").fill(text);
  await box.page.keyboard.press("Enter");
}

/** Each line of speech as it plays: its text, and the ticks on which it begins and ends. */
function speeches(box) {
  return box.page.evaluate(() => {
    const lines = [];
    const stop = window.stage.on("*", ({ type, source, action, text, tick }) => {
      if (type === "said") lines.push({ source, text, from: tick });
      if (action === "say") lines.findLast((line) => line.source === source).to = tick;
    });
    window.stage.seek(0);
    window.stage.step(1200);
    stop();
    window.stage.seek(0);
    return lines;
  });
}

/** Its worker hears nothing until `window.release()`. */
function holdTheTimeline(box) {
  return box.page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    const held = [];
    Worker.prototype.postMessage = function (message) {
      held.push([this, message]);
    };
    window.release = () => {
      Worker.prototype.postMessage = postMessage;
      for (const [worker, message] of held) worker.postMessage(message);
    };
  });
}

async function dragBy(box, locator, seconds, beforeRelease) {
  const { mouse } = box.page;
  const ruler = box.page.getByRole("slider", { name: "Timeline" });
  const perSecond =
    (60 * (await ruler.boundingBox()).width) / (await ruler.getAttribute("aria-valuemax"));
  const { x, y, width, height } = await locator.boundingBox();
  const [left, top] = [x + width / 2, y + Math.min(height / 2, 18)];
  await mouse.move(left, top);
  await mouse.down();
  await mouse.move(left + seconds * perSecond, top, { steps: 3 });
  await beforeRelease?.();
  await mouse.up();
}

test("a dialogue holds when a line is lengthened, joined by another card, inserted or deleted", async (t) => {
  const box = await openSandbox(t, YARD);
  const holds = async (...texts) => {
    const lines = await speeches(box);
    assert.deepEqual(
      lines.map(({ text }) => text),
      texts,
    );
    lines.slice(1).forEach(({ from }, i) => assertNear(from, lines[i].to + 1, 1));
  };
  await say(box, "ann", "One");
  await say(box, "bob", "Two");
  await say(box, "ann", "Three");
  await isScript(box, ONE, TWO, THREE);

  const long = "One, and then a good deal more than that, which takes a while to read";
  await card(box, "One").click();
  await box.field("Text", box.page).fill(long);
  await box.button("bob", box.page.locator(".composer")).click();
  await box.button("Perform").click();
  await card(box, "wave").click();
  await box.field("Starts", box.page).selectOption("with");
  await say(box, "bob", "Well");
  await isScript(
    box,
    `ann: say "${long}" &`,
    "bob: play wave",
    "join",
    'bob: say "Well"',
    TWO,
    THREE,
  );
  await holds(long, "Well", "Two", "Three");

  await card(box, "good deal").click();
  await box.button("Delete card").click();
  await isScript(box, "bob: play wave", 'bob: say "Well"', TWO, THREE);
  await holds("Well", "Two", "Three");
  await box.button("Undo").click();
  await holds(long, "Well", "Two", "Three");
});

test("a card starts when something happens, and says so where that never does", async (t) => {
  const script = ["ann: pick_up_prop ball", 'bob: say "Hey"'];
  const box = await openSandbox(t, { ...YARD, script });
  await block(box, "Hey").click();
  await box.field("Starts", box.page).selectOption("when");
  await box.reads(".cue-words", "When ann picks up anything");
  const [{ from }] = await speeches(box);
  assertNear(from, (await box.events("prop_picked_up")).at(-1).tick, 1);
  await card(box, "picks up").click();
  await say(box, "ann", "Mine");
  assert.deepEqual(
    (await speeches(box)).map(({ text }) => text),
    ["Hey", "Mine"],
  );
  await box.button("Undo").click();
  await card(box, "Hey").click();
  await box.field("Event type", box.page).selectOption("ragdolled");
  await box.reads(".story .warning", "That does not happen by itself, so the story waits here.");
  await box.field("Starts", box.page).selectOption("after");
  await isScript(box, ...script);
});

test("a card comes after the one before once its event has gone, in the same step of undo", async (t) => {
  const cue = (type) => `wait_for {"type": "${type}"}`;
  const fetching = [
    "ann: pick_up_prop ball",
    "ann: throw_prop (5, 0)",
    "wait 0.1",
    cue("prop_landed"),
  ];
  const script = [...fetching, TWO, cue("clicked"), THREE];
  const box = await openSandbox(t, { ...YARD, script });
  await block(box, "picks up").click();
  await box.button("Delete card").click();
  await box.reads(".cue-words", "When anything is clicked");
  await isScript(box, ...fetching.slice(1, 3), ...script.slice(4));
  assert.equal((await speeches(box))[0].text, "Two");
  await box.button("Undo").click();
  await isScript(box, ...script);

  await block(box, "lands").waitFor();
  await card(box, "waits").click();
  await box.field("Duration", box.page.locator(".story")).fill("9");
  await box.reads(".cue-words", "When anything is clicked");
});

test("the duration grows with the story, unless it was set to cut that short", async (t) => {
  const box = await openSandbox(t, { ...YARD, script: ["wait 2"], duration: 3 });
  const durationWith = async (seconds) => {
    await box.field("Duration", box.page.locator(".story")).fill(String(seconds));
    await block(box, `waits ${seconds}`).waitFor();
    return (await box.scene()).duration;
  };
  await block(box, "waits").click();
  assert.deepEqual([await durationWith(1), await durationWith(7)], [3, 8]);
  await box.button("Export").click();
  assert.equal(await box.page.getByRole("spinbutton", { name: /^To/ }).inputValue(), "8");
  await box.page.keyboard.press("Escape");
  await box.button("Undo").click();
  await block(box, "waits 2").waitFor();
  assert.equal((await box.scene()).duration, 3);

  await box.drop("cut.json", JSON.stringify({ title: "Cut", script: ["wait 5"], duration: 3 }));
  await block(box, "waits 5").click();
  assert.equal(await durationWith(7), 3);
});

test("Stop and Ragdoll cut into the story at the playhead, and the rest follows", async (t) => {
  const box = await openSandbox(t, { ...YARD, script: ["shake &", "ann: walk_to -9", TWO] });
  await holdTheTimeline(box);
  const pressAt = async (tick, name) => {
    await box.hashAt(tick);
    await box.button(name).click();
  };
  await pressAt(120, "Ragdoll");
  await box.button("Get up").waitFor();
  await pressAt(30, "Stop");
  const cuts = ["wait 0.5", "ann: stop", "wait 1.5", "ann: ragdoll"];
  await isScript(box, "shake &", "ann: walk_to -9 &", ...cuts, "join", TWO);
  assert.equal((await box.stepUntil("ragdolled")).tick, 121);
  assert.ok((await box.thing("ann")).position[0] > -1);
  assert.equal((await speeches(box))[0].from, 121);
  await box.page.evaluate(() => window.release());
  await box.reads(".story .outcome, .story .warning, .trouble, .fails", "It is cut short.");
});

test("Ragdoll is at the playhead after an undo too, and while the story waits", async (t) => {
  const box = await openSandbox(t, YARD);
  await box.hashAt(60);
  for (const name of ["Ragdoll", "Undo", "Ragdoll"]) await box.button(name).click();
  await isScript(box, "wait 1", "ann: ragdoll");

  const script = ['wait_for {"type": "clicked"}', TWO];
  await box.drop("late.json", JSON.stringify({ ...YARD, title: "Late", script }));
  await box.isTitled("Late");
  await box.hashAt(60);
  await box.button("Ragdoll").click();
  await isScript(box, "wait 1", "ann: ragdoll", ...script);
});

test("the timeline's own timing fires no rule", async (t) => {
  const rules = [{ when: { type: "action_finished" }, once: true, then: ["bob: play wave"] }];
  const box = await openSandbox(t, { ...YARD, rules, script: ["wait 1", "ann: jump"] });
  const wave = await box.page.locator(".span", { hasText: "wave" }).boundingBox();
  const jump = await block(box, "jumps").boundingBox();
  assertNear(wave.x, jump.x + jump.width, 4);
});

test("the script and the cards show each other's edits, and comments stay", async (t) => {
  const script = ["# Act one", `${ONE}  # softly`, "", "# Her turn is over", TWO, "bob: sya oops"];
  const box = await openSandbox(t, { ...YARD, script: script.slice(0, -1) });
  await box.tab("Script");
  await box.page.locator(".cm-content").press("Control+End");
  await box.page.keyboard.insertText("\nbob: sya oops");
  await box.tab("Story");
  await box.reads(CARDS, "ann says “One”", "bob says “Two”", "bob: sya oops");
  assert.match(await box.page.locator(".story .warning").innerText(), /"say"\? This card is/);
  await box.reads(".story .remark", "Act one · softly", "Her turn is over");
  await card(box, "One").click();
  await box.field("Text", box.page).fill('A "1" # &');
  await card(box, "Two").click();
  await box.button("Delete card").click();
  await box.tab("Script");
  await box.reads(
    ".cm-line",
    "# Act one",
    'ann: say "A \\"1\\" # &" # softly',
    "",
    "# Her turn is over",
    "bob: sya oops",
  );
});

test("a line from a word processor is the card that it plays as", async (t) => {
  const box = await openSandbox(t, {
    ...YARD,
    script: ["Ann: walk_to –1  # left", "ann: play Wave."],
  });
  await box.reads(CARDS, "ann walks to x = -1", "ann plays wave");
  await block(box, "walks").click();
  await box.field("Point x", box.page).fill("1");
  await isScript(box, "ann: walk_to 1  # left", "ann: play Wave.");
});

test("a fight is clicked together: a block goes with its blow, which is noted and is no fault", async (t) => {
  const clips = {
    chop: {
      keys: [
        { at: 0.4, hand_r: [0.3, 1.9] },
        { at: 0.55, hand_r: [0.62, 1.4], strike: "hand_r" },
      ],
    },
  };
  const box = await openSandbox(t, { ...YARD, clips });
  const orderAt = async (x, choice) => {
    await box.clickAt([x, 1]);
    await box.choose(choice);
  };
  await orderAt(-3, "Attack bob");
  await orderAt(-3, "Direct bob");
  await orderAt(-3, "Block");
  await orderAt(0, "Knock down ann");
  await isScript(box, "ann: attack bob &", "bob: block", "join", "bob: attack ann power=heavy");
  await box.reads(".story .outcome, .story .warning, .span.trouble", "The blow is blocked.");
  await card(box, "bob attacks").click();
  await box.field("Move", box.page).selectOption("chop");
  await box.hashAt(0);
  assert.equal((await box.stepUntil("ragdolled")).source, "ann");
});

test("an order on the paused stage goes in at the playhead, and the next one after it", async (t) => {
  const box = await openSandbox(t, TALK);
  await block(box, "Three").waitFor();
  await box.scrubTo(0.5);
  await box.clickAt([2, 0.12]);
  await box.choose("Pick up ball");
  await box.clickAt([-3, 1]);
  await box.choose("Throw at bob");
  await isScript(box, ONE, "ann: pick_up_prop ball", "ann: throw_prop bob", TWO, THREE);
});

test("a new card is shown once it is timed, unless the playhead was moved meanwhile", async (t) => {
  const box = await openSandbox(t, YARD);
  const tickAfter = async (caption, meanwhile) => {
    await holdTheTimeline(box);
    await box.button("Add a caption").click();
    await box.choose(caption);
    await meanwhile?.();
    await box.page.evaluate(() => window.release());
    await box.page.locator(".story .open .clock", { hasText: "s" }).waitFor();
    return (await box.state()).tick;
  };
  assert.equal(await tickAfter("Title"), 31);
  assert.equal(await tickAfter("Caption", () => box.button("Restart").click()), 0);
  assert.equal(await tickAfter("Caption", () => box.hashAt(0)), 0);
});

test("cards are selected together, copied, pasted, moved and deleted, by mouse and by keys", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const box = await openSandbox(t, TALK, { permissions });
  const { keyboard } = box.page;
  await card(box, "One").click();
  await card(box, "Two").click({ modifiers: ["Shift"] });
  await keyboard.press("Control+c");
  assert.equal(await box.page.evaluate(() => navigator.clipboard.readText()), `${ONE}\n${TWO}`);
  await card(box, "Three").click();
  await keyboard.press("Control+v");
  await isScript(box, ONE, TWO, THREE, ONE, TWO);
  await keyboard.press("Control+z");

  await card(box, "One").focus();
  await keyboard.press("Shift+ArrowDown");
  await box.reads("story-panel h2", "2 cards");
  await keyboard.press("Alt+ArrowDown");
  await isScript(box, THREE, ONE, TWO);
  await box.button("Cut cards").click();
  await isScript(box, THREE);
  await box.button("Paste cards").dblclick();
  await isScript(box, THREE, ONE, TWO);
  await card(box, "Three").press("Delete");
  await isScript(box, ONE, TWO);
});

test("a block opens its card, and is dragged to another place and by its end", async (t) => {
  const box = await openSandbox(t, TALK);
  const { keyboard } = box.page;
  await block(box, "Two").click();
  assert.equal(await box.field("Text", box.page).inputValue(), "Two");
  assert.equal((await box.thing("bob")).speech, "Two");

  const [{ from, to }] = await speeches(box);
  const seconds = (to - from) / 60;
  await dragBy(box, block(box, "Three"), -1.3 * seconds, () => keyboard.press("Escape"));
  await isScript(box, ONE, TWO, THREE);
  await dragBy(box, block(box, "Three"), -1.3 * seconds);
  await isScript(box, ONE, THREE, TWO);
  await box.reads(
    ".story .summary .clock",
    ...[0, 1, 2].map((n) => `${(n * (seconds + 1 / 60)).toFixed(1)} s`),
  );

  await dragBy(box, block(box, "One").locator(".end"), 2);
  const [first, second] = await speeches(box);
  assertNear((first.to - first.from) / 60, seconds + 2, 0.1);
  assertNear(second.from, first.to + 1, 1);
  await keyboard.press("Control+z");
  await block(box, "One").press("Alt+ArrowRight");
  await isScript(box, THREE, ONE, TWO);
});

test("a figure's own orders are still edited, from their cards and their blocks", async (t) => {
  const box = await openSandbox(t, FINDERS_KEEPERS);
  const types = async () => (await box.scene()).stickmen[0].actions.map(({ type }) => type);
  await box.button("Add to these").click();
  await box.choose("Wait");
  await block(box, "picks up").click();
  await box.reads(".card.open .words", "picks up sword");
  await block(box, "waits").waitFor();
  await dragBy(box, block(box, "waits").locator(".end"), 1);
  assertNear((await box.scene()).stickmen[0].actions[2].duration, 2, 0.1);
  await block(box, "waits 2").press("Alt+ArrowLeft");
  assert.deepEqual(await types(), ["pick_up_prop", "wait", "throw_prop"]);
});

test("a shot takes the selection or the present view, and has its lane, as a caption has", async (t) => {
  const box = await openSandbox(t, TALK);
  await block(box, "One").click();
  await box.button("bob", box.page.locator(".composer")).click();
  await box.button("Add a shot").click();
  await box.choose("Close-up of bob");
  await block(box, "close · bob").waitFor();
  assertNear((await box.state()).camera.center[0], -3, 0.5);

  await block(box, "Two").click();
  await box.pointAt([-3, 1.6]);
  await box.page.mouse.wheel(0, 600);
  await box.frames();
  const corner = await box.pixelOf([-2, 1]);
  await box.button("Add a shot").click();
  await box.choose("The present view");
  await box.page.locator(".is-shot").nth(1).waitFor();
  await box.frames();
  (await box.pixelOf([-2, 1])).forEach((part, axis) => assertNear(part, corner[axis], 4));

  await box.button("Add a caption").click();
  await box.choose("Title");
  await box.reads(".lane:not(.ruler) .name", "Shots", "ann", "bob", "Captions", "Events");
});

test("the timeline zooms and scrolls, holds a long story, and its range loops and exports", async (t) => {
  const box = await openSandbox(t, { ...YARD, script: ["wait 40", ONE] });
  const { page } = box;
  const width = async () => (await block(box, "One").boundingBox()).width;
  await block(box, "One").waitFor();
  const narrow = await width();
  await box.button("Zoom the timeline in").dblclick();
  assertNear((await width()) / narrow, 2.25, 0.1);
  await page.getByRole("slider", { name: "Timeline" }).press("End");
  await box.frames();
  assert.ok((await block(box, "One").boundingBox()).x < 950, "it has scrolled to the playhead");
  await box.button("Zoom the timeline out").dblclick();

  const [start, end] = ["Start", "End"].map((name) =>
    page.getByRole("slider", { name: `${name} of the range` }),
  );
  await dragBy(box, start, 20);
  await end.press("Home");
  await end.press("PageUp");
  const from = Number(await start.getAttribute("aria-valuenow"));
  assertNear(from, 20, 0.3);
  await box.button("Loop").click();
  await box.button("Play").click();
  await page.waitForFunction(() => window.stage.tick < 22 * 60);
  assert.ok((await box.state()).tick >= Math.floor(from * 60));
  await box.button("Export").click();
  const field = async (name) => Number(await page.getByRole("spinbutton", { name }).inputValue());
  assert.equal(await field(/^From/), from);
  assertNear(await field(/^To/), from + 1.1, 0.01);
});

test("by touch, cards are selected and a chosen block is dragged", async (t) => {
  const box = await openSandbox(t, TALK, PHONE);
  const devtools = await box.page.context().newCDPSession(box.page);
  const touch = (type, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await block(box, "Three").tap();
  await box.page.locator(".span.chosen").waitFor();
  const { x, y } = await block(box, "Three").boundingBox();
  await touch("touchStart", { x: x + 5, y: y + 10 });
  for (const to of [x - 20, 70, 60]) await touch("touchMove", { x: to, y: y + 10 });
  // A finger that leaves at speed is a fling, and the next tap would only stop that.
  await box.page.waitForTimeout(300);
  await touch("touchEnd");
  await box.reads(CARDS, "ann says “Three”", "ann says “One”", "bob says “Two”");
  await box.page.getByLabel("Select card 3").tap();
  await box.button("Delete cards").tap();
  await isScript(box, ONE);

  const lanes = async () => (await box.page.locator(".lanes").boundingBox()).width;
  const before = await lanes();
  const fingers = (spread) => [0, 1].map((id) => ({ id, x: 280 + (id - 0.5) * spread, y: y + 10 }));
  await touch("touchStart", ...fingers(60));
  for (const spread of [90, 120]) await touch("touchMove", ...fingers(spread));
  await touch("touchEnd");
  assert.ok((await lanes()) > 1.5 * before);
});

// The sandbox's sentences, for every row of the catalogue.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importEditor } from "./editor.mjs";
import { stageFor } from "./support.mjs";

const { asText, Catalogue, eventInWords, failureInWords, phrase } = await importEditor(
  "words/events",
  "words/phrases",
  "model/catalogue",
);

const catalogueFor = async (t) => new Catalogue(await stageFor(t), () => ({}));

test("a field that is left out reads as what that means, or as yet to be given", async (t) => {
  const catalogue = await catalogueFor(t);
  for (const [family, given, sentence] of [
    ["command", { type: "add_variable" }, "add 1 to …"],
    ["command", { type: "add_variable", name: "score" }, "add 1 to score"],
    ["command", { type: "look_at" }, "looks at nothing"],
    ["command", { type: "catch_prop" }, "catches anything"],
    ["command", { type: "place_prop" }, "puts what it holds on the ground in front"],
    ["command", { type: "throw_prop", angle_deg: 45 }, "throws at 45°"],
    ["command", { type: "jump", target_position: 4 }, "jumps to x = 4"],
    ["command", { type: "reel", direction: "in" }, "reels in"],
    ["command", { type: "reel", length: 2 }, "reels to 2 m"],
    ["trigger", { type: "said" }, "anyone says anything"],
    ["trigger", { type: "signal" }, "any signal is sent"],
    ["trigger", { type: "signal", name: "go" }, "signal go is sent"],
    ["trigger", { type: "variable_changed" }, "any variable changes"],
    ["condition", { type: "holding", actor: "ann" }, "ann holds anything"],
  ]) {
    assert.equal(asText(phrase(catalogue, family, given)), sentence);
  }
});

test("whatever the engine takes without a field has words for that", async (t) => {
  const catalogue = await catalogueFor(t);
  const stage = await stageFor(t, { stickmen: [{ id: "ann", position: [0, 0] }] });
  const isTaken = (command) => {
    try {
      return Boolean(stage.command(command));
    } catch {
      return false;
    }
  };
  const bare = (family) => catalogue.members(family).map(({ name }) => ({ type: name }));
  const whole = bare("command").filter((command) => {
    const takesActor = catalogue.member("command", command.type).actor === "stickman";
    return isTaken({ ...command, actor: takesActor ? "ann" : null });
  });
  assert.ok(whole.length > 10);
  const sentences = [
    ...whole.map((given) => phrase(catalogue, "command", given)),
    ...bare("trigger").map((given) => phrase(catalogue, "trigger", given)),
  ];
  assert.deepEqual(
    sentences.map(asText).filter((text) => /[…{]/.test(text)),
    [],
  );
});

test("a failure reads whole, with a target and without", async (t) => {
  const catalogue = await catalogueFor(t);
  for (const { name } of catalogue.members("command")) {
    assert.doesNotMatch(failureInWords("ann", name, null, "blocked"), / (of|to|at|on|for|prop):/);
  }
  const failed = (action, target, reason) =>
    asText(eventInWords(catalogue, { source: "ann", status: "failed", action, target, reason }));
  assert.equal(failed("release_rope", null, "no_rope"), "ann could not let go: it has no rope out");
  assert.equal(
    failed("sit_on", "ball", "no_seat"),
    "ann could not sit on ball: there is no seat on it",
  );
  assert.equal(
    failed("place_prop", "cup", "blocked"),
    "ann could not put it down: something is in the way",
  );
});

// The gallery's platform game, pasted into a page on another origin, and played to its two ends.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { serveOnAnotherOrigin, useBrowser } from "./support.mjs";
import { fingersOn, PHONE } from "./touch.mjs";

const open = useBrowser();
const GAME = readFileSync(new URL("../../assets/scenes/coin-run.json", import.meta.url), "utf8");
const RIGHT = "ArrowRight";

// What a player holds, and until when. `ann` and `robot` have x, y, vx and height; `t` is the second of the raft's round trip.
const WAY_TO_THE_FLAG = [
  [[RIGHT], "ann.x > 3.4"],
  [[RIGHT, "Space"], "ann.x > 5"],
  [[RIGHT], "ann.x > 8.2"],
  [[], "t > 6.4 && t < 6.6"],
  [[RIGHT], "ann.x > 10"],
  [[], "t > 3 && t < 3.2"],
  [[RIGHT], "ann.x > 21.2"],
  [[], "robot.x < 24 && robot.x > 23.7 && robot.vx < 0"],
  [[RIGHT, "Space"], "ann.x > robot.x - 0.5"],
  [["Space"], "robot.state === 'ragdoll'"],
  [[RIGHT], "ann.x > 29.6"],
  [[RIGHT, "Space"], "ann.x > 31"],
  [[RIGHT], "!playing"],
];

const LOFT = JSON.stringify({
  stickmen: [{ id: "ann", position: [0, 0], controls: true }],
  solids: [{ id: "deck", position: [3.5, 2.9], size: [3, 0.2] }],
  props: [{ id: "ladder", kind: "ladder", position: [1.75, 0] }],
});
const UP_DOWN_AND_CRAWLING = [
  [[RIGHT], "ann.x > 1.1"],
  [[], "ann.vx === 0"],
  [["ArrowUp"], "ann.y > 2.95 && ann.x > 2.1"],
  [["ArrowDown"], "ann.y < 0.01"],
  [["ArrowDown", "ArrowLeft"], "ann.x < -1 && ann.height < 0.9"],
  [[], "ann.height > 1.5"],
];

/** The element plays so slowly that time moves only by stepping, however busy the machine is. */
async function openGame(t, settings, game = GAME) {
  const page = await open(t, { path: "LICENSE.txt", ...settings });
  const player = new URL("element.js", page.url());
  await page.goto(
    await serveOnAnotherOrigin(
      t,
      `<script type="module" src="${player}"></script>
      <stick-stage style="max-width: 640px" controls interactive speed="1e-6"><script type="application/json">${game}</script></stick-stage>`,
    ),
  );
  assert.notEqual(new URL(page.url()).origin, player.origin);
  await page.getByRole("button", { name: "Play" })[settings ? "tap" : "click"]();
  return page;
}

/** Returns the game's variables. */
function playUntil(page, condition) {
  return page.evaluate((condition) => {
    const { stage } = document.querySelector("stick-stage");
    const holds = new Function("{ ann, robot, t, playing, hearts }", `return ${condition}`);
    for (let ticks = 0; ticks < 1200; ticks++) {
      stage.step();
      const { stickmen, variables, tick } = stage.state();
      const [ann, robot] = stickmen.map(({ position: [x, y], velocity: [vx], joints, state }) => ({
        x,
        y,
        height: joints.head[1] - y,
        vx,
        state,
      }));
      if (holds({ ann, robot, t: (tick / 60) % 7, ...variables })) return variables;
    }
    throw new Error(
      `never so: ${condition}; ${JSON.stringify(stage.state().stickmen.map((man) => man.position))}`,
    );
  }, condition);
}

async function win(page, hold) {
  let variables;
  for (const [keys, condition] of WAY_TO_THE_FLAG) {
    await hold(keys);
    variables = await playUntil(page, condition);
  }
  assert.equal(variables.hearts, 3);
  assert.ok(variables.coins >= 6, `${variables.coins} coins`);
}

function keyboardOf(page) {
  let down = [];
  return async (keys) => {
    for (const key of down) if (!keys.includes(key)) await page.keyboard.up(key);
    for (const key of keys) if (!down.includes(key)) await page.keyboard.down(key);
    down = keys;
  };
}

async function buttonsOf(page) {
  const [fingers, buttons] = [await fingersOn(page), {}];
  const buttonFor = (key) =>
    (buttons[key] ??= page.getByRole("button", { name: key.replace(/^Arrow(.+)/, "$1 arrow") }));
  return (keys) => fingers(...keys.map(buttonFor));
}

test("the game takes at most a dozen rules", () => {
  assert.ok(JSON.parse(GAME).rules.length <= 12);
});

test("it is won by keys", async (t) => {
  const page = await openGame(t);
  await win(page, keyboardOf(page));
});

test("it is won by touch", async (t) => {
  const page = await openGame(t, PHONE);
  await win(page, await buttonsOf(page));
});

for (const [way, settings, holderOf] of [
  ["keys", undefined, keyboardOf],
  ["touch", PHONE, buttonsOf],
]) {
  test(`a player climbs a ladder, comes down and crawls, by ${way}`, async (t) => {
    const page = await openGame(t, settings, LOFT);
    const hold = await holderOf(page);
    for (const [keys, condition] of UP_DOWN_AND_CRAWLING) {
      await hold(keys);
      await playUntil(page, condition);
    }
  });
}

test("the robot and the pond each cost a heart, and R starts a lost game again", async (t) => {
  const page = await openGame(t);
  const hold = keyboardOf(page);
  for (const [keys, condition] of WAY_TO_THE_FLAG.slice(0, 7)) {
    await hold(keys);
    await playUntil(page, condition);
  }
  await playUntil(page, "hearts === 2 && ann.x > 21");
  await hold(["ArrowLeft"]);
  await playUntil(page, "hearts === 1 && ann.x < 9");
  await hold([]);
  await playUntil(page, "t > 2 && t < 2.2");
  await hold([RIGHT]);
  assert.equal((await playUntil(page, "ann.state === 'ragdoll'")).playing, false);
  await hold(["KeyR"]);
  assert.equal((await playUntil(page, "playing")).hearts, 3);
});

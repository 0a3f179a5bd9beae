// One round of the monkey test: random commands at random ticks, on a random scene. It plays in
// WebAssembly, and then `audit` plays the same take natively and checks the invariants.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createStage, StageError, TICKS_PER_SECOND } from "stickstage";
import { Dice } from "./dice.mjs";
import { EXAMPLES, readScene } from "./examples.mjs";
import { Inventor } from "./inventor.mjs";
import { runOut } from "./run-out.mjs";

export const TICKS_A_ROUND = 1000;
const MOST_THINGS = 16;

function isAccepted(attempt) {
  try {
    attempt();
    return true;
  } catch (error) {
    if (error instanceof StageError && error.code !== "out_of_memory") return false;
    throw error;
  }
}

/** JSON has no NaN, so the state shows one as null. */
function assertFinite(part, place) {
  if (Array.isArray(part)) assert.ok(!part.includes(null), `${place} is not finite`);
  if (typeof part !== "object" || !part) return;
  for (const key in part) if (key !== "queue") assertFinite(part[key], key);
}

export class Round {
  /** What has been played so far, to be kept if the round fails. */
  scene = {};
  #dice;
  #stage;
  #inventor;
  #rows;
  #tally;
  #hashes = [];
  /** By its id, how often each accepted command has ended. */
  #endings = new Map();
  /** By its id, each accepted command that has yet to end. */
  #unsettled = new Map();

  /** `tally` counts, by the type of command, how each has fared. */
  constructor(seed, tally) {
    this.#dice = new Dice(seed);
    this.#tally = tally;
  }

  #count(type, result) {
    const counts = (this.#tally[type] ??= {});
    counts[result] = (counts[result] ?? 0) + 1;
  }

  #give(command) {
    const id = `c${this.#endings.size}`;
    const given = { ...command, id };
    let ending;
    if (!isAccepted(() => (ending = this.#stage.command(JSON.stringify(given))))) {
      this.#count(command.type, "refused");
      return false;
    }
    this.scene.inputs.push({ tick: this.#stage.tick + 1, ...given });
    this.#endings.set(id, 0);
    this.#unsettled.set(id, command);
    void ending.then(({ status, reason }) => {
      this.#unsettled.delete(id);
      this.#count(command.type, reason ?? status);
    });
    return true;
  }

  /** Something for an idle figure to do, so that there are actions under way to strike at. */
  #chore(man) {
    const dice = this.#dice;
    const actions = this.#rows.filter(({ queued }) => queued).map(({ name }) => name);
    const isHolding = man.holding.left || man.holding.right;
    const handiwork = isHolding
      ? actions.filter((name) => name.endsWith("_prop"))
      : ["pick_up_prop"];
    const fitting = man.carrying ? ["walk_to", "put_down", "throw_figure"] : handiwork;
    const type = dice.pick(dice.chance(0.5) ? fitting : actions);
    return { ...this.#inventor.command(type), actor: man.id };
  }

  #mischief(state) {
    const dice = this.#dice;
    const inventor = this.#inventor;
    const man = dice.pick(state.stickmen);
    if (!man || dice.chance(0.1)) return inventor.command("spawn");
    if (dice.chance(0.7)) return inventor.command();
    const { target_id: goal, target_prop_id: wanted } = man.queue[0] ?? {};
    const inUse = [
      man.id,
      man.seat,
      man.carrying,
      man.holding.left,
      man.holding.right,
      goal,
      wanted,
    ];
    const target_id = dice.pick(inUse.filter(Boolean));
    const wall = dice.pick(this.scene.solids ?? []);
    return dice.pick([
      { type: "remove", target_id },
      { type: "teleport", target_id, target_position: wall?.position ?? [0, -1] },
      { ...inventor.command("push"), target_id },
      inventor.change(target_id, target_id === man.id ? "stickman" : "prop"),
      { type: "ragdoll", actor: man.id },
    ]);
  }

  #offer(state, invent) {
    const inventor = this.#inventor;
    const known = structuredClone(inventor.ids);
    // Now and then, things that have gone are named too.
    if (this.#dice.chance(0.9)) {
      inventor.ids.stickman = state.stickmen.map(({ id }) => id);
      inventor.ids.prop = state.props.map(({ id }) => id);
    }
    const command = invent();
    const isCrowded = state.stickmen.length + state.props.length > MOST_THINGS;
    const accepted = !(isCrowded && command.type === "spawn") && this.#give(command);
    const { stickman, prop } = known;
    inventor.ids = accepted ? { ...inventor.ids, stickman, prop } : known;
  }

  #step() {
    this.scene.duration = (this.#stage.tick + 1) / TICKS_PER_SECOND;
    this.#stage.step();
    const state = this.#stage.state();
    assertFinite(state, "the state");
    this.#hashes.push(state.hash);
    return state;
  }

  async #play() {
    const stage = this.#stage;
    const catalogue = stage.describe();
    this.#rows = catalogue.commands;
    this.#inventor = new Inventor(catalogue, this.#dice, this.#dice.pick([0, 0.03, 0.25]));
    const start = this.#dice.chance(0.4) ? readScene(this.#dice.pick(EXAMPLES)) : {};
    const scene = this.#inventor.scene(start, (draft) => {
      this.scene = draft;
      return isAccepted(() => stage.load(JSON.stringify(draft)));
    });
    stage.load(JSON.stringify(scene));
    this.scene = { ...scene, inputs: [] };
    stage.on("action_finished", ({ id }) => {
      if (this.#endings.has(id)) this.#endings.set(id, this.#endings.get(id) + 1);
    });

    const pace = this.#dice.pick([0.005, 0.02, 0.05, 0.3]);
    let state = stage.state();
    this.#hashes.push(state.hash);
    while (stage.tick < TICKS_A_ROUND) {
      for (const man of state.stickmen) {
        const isIdle = man.queue.length === 0;
        if (this.#dice.chance(isIdle ? 0.2 : 0.002)) this.#offer(state, () => this.#chore(man));
      }
      while (this.#dice.chance(pace)) this.#offer(state, () => this.#mischief(state));
      state = this.#step();
    }
    assert.deepEqual(await runOut(stage, this.#unsettled), [], "commands that hang");
    // What is left has a reason to go on, as a wait of a day has. Cancelled, it must end once too.
    void stage.command({ type: "restart" });
    stage.step();
    await new Promise(setImmediate);
    assert.deepEqual([...this.#unsettled.keys()], [], "commands that never ended");
    const faults = [...this.#endings].filter(([, count]) => count !== 1);
    assert.deepEqual(faults, [], "commands that did not end exactly once");
  }

  #assertRepeats(what, ticks) {
    const stage = this.#stage;
    for (const end = Math.min(stage.tick + ticks, TICKS_A_ROUND); stage.tick < end;) {
      stage.step(Math.min(10, end - stage.tick));
      assert.equal(stage.state().hash, this.#hashes[stage.tick], `${what}, on tick ${stage.tick}`);
    }
  }

  #audit(program) {
    const input = JSON.stringify(this.scene);
    const { status, stdout, stderr, error } = spawnSync(program, ["-"], {
      input,
      encoding: "utf8",
    });
    if (error) throw error;
    const hashes = stdout.trimEnd().split("\n");
    assert.ok(status === 0, `the audit stopped after tick ${hashes.length - 1}:\n${stderr}`);
    const tick = this.#hashes.findIndex((hash, i) => hash !== hashes[i]);
    assert.ok(tick < 0, `the two builds part on tick ${tick}`);
  }

  /** Rejects with the first fault. `audit` is that program's path. */
  async run(audit) {
    const stage = (this.#stage = await createStage());
    await this.#play();
    this.#audit(audit);
    for (let i = 0; i < 3; i++) {
      stage.seek(this.#dice.whole(0, TICKS_A_ROUND));
      this.#assertRepeats("after a rewind", 60);
    }
    stage.load(stage.save());
    this.#assertRepeats("in a replay", TICKS_A_ROUND);
    stage.destroy();
  }
}

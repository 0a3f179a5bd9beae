// Gives the stage what a person does live, and writes it to the document's take, a step at a time.
import type { Command, Outcome, Point } from "stickstage";
import type { Gesture } from "../document/history.js";
import { isSame, type Json, objectsIn, textOf } from "./json.js";
import { unlessRefused } from "./refusals.js";
import type { Studio } from "./studio.js";

interface Step {
  label: string;
  gesture?: Gesture;
}

/** From the console, or from a program that drives `window.stage`. */
const OUTSIDE_COMMAND: Step = { label: "Give a command" };

/** Anything but the pointer's mere passing. */
export const isDeed = ({ type, down }: Json) => type !== "pointer" || down !== undefined;

/** The key or button that an input works, if it works one. */
function controlOf({ type, key, down }: Json): string | undefined {
  if (down === undefined) return undefined;
  return type === "key" || type === "pointer" ? `${type} ${textOf(key)}` : undefined;
}

/** What lets go of each key and button that is down after these inputs. */
function releasesAfter(inputs: Json[]): Json[] {
  const latest = new Map(inputs.map((input) => [controlOf(input), input]));
  latest.delete(undefined);
  return [...latest.values()].filter(({ down }) => down).map((last) => ({ ...last, down: false }));
}

export class Recorder {
  /** Whether the stage has an input that it has not played yet, and would forget in a jump. */
  hasPending = false;
  /** The document's take, as the stage has it. */
  takeOnStage: Json[] | undefined;
  readonly #studio: Studio;
  /** From each control that the person holds down to its latest input. */
  readonly #held = new Map<string | undefined, Command>();
  /** While anything is held, all that is done joins this step, so no undo leaves a key down. */
  #step = OUTSIDE_COMMAND;
  /** Keys and clicks are one step for as long as the stage plays on. */
  #run = Symbol();
  #known: Json[] = [];
  #skipped: Json[] = [];

  constructor(studio: Studio) {
    this.#studio = studio;
  }

  /** `skipped` are the inputs that the stage was not given, since they name what is missing. */
  noteLoaded(skipped: Json[]): void {
    const { document, performance } = this.#studio;
    if (document.take !== this.takeOnStage) this.#held.clear();
    this.takeOnStage = document.take;
    this.hasPending = false;
    this.#known = performance.inputsOnStage ?? [];
    this.#skipped = skipped;
  }

  /** Throws the engine's refusal. */
  order(label: string, order: Command): Promise<Outcome> {
    return this.#give({ label }, order);
  }

  /** With a gesture it begins a drag. A key with no name, or a point out of range, is ignored. */
  press(input: Command, gesture?: Gesture): void {
    const step = gesture ? { label: "Drag", gesture } : { label: "Play along", gesture: this.#run };
    const pressed = { ...input, down: true };
    if (this.#held.has(controlOf(pressed))) return;
    if (unlessRefused(() => this.#give(step, pressed))) this.#held.set(controlOf(pressed), pressed);
  }

  release(input: Command): void {
    const control = controlOf({ ...input, down: false });
    const pressed = this.#held.get(control);
    if (!pressed) return;
    this.read();
    this.#studio.performance.send({ ...pressed, down: false });
    this.#read(undefined);
    this.#held.delete(control);
  }

  /** Moves the pointer, if it is still held. The take is read later, as that is slow. */
  dragTo(position: Point): void {
    const input: Command = { type: "pointer", position, down: true };
    const control = controlOf(input);
    if (!this.#held.has(control)) return;
    if (this.#studio.performance.send(input)) this.#held.set(control, input);
  }

  /** Lets go of everything, before time breaks or the take is kept. */
  letGo(): void {
    for (const input of [...this.#held.values()]) this.release(input);
    this.endRun();
  }

  endRun(): void {
    this.#run = Symbol();
  }

  /** Brings the document's take up to date with the stage, whoever gave the commands. */
  read(): void {
    this.#read(this.#held.size > 0 ? this.#step : OUTSIDE_COMMAND);
  }

  /** With no step, the change is an amendment. */
  #read(step: Step | undefined): void {
    const { document, performance, stage } = this.#studio;
    const [known, inputs] = [this.#known, performance.inputsOnStage];
    if (!inputs || isSame(inputs, known)) return;
    this.#known = inputs;
    this.hasPending = inputs.some((input) => input.tick === stage.tick + 1 && isDeed(input));
    const all = [...inputs, ...this.#skipped].sort((a, b) => Number(a.tick) - Number(b.tick));
    const take = (this.takeOnStage = isSame(all, document.scene.inputs ?? []) ? undefined : all);
    if (step && !isSame(inputs.filter(isDeed), known.filter(isDeed))) {
      document.record(step.label, { take }, step.gesture);
    } else {
      document.amend({ take });
    }
  }

  #give(step: Step, input: Command): Promise<Outcome> {
    this.read();
    if (this.#held.size === 0) this.#step = step;
    try {
      this.#makeWay();
      return this.#studio.stage.command(input);
    } finally {
      this.#read(this.#step);
    }
  }

  /** Playing, an input replaces what follows and has not been kept. Paused, it is put in. */
  #makeWay(): void {
    const { document, performance, player, stage } = this.#studio;
    const tick = stage.tick + 1;
    const later = player.paused ? [] : this.#known.filter((input) => Number(input.tick) > tick);
    const kept = new Set(objectsIn(document.scene.inputs).map((input) => JSON.stringify(input)));
    const isUnkept = (input: Json) => !kept.has(JSON.stringify(input));
    const replaced = later.filter(isUnkept);
    if (replaced.length === 0) return performance.protectFuture();

    const past = this.#known.filter((input) => Number(input.tick) <= tick && isUnkept(input));
    const releases = releasesAfter(past).map((release) => ({ ...release, tick }));
    performance.replaceFuture([...releases, ...later.filter((input) => !isUnkept(input))]);
    if (!replaced.some(isDeed)) return;
    this.#studio.notify({ text: "That replaced the rest of the take. Undo brings it back." });
  }
}

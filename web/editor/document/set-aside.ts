// A document may hold what the engine would refuse: a rule about something deleted, or a script
// line that is half typed. The stage plays the rest, and a file keeps those under a key of their own.
import { type Stage, StageError } from "stickstage";
import { copyOf, type Json, listOf, objectsIn, textOf, valueAt } from "../model/json.js";

const FILE_KEY = "x-set-aside";
const ITEM = /^(rules|links|expect|inputs|script|stickmen\[\d+\]\.(?:actions|behaviors))\[(\d+)\]/;
const DANGLING = new Set(["unknown_id", "wrong_target", "unknown_clip"]);

export interface SetAside {
  /** In the document, such as "rules[2]". */
  path: string;
  /** The engine's refusal, with its path in the document. */
  fault: StageError;
}

export interface Sifted {
  playable: Json;
  setAside: SetAside[];
}

/** Gives a fault in the script the path of its line. */
function placed(error: StageError, scene: Json): StageError {
  const { code, script, subject } = error;
  if (error.path !== "script" || !script) return error;
  const path = `script[${Math.min(script.line, listOf(scene.script).length) - 1}]`;
  return new StageError(code, script.detail, { path, column: script.column, subject });
}

/** Throws the engine's refusal of anything that cannot be set aside. `checker` is a spare stage. */
export function sift(checker: Stage, scene: Json): Sifted {
  const playable = copyOf(scene);
  const setAside: SetAside[] = [];
  const firstIndices = new Map<string, number[]>();
  for (;;) {
    try {
      checker.load(playable);
      return { playable, setAside };
    } catch (thrown) {
      if (!(thrown instanceof StageError)) throw thrown;
      const error = placed(thrown, playable);
      const [item, holder, place] = ITEM.exec(error.path) ?? [];
      if (!item || !holder) throw error;
      const list = listOf(valueAt(playable, holder));
      const indices = firstIndices.get(holder) ?? [...list.keys()];
      firstIndices.set(holder, indices);
      const path = `${holder}[${indices.splice(Number(place), 1)[0]}]`;
      const fault = new StageError(error.code, error.detail, {
        path: path + error.path.slice(item.length),
        column: error.column,
        subject: error.subject,
      });
      const mayWait = holder === "script" || DANGLING.has(error.code);
      if (!mayWait || list.splice(Number(place), 1).length === 0) throw fault;
      setAside.push({ path, fault });
    }
  }
}

/** A scene that every host loads, from which `unpack` gets the document back. */
export function pack(scene: Json, { playable, setAside }: Sifted): Json {
  const kept = setAside.map(({ path }) => ({ path, value: valueAt(scene, path) }));
  kept.sort((a, b) => a.path.localeCompare(b.path, "en", { numeric: true }));
  return kept.length > 0 ? { ...playable, [FILE_KEY]: kept } : playable;
}

export function unpack(file: Json): Json {
  const { [FILE_KEY]: kept, ...scene } = copyOf(file);
  for (const { path, value } of objectsIn(kept)) {
    const [, holder, place] = ITEM.exec(textOf(path)) ?? [];
    if (holder && /^\w+$/.test(holder)) scene[holder] ??= [];
    if (holder) listOf(valueAt(scene, holder)).splice(Number(place), 0, value);
  }
  return scene;
}

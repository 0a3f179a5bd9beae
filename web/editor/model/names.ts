// Renames and removes what has a name, with its uses in the scene, the take and the open forms.
import { StageError } from "stickstage";
import { namesIn, Renaming, renamingBetween, type Sort } from "../document/rename.js";
import type { EditOptions } from "../document/scene-document.js";
import { copyOf, dropIfEmpty, isWithin, type Json, objectsIn } from "./json.js";
import type { Studio } from "./studio.js";

const SORTS = [
  "thing",
  "variable",
  "kind",
  "figure",
  "pose",
  "clip",
  "backdrop",
  "scenery_kind",
  "clothing",
  "asset",
];
/** `play` takes either. */
const PLAYED = ["pose", "clip"];

export function renamedTake(renaming: Renaming): EditOptions["take"] {
  return (take) => take && objectsIn(renaming.within(copyOf(take), { family: "command" }));
}

/** Throws the refusal of the name. */
export function rename({ catalogue, document }: Studio, sort: Sort, from: string, to: string) {
  if (to === from) return;
  const rivals = (PLAYED.includes(sort) ? PLAYED : [sort]).flatMap((each) =>
    namesIn(catalogue, document.scene, each),
  );
  if (!to) throw new StageError("bad_name", "a name cannot be empty");
  if (rivals.includes(to)) throw new StageError("duplicate_id", `something else is called “${to}”`);
  const renaming = new Renaming(catalogue, document.scene, sort, from, to);
  const options = { take: renamedTake(renaming) };
  document.edit(`Rename ${from}`, (scene) => renaming.inScene(scene), options);
}

/** From under one of the scene's keys, such as "kinds". What is still in use stays, and says so. */
export function removeNamed(studio: Studio, key: string, name: string): void {
  const remove = (scene: Json) => {
    delete (scene[key] as Json)[name];
    dropIfEmpty(scene, key);
  };
  try {
    studio.document.edit(`Remove ${name}`, remove);
  } catch (error) {
    if (!(error instanceof StageError)) throw error;
    const user = studio.building.things.find(({ path }) => isWithin(error.path, path));
    const text = `“${name}” cannot be removed while ${user?.id ?? error.path} uses it.`;
    studio.notify({ text, isError: true });
  }
}

/** Brings along what is outside the document. It goes by the difference, so undo is followed too. */
export function followRenaming(studio: Studio, before: Json): void {
  const { animator, catalogue, directing, document, rules, workspace } = studio;
  for (const sort of SORTS) {
    const names = renamingBetween(catalogue, before, document.scene, sort);
    if (!names) continue;
    const renaming = new Renaming(catalogue, before, sort, names.from, names.to);
    for (const { rule } of rules.drafts) renaming.within(rule, { of: "rule" });
    workspace.selection = renaming.within(workspace.selection, { type: "reference" }) as string[];
    animator.name = renaming.within(animator.name, { type: "clip" }) as string;
    directing.clip = renaming.within(directing.clip, { type: "clip" }) as string;
  }
}

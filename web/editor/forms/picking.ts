// The button beside a field whose value can be picked on the stage.
import { nothing } from "lit";
import { Crosshair } from "lucide";
import { iconButton } from "../buttons.js";
import { withAlternatives } from "../model/catalogue.js";
import type { Target } from "../model/workspace.js";
import type { Slot } from "./form.js";

const SPOTS = new Set(["target_position", "center"]);
const SORTS_IN_WORDS: Record<string, string> = {
  stickman: "a figure",
  prop: "a prop",
  zone: "a zone",
};

export function pickPrompt(accepts: string[], takesPoint: boolean): string {
  const sorts = accepts.filter((sort) => !/^(group|stage|world|camera|pointer)$/.test(sort));
  const named = sorts.length > 2 ? ["a thing"] : sorts.map((s) => SORTS_IN_WORDS[s] ?? `a ${s}`);
  return [...named, ...(takesPoint ? ["a spot"] : [])].join(" or ");
}

/** A thing and a spot that stand in for each other are picked with the one button. */
export function pickButton({ form, field, owner, siblings, path }: Slot, label: string): unknown {
  const isMine = (group: { name: string }[]) => group.some(({ name }) => name === field.name);
  const group = withAlternatives(siblings).find(isMine) ?? [field];
  const byId = group.find(({ type }) => type === "reference");
  const isSpawnedAt = (name: string) => name === "position" && path.includes(".");
  const byPoint = group.find(({ name }) => SPOTS.has(name) || isSpawnedAt(name));
  if (field.name !== byId?.name && field.name !== byPoint?.name) return nothing;
  const accepts = byId?.accepts ?? [];
  const takesPoint = byPoint !== undefined;
  return iconButton(Crosshair, `Pick ${label.toLowerCase()} on the stage`, ({ currentTarget }) => {
    const done = ({ id, point }: Target) => {
      for (const { name } of group) delete owner[name];
      owner[(id === undefined ? byPoint : byId)?.name ?? field.name] = id ?? point;
      form.changed(path);
      (currentTarget as HTMLElement).focus();
    };
    form.studio.workspace.pick({
      prompt: pickPrompt(accepts, takesPoint),
      accepts,
      takesPoint,
      done,
    });
  });
}

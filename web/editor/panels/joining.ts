// Buttons that link two selected things, one for each type of link in the catalogue.
import { html, nothing } from "lit";
import { row } from "../forms/rows.js";
import type { Thing } from "../model/building.js";
import { listAt } from "../model/json.js";
import type { Studio } from "../model/studio.js";
import { capitalised } from "../words/glossary.js";

export function joinButtons(studio: Studio, [a, b, another]: Thing[]): unknown {
  const { catalogue } = studio;
  const types = catalogue.property("link", "type")?.choices;
  const fits = (end: string, { sort }: Thing) =>
    catalogue.property("link", end)?.accepts?.includes(sort);
  if (!types || !a || !b || another) return nothing;
  const ends = [[a, b] as const, [b, a] as const].find(([x, y]) => fits("a", x) && fits("b", y));
  if (!ends) return nothing;
  const join = (type: string) =>
    studio.edit(`Join ${a.id} and ${b.id}`, (scene) => {
      listAt(scene, "links").push({ type, a: ends[0].id, b: ends[1].id });
    });
  const buttons = types.map(
    (type) => html`<button @click=${() => join(type)}>${capitalised(type)}</button>`,
  );
  return row("Join with", "The scene’s properties list its links.", buttons);
}

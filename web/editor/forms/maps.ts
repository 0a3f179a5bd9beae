// Fields that hold things by name: variables, and a scene's own kinds, figures, poses and clips.
import { html } from "lit";
import { X } from "lucide";
import { iconButton } from "../buttons.js";
import { freeName, isObject, textOf } from "../model/json.js";
import { removeNamed, rename } from "../model/names.js";
import { capitalised } from "../words/glossary.js";
import { textBox } from "./controls.js";
import { put, type Slot, valueIn } from "./form.js";
import { blankRecord } from "./members.js";
import { nameBox } from "./name-box.js";
import { readScalar, textRemark } from "./reading.js";
import { addButton, inside, recordForm, section } from "./record.js";

export function mapField(slot: Slot): unknown {
  const { form, field, path } = slot;
  const given = valueIn(slot);
  const entries = Object.entries(isObject(given) ? given : {});
  const names = entries.map(([name]) => name);
  const noun = field.of ?? "variable";
  const write = (all: [string, unknown][]) =>
    put(slot, all.length > 0 ? Object.fromEntries(all) : undefined);

  const items = entries.map(([name, value], index) => {
    const naming = { label: `${capitalised(noun)} name` };
    const change = (typed: string) =>
      write(entries.with(index, [name, readScalar(typed, form) ?? 0]));
    return html`<div class="item" role="group" aria-label="${capitalised(noun)} ${name}">
      <div class="actions">
        ${nameBox(naming, name, (to) => rename(form.studio, noun, name, to))}
        ${field.of ? "" : textBox({ label: "Starting value", prefix: "=", unit: textRemark(value) }, textOf(value), change)}
        ${iconButton(X, `Remove ${noun}`, () => removeNamed(form.studio, field.name, name))}
      </div>
      ${isObject(value) ? recordForm(form, form.catalogue.object(field.of), value, inside(path, name)) : ""}
    </div>`;
  });
  const add = () => {
    const name = freeName(field.of ? `my_${noun}` : "score", names);
    write([...entries, [name, field.of ? blankRecord(form, field.of) : 0]]);
  };
  return section(slot, [items, addButton(noun, add)]);
}

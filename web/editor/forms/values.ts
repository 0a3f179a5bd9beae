// A control for each type of field that holds a single value.
import { html, nothing } from "lit";
import { isInside } from "../document/assets.js";
import type { Field } from "../model/catalogue.js";
import { chooseImage, readImage } from "../model/images.js";
import { listOf, partsOf, textOf, valueAt } from "../model/json.js";
import { rename } from "../model/names.js";
import { choiceInWords, referenceInWords, spaced, unitInWords } from "../words/glossary.js";
import { chooseSound, readSound } from "../workshop/sounds.js";
import {
  dropdown,
  type Naming,
  type Option,
  type Range,
  slider,
  swatch,
  textArea,
  textBox,
  toggle,
} from "./controls.js";
import { type Form, put, type Slot, valueIn } from "./form.js";
import { nameBox } from "./name-box.js";
import { readKey, readNumber, readScalar, textRemark } from "./reading.js";

type Control = (slot: Slot, naming: Naming) => unknown;

// The engine allows far more, but a slider that long could not be set finely.
export const SLIDERS: Record<string, Range> = {
  force: { min: 1, max: 30, step: 0.5 },
  angle_deg: { min: -90, max: 90, step: 1 },
  rest_timeout: { min: 0, max: 10, step: 0.1 },
  transition_duration: { min: 0, max: 3, step: 0.05 },
  gravity: { min: 0, max: 30, step: 0.1 },
  bounce: { min: 0, max: 1, step: 0.05 },
  opacity: { min: 0, max: 1, step: 0.05 },
  parallax: { min: 0, max: 2, step: 0.05 },
  haze: { min: 0, max: 1, step: 0.05 },
  valence: { min: -1, max: 1, step: 0.1 },
  probability: { min: 0, max: 1, step: 0.05 },
};

const LEFT_OUT: Record<string, string> = { force: "auto", length: "auto", motor_deg: "none" };
const MIXED = "Mixed";

export function rangeInWords({ type, min, max }: Field): string {
  const bound = (number: number) => number.toLocaleString("en").replace("-", "−");
  const hasRange = min !== undefined && max !== undefined && type !== "text";
  if (!hasRange) return "";
  return `From ${bound(min)} to ${bound(max)}.`;
}

function stepOf({ type, unit }: Field): number | undefined {
  if (type === "integer" || unit === "deg") return 1;
  return /number|point|place/.test(type) ? 0.1 : undefined;
}

/** In a pattern, a field that is left out matches anything. */
function blankLabel({ field, path, isMixed }: Slot): string {
  if (isMixed) return MIXED;
  if (field.required) return "Choose…";
  return /(^|\.)(when|event)\.\w+$|(^|\.)if\[/.test(path) ? "Any" : "Not set";
}

function choose(
  slot: Slot,
  naming: Naming,
  options: Option[],
  read = (text: string): unknown => text,
) {
  const fallback = textOf(slot.field.default);
  const chosen = textOf(valueIn(slot)) || fallback;
  const mayBeBlank = !fallback && !(slot.field.required && chosen);
  const blank = mayBeBlank ? [{ value: "", label: blankLabel(slot) }] : [];
  return dropdown(naming, [...blank, ...options], chosen, (text) =>
    put(slot, text === "" ? undefined : read(text)),
  );
}

function choices(slot: Slot, naming: Naming, values = slot.field.choices ?? []) {
  const options = values.map((value) => ({ value, label: choiceInWords(value) }));
  return choose(slot, naming, options, (text) =>
    /^(true|false)$/.test(text) ? text === "true" : text,
  );
}

export function referenceOptions({
  form,
  field,
  path,
}: Omit<Slot, "owner" | "siblings">): Option[] {
  const accepts = field.accepts ?? [];
  const inSteps = /(^|\.)then\[/.test(path);
  const standIns = [
    ...(inSteps || path.startsWith("if[") ? ["$source", "$target"] : []),
    ...(inSteps ? ["$spawned"] : []),
  ];
  const offer = (group: string, references: string[]) =>
    references.map((value) => ({ value, label: referenceInWords(value), group }));
  return [
    ...offer("On stage", form.roster.things(accepts)),
    ...offer("When the rule fires", standIns),
    ...offer("Kinds and tags", form.roster.groups(accepts)),
  ];
}

function typed(
  slot: Slot,
  naming: Naming,
  read: (text: string, form: Form) => unknown,
  suggest: string,
) {
  const options = {
    ...naming,
    placeholder: slot.isMixed ? MIXED : textOf(slot.field.default ?? LEFT_OUT[slot.field.name]),
    unit: slot.field.type === "value" ? textRemark(valueIn(slot)) : unitInWords(slot.field.unit),
    step: stepOf(slot.field),
    suggestions: slot.form.roster.suggestions(suggest),
  };
  return textBox(options, textOf(valueIn(slot)), (text) => put(slot, read(text, slot.form)));
}

export function pointBoxes(
  { field, form, isMixed }: Slot,
  naming: Naming,
  point: unknown,
  change: (point: unknown) => void,
) {
  const parts = partsOf(point);
  const usual = partsOf(field.default);
  const isPlace = field.type === "place";
  const changePart = (index: number, text: string) => {
    const [x, y] = parts.with(index, readNumber(text, form));
    if (isMixed) change([x ?? null, y ?? null]);
    else if (isPlace) change(y === undefined ? x : [x ?? 0, y]);
    else change(!text.trim() && !x && !y ? undefined : [x ?? usual[0] ?? 0, y ?? usual[1] ?? 0]);
  };
  return ["x", "y"].map((axis, index) => {
    const options = {
      ...naming,
      label: `${naming.label} ${axis}`,
      prefix: axis,
      unit: unitInWords(field.unit),
      step: stepOf(field),
      placeholder: isMixed ? MIXED : isPlace && index === 1 ? "auto" : textOf(usual[index]),
      suggestions: form.roster.suggestions("$"),
    };
    return textBox(options, textOf(parts[index]), (text) => changePart(index, text));
  });
}

const number: Control = (slot, naming) => {
  const range = SLIDERS[slot.field.name];
  const box = typed(slot, naming, readNumber, "$");
  if (!range) return box;
  const given = valueIn(slot) ?? slot.field.default;
  const value = typeof given === "number" ? given : undefined;
  return [slider(`${naming.label} slider`, range, value, (slid) => put(slot, slid)), box];
};
const fromLibrary =
  (key: "kinds" | "figures" | "poses"): Control =>
  (slot, naming) => {
    const names = slot.form.catalogue.library(key).map(({ name }) => name);
    return choose(
      slot,
      naming,
      names.map((value) => ({ value, label: spaced(value) })),
    );
  };
const text: Control = (slot, naming) =>
  typed(slot, naming, (typing) => typing || undefined, slot.field.name);
const point: Control = (slot, naming) =>
  pointBoxes(slot, naming, valueIn(slot), (changed) => put(slot, changed));

const id: Control = (slot, naming) => {
  const [name, options] = [textOf(valueIn(slot)), { ...naming, placeholder: "optional" }];
  const set = (to: string) => put(slot, to || undefined);
  if (!slot.path.startsWith("links[")) return textBox(options, name, set);
  const { studio } = slot.form;
  const isAccepted = name !== "" && valueAt(studio.document.scene, slot.path) === name;
  return nameBox(options, name, (to) =>
    isAccepted && to ? rename(studio, "thing", name, to) : set(to),
  );
};

/** A list for each, and an empty one for another. */
const references: Control = (slot, naming) => {
  const given = [valueIn(slot) ?? []].flat().map(textOf);
  return html`<div class="several">
    ${[...given, ""].map((chosen, index) => {
      const blank = { value: "", label: chosen ? "Remove" : index ? "And…" : blankLabel(slot) };
      const label = index ? `${naming.label} ${index + 1}` : naming.label;
      return dropdown({ ...naming, label }, [blank, ...referenceOptions(slot)], chosen, (next) => {
        const all = given.toSpliced(index, 1, next).filter(Boolean);
        put(slot, all.length > 1 ? all : all[0]);
      });
    })}
  </div>`;
};

const ASPECTS = {
  "16:9": "wide",
  "9:16": "tall",
  "1:1": "square",
  "4:5": "portrait",
  "4:3": "classic",
  "21:9": "cinema",
};

/** By the field's name. */
const TEXTS: Record<string, Control> = {
  // A card has room to show the whole of a line, and a title may have two.
  text: (slot, naming) =>
    slot.path === "text" && !slot.form.isFixed
      ? textArea(naming, textOf(valueIn(slot)), (typing) => put(slot, typing || undefined))
      : text(slot, naming),
  aspect: (slot, naming) =>
    choose(
      slot,
      naming,
      Object.entries(ASPECTS).map(([value, name]) => ({ value, label: `${value}, ${name}` })),
    ),
  src: (slot, naming) => {
    const { studio } = slot.form;
    const replaceImage = async (file: File) => {
      const src = await readImage(studio, file);
      if (src) put(slot, src);
    };
    const replaceSound = async (file: File) => {
      const asset = await readSound(studio, file);
      if (asset) put(slot, Object.assign(slot.owner, asset).src);
    };
    const replace = () =>
      slot.owner.duration ? chooseSound(replaceSound) : chooseImage(replaceImage);
    const isInScene = isInside(textOf(valueIn(slot)));
    return html`${isInScene ? nothing : text(slot, naming)}
      <button type="button" @click=${replace}>${isInScene ? "Replace" : "Choose"}…</button>`;
  },
};

const CONTROLS: Record<string, Control> = {
  number,
  integer: number,
  point,
  place: point,
  choice: choices,
  flag: (slot, naming) => {
    const usual = slot.field.default;
    if (typeof usual !== "boolean") return choices(slot, naming, ["true", "false"]);
    const change = (isOn: boolean) => put(slot, isOn === usual ? undefined : isOn);
    return toggle(naming.label, (valueIn(slot) ?? usual) === true, change);
  },
  value: (slot, naming) => typed(slot, naming, readScalar, "$"),
  key: (slot, naming) => typed(slot, naming, readKey, "key"),
  reference: (slot, naming) =>
    slot.field.several ? references(slot, naming) : choose(slot, naming, referenceOptions(slot)),
  entry: (slot, naming) => {
    const names = slot.form.catalogue.entries(slot.field.shelf!);
    return choose(
      slot,
      naming,
      names.map((value) => ({ value, label: spaced(value) })),
    );
  },
  text: (slot, naming) => (TEXTS[slot.field.name] ?? text)(slot, naming),
  kind: fromLibrary("kinds"),
  figure: fromLibrary("figures"),
  pose: fromLibrary("poses"),
  clip: (slot, naming) => choose(slot, naming, slot.form.catalogue.clipsFor(slot.field)),
  id,
  color: (slot, naming) => {
    const color = textOf(valueIn(slot) ?? slot.field.default);
    return html`${swatch(`${naming.label} picker`, color, (picked) => put(slot, picked))}
    ${text(slot, naming)}`;
  },
  names: (slot, naming) =>
    textBox(
      {
        ...naming,
        placeholder: slot.isMixed ? MIXED : listOf(slot.field.default).join(", ") || "one, two",
      },
      listOf(valueIn(slot)).join(", "),
      (typing) => {
        const names = typing.split(",").flatMap((name) => name.trim() || []);
        put(slot, names.length > 0 ? names : undefined);
      },
    ),
  script: (slot, naming) => {
    const script = textOf(valueIn(slot)) || listOf(valueIn(slot)).join("\n");
    return textArea(naming, script, (typing) => put(slot, typing || undefined));
  },
};

/** Names, keys and any type not listed are typed as text. */
export function valueControl(slot: Slot, naming: Naming): unknown {
  return (CONTROLS[slot.field.type] ?? text)(slot, naming);
}

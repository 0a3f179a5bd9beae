// Plain labelled controls, which know nothing of the catalogue.
import { html, noChange, nothing } from "lit";
import { Directive, directive, type PropertyPart } from "lit/directive.js";
import { live } from "lit/directives/live.js";

export interface Naming {
  label: string;
  help?: string;
  isInvalid?: boolean;
}

export interface Option {
  value: string;
  label: string;
  group?: string;
}

/** Leaves a field alone while it has the focus, so that "1." is not tidied to "1" mid-word. */
const unlessTyping = directive(
  class extends Directive {
    render(text: string): string {
      return text;
    }
    override update({ element }: PropertyPart, [text]: [string]): unknown {
      if (element !== document.activeElement) (element as HTMLInputElement).value = text;
      return noChange;
    }
  },
);

const valueOf = ({ target }: Event) => (target as HTMLInputElement).value;
let listCount = 0;

export function dropdown(
  { label, help, isInvalid }: Naming,
  options: Option[],
  chosen: string,
  choose: (value: string) => void,
) {
  // A value from a file stays on offer even when it is not one that the form would suggest.
  const isOffered = options.some(({ value }) => value === chosen);
  const all = isOffered ? options : [{ value: chosen, label: chosen || "Choose…" }, ...options];
  const optionsIn = (group: string | undefined) =>
    all
      .filter((option) => option.group === group)
      .map(
        ({ value, label }) =>
          html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`,
      );
  const groups = [...new Set(all.flatMap(({ group }) => group ?? []))];
  return html`<select
    aria-label=${label}
    title=${help ?? nothing}
    aria-invalid=${isInvalid ?? false}
    @change=${(event: Event) => choose(valueOf(event))}
  >
    ${optionsIn(undefined)}
    ${groups.map((group) => html`<optgroup label=${group}>${optionsIn(group)}</optgroup>`)}
  </select>`;
}

export interface TextOptions extends Naming {
  placeholder?: string;
  prefix?: string;
  unit?: string;
  suggestions?: string[];
  /** Reports the text only on Enter or on leaving, where each keystroke would be an edit too many. */
  isReportedWhole?: boolean;
  /** What the up and down arrows add. */
  step?: number;
}

/** Has a field that reports only whole text report what it has so far. */
export function finishTyping(): void {
  const field = document.activeElement;
  if (field?.matches("[data-unreported]")) field.dispatchEvent(new Event("change"));
}

export function textBox(options: TextOptions, text: string, type: (text: string) => void) {
  const { label, help, isInvalid, placeholder, prefix, unit, suggestions = [] } = options;
  const report = (isWhole: boolean) => (event: Event) => {
    const box = event.target as HTMLInputElement;
    if (options.isReportedWhole) box.toggleAttribute("data-unreported", !isWhole);
    if (isWhole === Boolean(options.isReportedWhole)) type(box.value);
  };
  const nudge = (event: KeyboardEvent) => {
    const box = event.target as HTMLInputElement;
    const sign = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const number = Number(box.value || placeholder);
    if (!sign || !options.step || !Number.isFinite(number)) return;
    event.preventDefault();
    box.value = String(
      Number((number + sign * options.step * (event.shiftKey ? 10 : 1)).toFixed(4)),
    );
    type(box.value);
  };
  const listId = suggestions.length > 0 ? `suggestions-${++listCount}` : undefined;
  return html`<span class="text-box" title=${help ?? nothing}>
    ${prefix ? html`<span aria-hidden="true">${prefix}</span>` : nothing}
    <input
      aria-label=${label}
      aria-description=${help ?? nothing}
      aria-invalid=${isInvalid ?? false}
      placeholder=${placeholder ?? ""}
      list=${listId ?? nothing}
      autocapitalize="off"
      spellcheck="false"
      .value=${unlessTyping(text)}
      @input=${report(false)}
      @change=${report(true)}
      @keydown=${nudge}
    />
    ${unit ? html`<span>${unit}</span>` : nothing}
    <datalist id=${listId ?? nothing}>
      ${suggestions.map((each) => html`<option value=${each}></option>`)}
    </datalist>
  </span>`;
}

export function textArea({ label, isInvalid }: Naming, text: string, type: (text: string) => void) {
  return html`<textarea
    rows="3"
    spellcheck="false"
    aria-label=${label}
    aria-invalid=${isInvalid ?? false}
    .value=${unlessTyping(text)}
    @input=${(event: Event) => type(valueOf(event))}
  ></textarea>`;
}

export function checkbox(label: string, isChecked: boolean, check: (isChecked: boolean) => void) {
  return html`<label class="check">
    <input
      type="checkbox"
      .checked=${live(isChecked)}
      @change=${({ target }: Event) => check((target as HTMLInputElement).checked)}
    />${label}
  </label>`;
}

export function toggle(label: string, isOn: boolean, change: (isOn: boolean) => void) {
  return html`<input
    type="checkbox"
    role="switch"
    aria-label=${label}
    .checked=${live(isOn)}
    @change=${({ target }: Event) => change((target as HTMLInputElement).checked)}
  />`;
}

export interface Range {
  min: number;
  max: number;
  step: number;
}

/** With no value it is dimmed. */
export function slider(
  label: string,
  range: Range,
  value: number | undefined,
  slide: (value: number) => void,
) {
  return html`<input
    class=${value === undefined ? "unused" : ""}
    type="range"
    aria-label=${label}
    min=${range.min}
    max=${range.max}
    step=${range.step}
    .value=${live(String(Math.min(value ?? (range.min + range.max) / 2, range.max)))}
    @input=${(event: Event) => slide(Number(valueOf(event)))}
  />`;
}

export function swatch(label: string, color: string, choose: (color: string) => void) {
  const long = color.replace(/^#(\w)(\w)(\w)\w?$/, "#$1$1$2$2$3$3").slice(0, 7);
  return html`<input
    type="color"
    aria-label=${label}
    .value=${/^#[\da-f]{6}$/i.test(long) ? long : "#888888"}
    @input=${(event: Event) => choose(valueOf(event))}
  />`;
}

import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { createElement, type IconNode } from "lucide";

export function icon(shape: IconNode): unknown {
  return guard([shape], () => createElement(shape, { class: "icon", "aria-hidden": "true" }));
}

/** An unavailable one keeps the focus, which `disabled` would throw back to the page's start. */
export function iconButton(
  shape: IconNode,
  label: string,
  act: (event: Event) => void,
  isAvailable = true,
): TemplateResult {
  return html`<button
    type="button"
    class="quiet square"
    aria-label=${label}
    title=${label}
    aria-disabled=${!isAvailable}
    @click=${(event: Event) => isAvailable && act(event)}
  >
    ${icon(shape)}
  </button>`;
}

/** Moving a list's item in the DOM drops the focus, so this gives it back to the button pressed. */
export function keepFocus({ currentTarget }: Event): void {
  setTimeout(() => {
    if (document.activeElement !== document.body) return;
    if (currentTarget instanceof HTMLElement) currentTarget.focus();
  });
}

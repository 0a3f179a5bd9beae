// A double-click on a button is one press. The second click would act twice, or on whatever the
// first has moved under the pointer.
import { html } from "lit";

/** Marks buttons that people do press quickly, such as Step and Undo. */
export function repeatable(...buttons: unknown[]) {
  return html`<span class="repeatable">${buttons}</span>`;
}

export function ignoreSecondClicks(): void {
  let wasRepeatable = false;
  const filter = (event: MouseEvent) => {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    if (event.detail <= 1) {
      wasRepeatable = Boolean(button?.closest(".repeatable"));
    } else if (button && !wasRepeatable) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("click", filter, { capture: true });
}

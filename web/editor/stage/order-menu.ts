// The orders on offer for the target that was clicked.
import { html, nothing } from "lit";
import { MousePointer2, SlidersHorizontal } from "lucide";
import { icon, moveFocus, orderIcon } from "../buttons.js";
import { clamp } from "../model/geometry.js";
import { offersFor } from "../model/offers.js";
import type { Studio } from "../model/studio.js";
import { Panel } from "../panels/panel.js";
import { standingAt } from "./targets.js";

const EDGE = 8;

class OrderMenu extends Panel {
  protected readonly topics = ["workspace"] as const;

  protected view(studio: Studio) {
    const { building, directing, surface, workspace } = studio;
    const { menu } = workspace;
    const actor = directing.selected?.id;
    if (!menu || actor === undefined) return nothing;
    const close = () => {
      workspace.change({ menu: undefined });
      surface.focus({ preventScroll: true });
    };
    const item = (picture: unknown, label: string, act: (event: MouseEvent) => void) => {
      const choose = (event: MouseEvent) => {
        close();
        act(event);
      };
      return html`<button role="menuitem" @click=${choose}>
        ${picture}<span>${label}</span>
      </button>`;
    };
    const { id = "" } = menu;
    const edit = () => {
      workspace.select([id]);
      workspace.setMode("build");
      workspace.change({ tab: "properties" });
    };
    const leave = ({ relatedTarget }: FocusEvent) => {
      const isElsewhere = relatedTarget instanceof Node && !this.contains(relatedTarget);
      if (isElsewhere) workspace.change({ menu: undefined });
    };
    const isOtherFigure = id !== actor && building.sortOf(id) === "stickman";
    return html`<div
      class="menu"
      role="menu"
      aria-label="Orders for ${actor}"
      @keydown=${(event: KeyboardEvent) => (event.key === "Escape" ? close() : moveFocus(event))}
      @focusout=${leave}
    >
      ${isOtherFigure ? item(icon(MousePointer2), `Direct ${id}`, () => workspace.select([id])) : nothing}
      <p aria-hidden="true">Tell ${actor} to</p>
      ${offersFor(studio, menu, standingAt(studio, menu)).map(({ label, order }) =>
        item(orderIcon(order.type), label, ({ shiftKey }) => directing.order(order, shiftKey)),
      )}
      ${
        building.thing(id)
          ? html`<hr />
              ${item(icon(SlidersHorizontal), `Edit ${id}`, edit)}`
          : nothing
      }
    </div>`;
  }

  protected override updated(): void {
    const box = this.querySelector<HTMLElement>(".menu");
    const pixel = this.studio?.workspace.menu?.pixel;
    const stage = this.studio?.surface.getBoundingClientRect();
    if (!box || !pixel || !stage) return;
    const [x, y] = [stage.left + pixel[0], stage.top + pixel[1]];
    const fitsRight = x + box.offsetWidth + 3 * EDGE < innerWidth;
    const left = fitsRight ? x + 2 * EDGE : x - 2 * EDGE - box.offsetWidth;
    box.style.left = `${Math.max(EDGE, left)}px`;
    box.style.top = `${clamp(y - 40, EDGE, innerHeight - box.offsetHeight - EDGE)}px`;
    if (!this.contains(document.activeElement)) box.querySelector("button")?.focus();
  }
}

customElements.define("order-menu", OrderMenu);

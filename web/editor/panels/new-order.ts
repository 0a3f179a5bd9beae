// The menu of every order that a figure can be given.
import { html } from "lit";
import { Plus } from "lucide";
import type { Command } from "stickstage";
import { icon, moveFocus, orderIcon } from "../buttons.js";
import { Form } from "../forms/form.js";
import { changeType } from "../forms/members.js";
import { pickPrompt } from "../forms/picking.js";
import type { Entry } from "../model/catalogue.js";
import { copyOf } from "../model/json.js";
import { orderFor, targetFields, verbOf } from "../model/offers.js";
import type { Studio } from "../model/studio.js";
import type { Target } from "../model/workspace.js";
import { standingAt } from "../stage/targets.js";

/** What an order that needs no target starts out with. */
const STARTS: Record<string, Partial<Command>> = {
  reel: { direction: "in" },
  wait: { duration: 1 },
};

function give(studio: Studio, order: Command | undefined): void {
  const { directing, player } = studio;
  if (order) directing.order(order);
  if (order && player.paused) directing.change({ openCard: directing.cards.length - 1 });
}

function begin(studio: Studio, entry: Entry): void {
  const { directing, workspace } = studio;
  const { byId, byPoint } = targetFields(entry);
  if (byId ?? byPoint) {
    const [accepts, takesPoint] = [byId?.accepts ?? [], byPoint !== undefined];
    const prompt = `${pickPrompt(accepts, takesPoint)} to ${verbOf(entry.name).toLowerCase()}`;
    const done = (target: Target) =>
      give(studio, orderFor(studio, entry, target, standingAt(studio, target)));
    return workspace.pick({ prompt, accepts, takesPoint, done });
  }
  const order: Command = { type: entry.name, actor: directing.selected?.id, ...STARTS[entry.name] };
  changeType(new Form(studio, {}, () => undefined), "command", order, entry.name);
  give(studio, copyOf({ ...order, actor: undefined }));
}

export function newOrderMenu(studio: Studio) {
  const entries = studio.catalogue
    .members("command")
    .filter(({ actor }) => actor === "stickman" || actor === "optional");
  return html`<button class="add-order dashed" popovertarget="all-orders">
      ${icon(Plus)} Add an order
    </button>
    <div
      id="all-orders"
      class="menu columns"
      popover
      role="menu"
      aria-label="Orders"
      @keydown=${moveFocus}
    >
      ${entries.map(
        (entry, index) =>
          html`<button
            role="menuitem"
            title=${entry.help.replaceAll("`", "")}
            ?autofocus=${index === 0}
            @click=${({ currentTarget }: Event) => {
              (currentTarget as Element).parentElement?.hidePopover();
              begin(studio, entry);
            }}
          >
            ${orderIcon(entry.name)}<span>${verbOf(entry.name)}</span>
          </button>`,
      )}
    </div>`;
}

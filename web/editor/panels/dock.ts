// The row of tabs, which also shows the chosen tab's panel and hides the rest.
import { html, nothing } from "lit";
import {
  Code,
  type IconNode,
  ListOrdered,
  NotebookPen,
  Plus,
  ScrollText,
  SlidersHorizontal,
  Zap,
} from "lucide";
import { icon, moveFocus } from "../buttons.js";
import type { Studio } from "../model/studio.js";
import type { Tab } from "../model/workspace.js";
import { Panel } from "./panel.js";

/** Where the palette has no column of its own, and is a tab. styles/layout.css has the same width. */
export const IS_NARROW = matchMedia("(max-width: 1099px)");

const TABS: [Tab, string, IconNode][] = [
  ["add", "Add", Plus],
  ["properties", "Properties", SlidersHorizontal],
  ["story", "Story", ListOrdered],
  ["rules", "Rules", Zap],
  ["script", "Script", Code],
  ["notes", "Notes", NotebookPen],
  ["events", "Events", ScrollText],
];

function openTab({ workspace: { tab } }: Studio): Tab {
  if (!TABS.some(([each]) => each === tab)) return "story";
  return tab === "add" && !IS_NARROW.matches ? "properties" : tab;
}

function badge({ document, notes, rules }: Studio, tab: Tab) {
  const place = { rules: /^rules/, script: /^script/, story: /^script|\.actions/ }[tab as string];
  if (
    document.setAside.some(({ path }) => place?.test(path)) ||
    (tab === "notes" && notes.all.length > 0)
  ) {
    return html`<span class="dot trouble" title="Something here needs attention"></span>`;
  }
  return tab === "rules" && rules.lit.size > 0 ? html`<span class="dot lit"></span>` : nothing;
}

class DockTabs extends Panel {
  protected readonly topics = ["workspace", "rules", "notes"] as const;

  override attach(studio: Studio): void {
    super.attach(studio);
    IS_NARROW.addEventListener("change", () => this.requestUpdate());
  }

  protected view(studio: Studio) {
    const open = openTab(studio);
    return html`<div
      role="tablist"
      aria-label="Panels"
      @keydown=${(event: KeyboardEvent) => moveFocus(event)?.click()}
    >
      ${TABS.filter(([tab]) => tab !== "add" || IS_NARROW.matches).map(
        ([tab, label, shape]) =>
          html`<button
            role="tab"
            aria-controls="${tab}-panel"
            aria-selected=${tab === open}
            tabindex=${tab === open ? 0 : -1}
            @click=${() => studio.workspace.change({ tab })}
          >
            ${icon(shape)}${label}${badge(studio, tab)}
          </button>`,
      )}
    </div>`;
  }

  protected override updated(): void {
    const open = this.studio && openTab(this.studio);
    for (const [tab] of open ? TABS : []) {
      const panel = document.getElementById(`${tab}-panel`) as Panel;
      const isColumn = tab === "add" && !IS_NARROW.matches;
      const wasHidden = panel.hidden;
      panel.hidden = tab !== open && !isColumn;
      panel.role = isColumn ? "region" : "tabpanel";
      if (wasHidden && !panel.hidden) panel.requestUpdate();
    }
  }
}

customElements.define("dock-tabs", DockTabs);

// The story's cards, with the cast and the ways to add to it, and then the selected figure's own part.
import { html, nothing } from "lit";
import { Eraser } from "lucide";
import { actorDot, icon } from "../buttons.js";
import { dropdown } from "../forms/controls.js";
import { LiveDraft } from "../forms/live-draft.js";
import { objectsIn } from "../model/json.js";
import type { Studio } from "../model/studio.js";
import { figureSections } from "../panels/figure-sections.js";
import { aimOptions, speechBox } from "../panels/orders.js";
import { Panel } from "../panels/panel.js";
import { cardList, listenToClipboard, selectionTools } from "./card-list.js";
import { newCardButtons } from "./new-cards.js";

const MOST_CAST_BUTTONS = 6;

function castList({ state, directing, building, workspace }: Studio) {
  const selectedId = directing.selected?.id;
  const ids = state.stickmen.map(({ id }) => id);
  const choose = (id: string) => {
    workspace.select(id ? [id] : []);
    workspace.setMode("direct");
  };
  if (ids.length > MOST_CAST_BUTTONS) {
    const options = ["", ...ids].map((id) => ({ value: id, label: id || "Nobody" }));
    return dropdown({ label: "Selected figure" }, options, selectedId ?? "", choose);
  }
  return ids.map(
    (id) =>
      html`<button class="chip" aria-pressed=${id === selectedId} @click=${() => choose(id)}>
        ${actorDot(building.thing(id))}<span>${id}</span>
      </button>`,
  );
}

function emptyNote({ player, state }: Studio): string {
  if (state.stickmen.length === 0) return "Nobody is on stage. Add a figure.";
  return player.paused
    ? "Choose a figure below and give it a line, or click on the stage. Each card follows the one before."
    : "Pause to add to the story. While it plays, orders go to the take.";
}

class StoryPanel extends Panel {
  protected readonly topics = [
    "time",
    "directing",
    "document",
    "take",
    "workspace",
    "chronicle",
    "playback",
  ] as const;
  readonly #drafts = { main: this.#newDraft(), cue: this.#newDraft() };
  readonly #ownDraft = this.#newDraft();
  #shown = "";

  override attach(studio: Studio): void {
    super.attach(studio);
    listenToClipboard(studio);
  }

  protected view(studio: Studio) {
    const { directing, document, story } = studio;
    const man = directing.selected;
    const { scene } = document;
    const isScripted =
      scene.script ?? scene.inputs ?? objectsIn(scene.stickmen).find((m) => m.actions);
    const count = story.selection.length;
    const clearing = html`<button
      class="quiet soft"
      title="Removes every order, the story and the take. Undo brings them back."
      @click=${() => directing.clearAllOrders()}
    >
      ${icon(Eraser)} Direct it yourself
    </button>`;
    return html`
      <div class="heading">
        <h2>${count > 1 ? `${count} cards` : "Story"}</h2>
        ${selectionTools(studio)}
      </div>
      <div class="scrolls stack">
        <section ?hidden=${story.cards.length === 0 && directing.cards.length > 0}>
          ${cardList(studio, this.#drafts)}
          ${story.cards.length === 0 ? html`<p class="help">${emptyNote(studio)}</p>` : nothing}
        </section>
        ${man ? figureSections(studio, this.#ownDraft, man) : nothing}
        ${isScripted ? clearing : nothing}
      </div>
      <div class="composer">
        <div class="chips" role="group" aria-label="Figures">${castList(studio)}</div>
        ${directing.isAiming ? aimOptions(studio) : [man && speechBox(studio), newCardButtons(studio)]}
      </div>
    `;
  }

  /** Keeps the open card, or the place where new ones go, in view. */
  protected override updated(): void {
    const { story, directing } = this.studio ?? {};
    const shown = [story?.openCard, story?.cards.length, directing?.openCard].join();
    if (shown === this.#shown) return;
    this.#shown = shown;
    const card = this.querySelector(".card.open") ?? this.querySelector(".before-new");
    card?.scrollIntoView({ block: "nearest" });
  }

  #newDraft(): LiveDraft {
    return new LiveDraft(() => this.requestUpdate());
  }
}

customElements.define("story-panel", StoryPanel);

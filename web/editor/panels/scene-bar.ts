// The page's header: the scene's name, its history, and the ways in and out.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import {
  Check,
  Download,
  Ellipsis,
  FilePlus,
  Film,
  FolderOpen,
  type IconNode,
  Keyboard,
  LayoutGrid,
  Link,
  Moon,
  Redo2,
  Sun,
  TriangleAlert,
  Undo2,
} from "lucide";
import { icon, iconButton, menu } from "../buttons.js";
import { repeatable } from "../double-clicks.js";
import { STORAGE_CAUTION } from "../document/autosaves.js";
import { exportScene } from "../model/exporting.js";
import { textOf } from "../model/json.js";
import { chooseFile, openBlank } from "../model/openings.js";
import type { Studio } from "../model/studio.js";
import { isDark, toggleTheme } from "../theme.js";
import { Panel } from "./panel.js";

type Item = [shape: IconNode, label: string, act: () => unknown];

function titleBox(studio: Studio) {
  const { document } = studio;
  const retitle = ({ target }: Event) => {
    const title = (target as HTMLInputElement).value || undefined;
    studio.edit("Change the title", (scene) => Object.assign(scene, { title }), {
      gesture: "title",
    });
  };
  return html`<input
    class="title"
    aria-label="Scene title"
    placeholder="Untitled scene"
    autocomplete="off"
    .value=${live(textOf(document.scene.title))}
    @input=${retitle}
    @keydown=${({ key }: KeyboardEvent) => key === "Enter" && studio.surface.focus()}
  />`;
}

function savingNote({ project }: Studio) {
  const { trouble, isStored } = project.autosave;
  if (trouble) {
    return html`<button
      class="quiet unsaved"
      aria-label="Not autosaved"
      @click=${() => project.explainTrouble()}
    >
      ${icon(TriangleAlert)}<span class="wide-only">Not autosaved</span>
    </button>`;
  }
  return isStored
    ? html`<span class="saved help wide-only" title=${STORAGE_CAUTION}
        >${icon(Check)}Autosaved</span
      >`
    : nothing;
}

function moreMenu(items: Item[]) {
  const all = items.map(([shape, label, act]) => ({ picture: icon(shape), label, act }));
  return html`<button class="quiet square narrow-only" popovertarget="more" aria-label="More">
      ${icon(Ellipsis)}</button
    >${menu("more", "More", all)}`;
}

class SceneBar extends Panel {
  protected readonly topics = ["document", "history", "saving"] as const;

  protected view(studio: Studio) {
    const { document: edits, project } = studio;
    const openDialog = (name: `${"gallery" | "share" | "keys"}-dialog`) => () =>
      document.querySelector(name)?.open();
    const switchTheme = () => {
      toggleTheme();
      this.requestUpdate();
    };
    const files: Item[] = [
      [FilePlus, "New", () => openBlank(studio)],
      [FolderOpen, "Open", () => chooseFile(studio)],
      [Download, "Save", () => project.download()],
    ];
    const extras: Item[] = [
      isDark() ? [Sun, "Light theme", switchTheme] : [Moon, "Dark theme", switchTheme],
      [Keyboard, "Keys", openDialog("keys-dialog")],
    ];
    const exporting: Item = [Film, "Export", () => exportScene(studio)];
    const labelled = ([shape, label, act]: Item, looks: string) =>
      html`<button class=${looks} aria-label=${label} title=${label} @click=${act}>
        ${icon(shape)}<span>${label}</span>
      </button>`;
    const travel = (shape: IconNode, verb: string, step: string | undefined, act: () => void) =>
      iconButton(shape, verb, act, step !== undefined, step && `${verb}: ${step}`);
    return html`
      ${labelled([LayoutGrid, "Scenes", openDialog("gallery-dialog")], "scenes")}
      ${titleBox(studio)}${savingNote(studio)}
      <span class="spring"></span>
      ${repeatable(
        travel(Undo2, "Undo", edits.undoLabel, () => edits.undo()),
        travel(Redo2, "Redo", edits.redoLabel, () => edits.redo()),
      )}
      <span class="cluster divided wide-only"
        >${files.map((item) => labelled(item, "quiet file"))}</span
      >
      <span class="cluster divided wide-only">${extras.map((item) => iconButton(...item))}</span>
      ${labelled(exporting, "wide-only")}
      ${labelled([Link, "Share", openDialog("share-dialog")], "primary")}
      ${moreMenu([...files, exporting, ...extras])}
    `;
  }
}

customElements.define("scene-bar", SceneBar);

// The ways in which a scene comes to be open: a link, a file, an example, an autosave, or a new one.
import { type Stage, StageError } from "stickstage";
import { decodeShare } from "stickstage/share";
import { findAutosaved, listAutosaved, withAssets } from "../document/autosaves.js";
import { addSound } from "../workshop/sounds.js";
import { exampleText, listExamples } from "./examples.js";
import { chooseFileOf } from "./files.js";
import { addImage } from "./images.js";
import { isSame } from "./json.js";
import { forgetLink, type Opening, openInTab, readAutosaved, readScene } from "./projects.js";
import { type Notice, refusalNotice, type Studio } from "./studio.js";

type Source = (checker: Stage) => Opening | Promise<Opening>;

const LINK = "Cannot open the link";

const blank: Source = () => {
  const scene = { world: { backdrop: "park", effects: true, sounds: true } };
  return { work: { fileName: "", scene, drafts: [] }, place: "new:" };
};

function example(file: string): Source {
  return async (checker) => ({
    ...(await readScene(checker, await exampleText(file), "")),
    place: `example:${file}`,
  });
}

const firstExample: Source = async (checker) =>
  example((await listExamples())[0]?.file ?? "")(checker);

/** The page has no anchors, so any fragment is a link, or what is left of one. */
const isLink = (address: string) => address.includes("#");

function link(address: string): Source {
  return async (checker) => ({
    ...(await readScene(checker, await decodeShare(address), "")),
    place: "link:",
  });
}

function autosaved(id: string | undefined): Source {
  return async (checker) => {
    const found = await findAutosaved(id ?? "").catch(() => undefined);
    if (found && !found.isDeleted) return readAutosaved(checker, found);
    throw new StageError("not_found", "it is no longer in this browser");
  };
}

const listKept = async () => (await listAutosaved()).filter(({ isDeleted }) => !isDeleted);

/** What this tab had open before a reload. */
function inTab(): Source | undefined {
  const [, kind, name = ""] = /^(\w+):(.*)/.exec(openInTab.read() ?? "") ?? [];
  return { shelf: autosaved(name), example: example(name), new: blank }[kind ?? ""];
}

/** The first that opens of: the link, this tab's scene, the latest work, the first example. */
export async function firstOpening(checker: Stage): Promise<{ opening: Opening; notice?: Notice }> {
  // A reload may have set out with the link, just before its first change was stored.
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const isWorkedOn = arrival?.type === "reload" && openInTab.read()?.startsWith("shelf:");
  const linked = isLink(location.href) && !isWorkedOn ? link(location.href) : undefined;
  const latest = autosaved((await listKept())[0]?.id);
  let notice: Notice | undefined;
  for (const source of [linked, inTab(), latest, firstExample]) {
    try {
      const opening = await source?.(checker);
      if (source === latest) notice ??= { text: "Here is your latest work. Scenes has the rest." };
      if (opening) return { opening, notice };
    } catch (error) {
      if (!(error instanceof StageError)) throw error;
      if (source === linked) notice = refusalNotice(error, LINK);
    }
  }
  return { opening: await blank(checker), notice };
}

export function show(studio: Studio, opening: Opening): void {
  studio.open(opening);
  if (opening.place !== "link:") forgetLink();
  const wantsStillness = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (studio.workspace.mode === "build" || wantsStillness) studio.player.pause();
  else studio.player.play();
}

/** A scene that is refused leaves the open one as it was. Returns whether this one is open. */
async function open(studio: Studio, source: Source, blame: string): Promise<boolean> {
  try {
    const opening = await source(studio.checker);
    const mayLeave =
      !(await studio.project.isAtRisk()) || (await document.querySelector("unsaved-dialog")?.ask());
    if (mayLeave) show(studio, opening);
    return mayLeave === true;
  } catch (error) {
    if (!(error instanceof StageError)) throw error;
    studio.notify(refusalNotice(error, blame));
    return false;
  }
}

export const openBlank = (studio: Studio) => open(studio, blank, "");
export const openExample = (studio: Studio, file: string) => open(studio, example(file), file);

export async function openAutosaved(studio: Studio, id: string): Promise<void> {
  if (id !== studio.project.autosave.id)
    await open(studio, autosaved(id), "Cannot open that scene");
}

/** It is stored at once, for a reload, unless the same is there already. */
async function openFile(studio: Studio, file: File, place = file.name): Promise<void> {
  const source: Source = async (checker) => {
    // One byte over is enough for the engine to refuse it by name.
    const start = file.slice(0, studio.catalogue.limits.scene_bytes + 1);
    const bytes = await start.arrayBuffer().catch(() => {
      throw new StageError("cannot_read", "it could not be read");
    });
    const opening = await readScene(checker, bytes, file.name);
    for (const stored of await listKept()) {
      if (stored.fileName !== file.name || stored.take || stored.drafts.length > 0) continue;
      if (isSame((await withAssets(stored)).scene, opening.work.scene))
        return { ...opening, stored };
    }
    return opening;
  };
  const isOpen = await open(studio, source, place);
  if (isOpen && !studio.project.autosave.isStored) await studio.project.write(true);
}

export function chooseFile(studio: Studio): void {
  chooseFileOf(".json,application/json", (file) => openFile(studio, file));
}

/** A whole scene, as a language model's answer has it: perhaps in a fence, among other words. */
function sceneIn(pasted: string): string | undefined {
  const text = /^```\w*\r?\n([^]*?)^```/m.exec(pasted)?.[1] ?? pasted;
  return /^\s*\{[^]*(?<!\\)"stickmen"\s*:/.test(text) ? text : undefined;
}

function hearPaste(studio: Studio, event: ClipboardEvent): void {
  const isInField = (event.composedPath()[0] as Element).closest(
    "input, textarea, [contenteditable]",
  );
  const text = sceneIn(event.clipboardData?.getData("text/plain") ?? "");
  if (isInField || !text) return;
  event.preventDefault();
  // The story would take it for cards.
  event.stopPropagation();
  document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
  void openFile(studio, new File([text], ""), "Cannot open the pasted scene");
}

/** Takes dropped files, pasted scenes and new links, and saves before the page goes. */
export function listenForScenes(studio: Studio): void {
  const showTarget = (isShown: boolean) => document.body.classList.toggle("dropping", isShown);
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    showTarget(true);
  });
  addEventListener("dragleave", ({ relatedTarget }) => relatedTarget ?? showTarget(false));
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    showTarget(false);
    if (!file) return;
    event.preventDefault();
    document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
    const take = { image: addImage, audio: addSound, video: addSound }[file.type.split("/")[0]!];
    void (take ?? openFile)(studio, file);
  });
  addEventListener("paste", (event) => hearPaste(studio, event), { capture: true });
  addEventListener("hashchange", ({ newURL }) => {
    if (isLink(newURL)) void open(studio, link(newURL), LINK);
  });
  addEventListener("beforeunload", (event) => studio.project.flush() || event.preventDefault());
  document.addEventListener("visibilitychange", () => studio.project.flush());
}

// The row of buttons that add to the story: an order, a shot, a caption, a sound, or anything else.
import { html, nothing } from "lit";
import {
  Captions,
  Drama,
  Ellipsis,
  FileMusic,
  type IconNode,
  Mic,
  Smile,
  Volume2,
  PersonStanding,
  Video,
} from "lucide";
import type { Command } from "stickstage";
import { icon, menu, type MenuItem, orderIcon } from "../buttons.js";
import type { Gesture } from "../document/history.js";
import { nameOf } from "../model/building.js";
import { rounded, roundedPoint } from "../model/geometry.js";
import { verbOf } from "../model/offers.js";
import type { Studio } from "../model/studio.js";
import { beginOrder, figureOrders } from "../panels/new-order.js";
import { capitalised, spaced } from "../words/glossary.js";
import { addSound, chooseSound, listenTo } from "../workshop/sounds.js";

/** The stage's commands that have a button of their own, or no place in a story. */
const ELSEWHERE = /^(shot|caption|sound|pointer|key|join|wait_for|run_script|\w+_rule)$/;
const FIRST = ["wait", "fade", "effect", "shake", "slow_motion", "animate", "stop_sound"];
const SIZES = { close: "Close-up", medium: "Medium shot", full: "Full shot" };

/** It opens, with the stage at that moment. */
export function addCard(studio: Studio, label: string, order: Command, gesture?: Gesture): void {
  const { player, story } = studio;
  player.pause();
  studio.attempt(() => story.open(story.add(label, order, { isDraft: true, gesture })));
}

function shots(studio: Studio): MenuItem[] {
  const { building, player, stage, viewfinder } = studio;
  const shot = (label: string, details: () => object): MenuItem => ({
    label,
    picture: icon(Video),
    act: () => {
      addCard(studio, "Add a shot", { type: "shot", ...details() });
      viewfinder.release();
    },
  });
  const view = () => {
    const { center, pixelsPerMetre } = viewfinder.framing;
    const across = Math.min(player.clientWidth, player.clientHeight * stage.aspect || Infinity);
    return {
      target_position: roundedPoint(center, 0.01),
      width: rounded(across / pixelsPerMetre, 0.1),
    };
  };
  const { selected } = building;
  const ids = selected.map(({ id }) => id);
  const ofSelection = Object.entries(ids.length > 0 ? SIZES : {}).map(([size, name]) =>
    shot(`${name} of ${nameOf(selected)}`, () => ({
      target_id: ids.length > 1 ? ids : ids[0],
      size,
    })),
  );
  return [...ofSelection, shot("The present view", view), shot("All the action", () => ({}))];
}

function captions(studio: Studio): MenuItem[] {
  const caption = (label: string, text: string, style?: string): MenuItem => ({
    label,
    picture: icon(Captions),
    act: () => {
      addCard(studio, "Add a caption", { type: "caption", text, style });
      setTimeout(() =>
        document.querySelector<HTMLInputElement>(".story .open [aria-label=Text]")?.select(),
      );
    },
  });
  return [
    caption("Title", studio.document.title, "title"),
    caption("Caption", "Meanwhile…"),
    caption("Name at the lower left", studio.directing.selected?.id ?? "Name", "lower_third"),
  ];
}

function sounds(studio: Studio): MenuItem[] {
  const own = (name: string) => Number(Object.hasOwn(studio.document.scene.assets ?? {}, name));
  const sound = (name: string): MenuItem => ({
    label: capitalised(spaced(name)),
    picture: nothing,
    act: () => {
      addCard(studio, "Add a sound", { type: "sound", name });
      listenTo(studio, name);
    },
  });
  return [
    {
      label: "Record…",
      picture: icon(Mic),
      act: () => document.querySelector("record-dialog")?.open(),
    },
    {
      label: "A file…",
      picture: icon(FileMusic),
      act: () => chooseSound((file) => addSound(studio, file)),
    },
    ...studio.catalogue
      .entries("sounds")
      .sort((a, b) => own(b) - own(a) || a.localeCompare(b))
      .map(sound),
  ];
}

function stageCommands(studio: Studio): MenuItem[] {
  const rank = (name: string) => FIRST.indexOf(name) + 1 || FIRST.length + 1;
  return studio.catalogue
    .members("command")
    .filter(({ name, actor }) => actor !== "stickman" && !ELSEWHERE.test(name))
    .sort((a, b) => rank(a.name) - rank(b.name))
    .map((entry) => ({
      label: verbOf(entry.name),
      picture: orderIcon(entry.name),
      help: entry.help,
      act: () => beginOrder(studio, entry, (order) => addCard(studio, "Add a card", order)),
    }));
}

export function newCardButtons(studio: Studio) {
  const { directing, player, story } = studio;
  const give = (order: Command) => {
    const isCard = player.paused;
    if (directing.order(order) && isCard) story.open(story.insertionPoint - 1);
  };
  const feeling = {
    type: "set",
    target_id: directing.selected?.id,
    property: "mood",
    value: "happy",
  };
  const mood = {
    label: "Mood",
    picture: icon(Smile),
    act: () => addCard(studio, "Add a mood", feeling),
  };
  const ownMove = {
    label: "Make a move…",
    picture: icon(Drama),
    act: () => studio.animator.begin(),
  };
  const button = (shape: IconNode, label: string, name: string, items: MenuItem[]) => {
    const id = `new-${label.toLowerCase()}`;
    return html`<button
        popovertarget=${items.length > 0 ? id : nothing}
        aria-label=${name}
        aria-disabled=${items.length === 0}
      >
        ${icon(shape)}<span>${label}</span></button
      >${menu(id, name, items)}`;
  };
  return html`<div class="order-buttons new-cards" role="group" aria-label="Add to the story">
    ${button(PersonStanding, "Order", "Add an order", directing.selected ? [...figureOrders(studio, give), mood, ownMove] : [])}
    ${button(Video, "Shot", "Add a shot", shots(studio))}
    ${button(Captions, "Caption", "Add a caption", captions(studio))}
    ${button(Volume2, "Sound", "Add a sound", sounds(studio))}
    ${button(Ellipsis, "More", "Add more", stageCommands(studio))}
  </div>`;
}

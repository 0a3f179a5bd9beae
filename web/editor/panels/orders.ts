// The story panel's controls for giving orders.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { ArrowDownToLine, Crosshair, type IconNode, PersonStanding, Square, Zap } from "lucide";
import { icon, iconButton } from "../buttons.js";
import { checkbox, dropdown } from "../forms/controls.js";
import type { Studio } from "../model/studio.js";
import { capitalised } from "../words/glossary.js";

const FIRST_FORCE = 9;

interface OrderButton {
  shape: IconNode;
  label: string;
  key: string;
  act: (event: MouseEvent) => void;
  isAvailable?: boolean;
  isPressed?: boolean;
}

function orderButton(button: OrderButton, hasKey: boolean) {
  const { shape, label, key, act, isAvailable = true, isPressed } = button;
  return html`<button
    aria-keyshortcuts=${hasKey ? key : nothing}
    aria-disabled=${!isAvailable}
    aria-pressed=${isPressed ?? nothing}
    @click=${act}
  >
    ${icon(shape)}<span>${label} <kbd aria-hidden="true" ?hidden=${!hasKey}>${key}</kbd></span>
  </button>`;
}

export function orderButtons({ directing, rules, surface, workspace }: Studio) {
  const { hasProp, isAiming, isDown } = directing;
  const give = (type: string) => (event: MouseEvent) => directing.order({ type }, event.shiftKey);
  const aim = () => {
    workspace.setMode("direct");
    directing.toggleAim();
    if (directing.isAiming) surface.focus();
  };
  const buttons: OrderButton[] = [
    {
      shape: Crosshair,
      label: "Throw",
      key: "T",
      act: aim,
      isAvailable: hasProp,
      isPressed: isAiming,
    },
    {
      shape: ArrowDownToLine,
      label: "Drop",
      key: "D",
      act: give("drop_prop"),
      isAvailable: hasProp,
    },
    { shape: Square, label: "Stop", key: "S", act: () => directing.interrupt("stop") },
    {
      shape: isDown ? PersonStanding : Zap,
      label: isDown ? "Get up" : "Ragdoll",
      key: "R",
      act: () => directing.toggleRagdoll(),
    },
  ];
  const views = buttons.map((button) => orderButton(button, !rules.usesKey(`Key${button.key}`)));
  return html`<div class="order-buttons">${views}</div>`;
}

export function speechBox({ directing }: Studio) {
  const say = (event: SubmitEvent) => {
    event.preventDefault();
    const text = directing.speech.trim();
    if (!text || directing.order({ type: "say", text })) directing.change({ speech: "" });
  };
  const type = ({ target }: Event) => (directing.speech = (target as HTMLInputElement).value);
  return html`<form class="option" autocomplete="off" @submit=${say}>
    <span class="text-box"
      ><input
        aria-label="Something to say"
        placeholder="Something for ${directing.selected?.id} to say…"
        .value=${live(directing.speech)}
        @input=${type}
    /></span>
    <button class="verb">Say</button>
  </form>`;
}

export function clipChooser({ directing, catalogue }: Studio) {
  const choose = (clip: string) => directing.change({ clip });
  const play = (event: MouseEvent) =>
    directing.order({ type: "play", clip: directing.clip }, event.shiftKey);
  return html`<div class="option">
    ${dropdown({ label: "Clip or pose" }, catalogue.playable, directing.clip, choose)}
    ${iconButton(PersonStanding, "Make a pose", () => document.querySelector("pose-dialog")?.open())}
    <button class="verb" @click=${play}>Perform</button>
  </div>`;
}

export function aimOptions({ directing, catalogue }: Studio) {
  const fields = catalogue.member("command", "throw_prop")?.fields ?? [];
  const [force, arc] = ["force", "arc"].map((name) => fields.find((field) => field.name === name));
  const slide = ({ target }: Event) =>
    directing.change({ force: (target as HTMLInputElement).valueAsNumber });
  const arcButton = (choice: string) =>
    html`<button
      class="chip"
      aria-pressed=${directing.arc === choice}
      @click=${() => directing.change({ arc: choice })}
    >
      ${capitalised(choice)}
    </button>`;
  return html`
    <div class="option">
      <label class="help" for="force">Force</label>
      <input
        id="force"
        class=${directing.force === undefined ? "unused" : ""}
        type="range"
        min="1"
        max=${force?.max ?? nothing}
        step="0.5"
        .valueAsNumber=${live(directing.force ?? FIRST_FORCE)}
        @input=${slide}
      />
      <span class="reading">${directing.force ? `${directing.force} m/s` : "natural"}</span>
    </div>
    <div class="option">
      <span class="help">Arc</span>
      <div class="chips" role="group" aria-label="Arc">${arc?.choices?.map(arcButton)}</div>
      ${checkbox("Natural force", directing.force === undefined, (isNatural) =>
        directing.change({ force: isNatural ? undefined : FIRST_FORCE }),
      )}
    </div>
  `;
}

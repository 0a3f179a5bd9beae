// Play, step and restart.
import { html } from "lit";
import { Clapperboard, Pause, Play, RotateCcw, StepForward } from "lucide";
import { TICKS_PER_SECOND } from "stickstage";
import { icon, iconButton } from "../buttons.js";
import type { Studio } from "../model/studio.js";
import { Panel } from "./panel.js";

class TransportBar extends Panel {
  protected readonly topics = ["time", "playback", "document"] as const;

  protected view(studio: Studio) {
    const { player, scenes, stage } = studio;
    const playLabel = player.paused ? "Play" : "Pause";
    // Otherwise the next Space, meant for the scene, would press the button again.
    const returnToStage = (event: Event) => {
      const isByPointer = event instanceof UIEvent && event.detail > 0;
      if (isByPointer) studio.surface.focus({ preventScroll: true });
    };
    const restart = (event: Event) => {
      scenes.restart();
      returnToStage(event);
    };
    const toggleScript = (event: Event) => {
      if (scenes.restart(!scenes.isUnscripted)) player.play();
      returnToStage(event);
    };
    return html`
      <button
        class="primary square"
        aria-label=${playLabel}
        title="${playLabel} (Space)"
        @click=${() => studio.togglePlay()}
      >
        ${icon(player.paused ? Play : Pause)}
      </button>
      ${iconButton(StepForward, "Step", () => studio.stepOnce())}
      ${iconButton(RotateCcw, "Restart", restart)}
      <span class="clock" role="timer">${(stage.tick / TICKS_PER_SECOND).toFixed(2)} s</span>
      <button
        aria-pressed=${scenes.isUnscripted}
        title="Restart with the same cast and rules, but without their scripted actions"
        @click=${toggleScript}
      >
        ${icon(Clapperboard)} Direct it yourself
      </button>
    `;
  }
}

customElements.define("transport-bar", TransportBar);

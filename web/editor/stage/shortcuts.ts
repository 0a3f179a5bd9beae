// The page's own keys, by `KeyboardEvent.code`.
import type { Studio } from "../model/studio.js";

export interface Shortcut {
  code: string;
  label: string;
  does: string;
  run: (studio: Studio) => void;
}

function escape({ directing }: Studio): void {
  if (directing.isAiming) directing.change({ isAiming: false });
  else directing.select(undefined);
}

export const SHORTCUTS: Shortcut[] = [
  { code: "KeyR", label: "R", does: "Ragdoll, or get up", run: (s) => s.directing.toggleRagdoll() },
  { code: "KeyT", label: "T", does: "Aim a throw", run: (s) => s.directing.toggleAim() },
  { code: "KeyD", label: "D", does: "Drop", run: (s) => s.directing.order({ type: "drop_prop" }) },
  { code: "KeyS", label: "S", does: "Stop", run: (s) => s.directing.order({ type: "stop" }) },
  { code: "Escape", label: "Esc", does: "Cancel the throw, or deselect", run: escape },
  { code: "Space", label: "Space", does: "Play or pause", run: (s) => s.togglePlay() },
  { code: "Period", label: ".", does: "Step one tick", run: (s) => s.stepOnce() },
];

// Defines <stick-stage>, and declares it to React 19's JSX. It does not import React as it runs.
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import "./element.js";
import type { StickStageElement, StickStageEventMap } from "./element.js";
import type { StageAttributes } from "./element/attributes.js";

type Setting = Exclude<keyof StageAttributes, keyof HTMLElement> | "scene" | "speed" | "framing";

/** React adds a listener for whatever follows "on", letter for letter. */
type Handlers = {
  [Type in keyof StickStageEventMap as `on${Type}`]: (event: StickStageEventMap[Type]) => void;
};

export type StickStageProps = DetailedHTMLProps<
  HTMLAttributes<StickStageElement>,
  StickStageElement
> &
  Partial<Pick<StickStageElement, Setting> & Handlers>;

declare module "react" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares it as one
  namespace JSX {
    interface IntrinsicElements {
      "stick-stage": StickStageProps;
    }
  }
}

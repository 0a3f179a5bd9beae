import { TOO_OLD_TO_PLAY } from "../browsers.js";
import { StageError } from "../stickstage.js";
import { StageAttributes } from "./attributes.js";
import { make } from "./markup.js";

/** Stands in for the element in a browser that cannot run it. */
export class Apology extends StageAttributes {
  constructor() {
    super();
    const notice = make("p", { part: "error", role: "alert" }, TOO_OLD_TO_PLAY);
    this.attachShadow({ mode: "open" }).append(notice);
  }

  get ready(): Promise<never> {
    return Promise.reject(new StageError("old_browser", TOO_OLD_TO_PLAY));
  }
}

// A server has no HTMLElement, and must still be able to import the module.
const Base = globalThis.HTMLElement ?? Object;

/** The attributes that are mirrored as properties. Null or undefined removes one. */
export class StageAttributes extends Base {
  declare src: string;
  declare alt: string;
  /** A picture to show until the first frame is drawn. */
  declare poster: string;
  /** Where stickstage.wasm is, if not beside the modules. */
  declare wasmUrl: string;
  /** "page" follows the pointer over the whole page. */
  declare pointer: "page" | "";
  /** Names from `OVERLAYS`, with spaces between. */
  declare overlays: string;

  declare autoplay: boolean;
  declare loop: boolean;
  /** Plays on past the scene's `duration`. */
  declare endless: boolean;
  declare controls: boolean;
  declare interactive: boolean;
  declare muted: boolean;
}

const TEXTS = ["src", "alt", "poster", "wasm-url", "pointer", "overlays"];
const SWITCHES = ["autoplay", "loop", "endless", "controls", "interactive", "muted"];
export const ATTRIBUTES = [...TEXTS, ...SWITCHES, "speed", "start"];

const propertyOf = (name: string) => name.replace("-u", "U");

export function setOrRemove(element: Element, name: string, value: string | null | undefined) {
  if (value == null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

for (const name of TEXTS) {
  Object.defineProperty(StageAttributes.prototype, propertyOf(name), {
    configurable: true,
    get(this: Element) {
      return this.getAttribute(name) ?? "";
    },
    set(this: Element, text?: string) {
      setOrRemove(this, name, text);
    },
  });
}

for (const name of SWITCHES) {
  Object.defineProperty(StageAttributes.prototype, name, {
    configurable: true,
    get(this: Element) {
      return this.hasAttribute(name);
    },
    set(this: Element, on: unknown) {
      // Frameworks hand a bare attribute over as "".
      this.toggleAttribute(name, on === "" || Boolean(on));
    },
  });
}

/** Passes on the properties that were set before the element was defined, which hide ours. */
export function adoptEarlyProperties(element: Element, fail: (error: unknown) => void): void {
  for (const name of [...ATTRIBUTES.map(propertyOf), "scene", "framing"]) {
    if (!Object.hasOwn(element, name)) continue;
    const value: unknown = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    try {
      Reflect.set(element, name, value);
    } catch (error) {
      fail(error);
    }
  }
}

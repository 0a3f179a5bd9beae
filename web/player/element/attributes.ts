/** The attributes that are mirrored as properties. */
export class StageAttributes extends HTMLElement {
  get src(): string {
    return this.getAttribute("src") ?? "";
  }
  set src(src: string) {
    this.setAttribute("src", src);
  }

  get alt(): string {
    return this.getAttribute("alt") ?? "";
  }
  set alt(alt: string) {
    this.setAttribute("alt", alt);
  }

  /** Names from `OVERLAYS`, with spaces between. */
  get overlays(): string {
    return this.getAttribute("overlays") ?? "";
  }
  set overlays(names: string) {
    this.setAttribute("overlays", names);
  }

  get autoplay(): boolean {
    return this.hasAttribute("autoplay");
  }
  set autoplay(on: boolean) {
    this.toggleAttribute("autoplay", on);
  }

  get loop(): boolean {
    return this.hasAttribute("loop");
  }
  set loop(on: boolean) {
    this.toggleAttribute("loop", on);
  }

  /** Plays on past the scene's `duration`. */
  get endless(): boolean {
    return this.hasAttribute("endless");
  }
  set endless(on: boolean) {
    this.toggleAttribute("endless", on);
  }

  get interactive(): boolean {
    return this.hasAttribute("interactive");
  }
  set interactive(on: boolean) {
    this.toggleAttribute("interactive", on);
  }
}

/** Makes an element that only screen readers notice. */
function hideFromSight(element: HTMLElement): void {
  element.style.cssText =
    "position:absolute;width:1px;height:1px;margin:0;overflow:hidden;clip-path:inset(50%)";
}

/** A live region, whose text screen readers speak. */
export class Announcer {
  readonly #region = document.createElement("div");

  constructor(parent: HTMLElement, role: "status" | "alert") {
    this.#region.role = role;
    hideFromSight(this.#region);
    parent.append(this.#region);
  }

  /** A new node, so that the same words twice are spoken twice. */
  say(words: string): void {
    this.#region.replaceChildren(words);
  }
}

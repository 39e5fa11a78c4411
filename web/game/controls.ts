// Elements that lie over what the canvas draws, for screen readers and the Tab key.

export interface Control {
  label: string;
  /** Left, top, width and height, in the canvas's pixels. */
  box: [number, number, number, number];
  /** Of a switch or a booster. */
  pressed?: boolean | null;
  /** Of the board: how it is played by keyboard. */
  help?: string;
}

/** Each takes a place among the buttons. */
export interface ControlHooks {
  /** -1 for anything that is not a button. */
  focus: (button: number) => void;
  activate: (button: number) => void;
}

export class Controls {
  readonly #parent: HTMLElement;
  readonly #canvas: HTMLCanvasElement;
  readonly #hooks: ControlHooks;
  /** By the label's first part, which stays when a count or a value changes. */
  #elements = new Map<string, HTMLElement>();
  #buttons: Element[] = [];
  #shown = "";
  #following = false;

  constructor(parent: HTMLElement, canvas: HTMLCanvasElement, hooks: ControlHooks) {
    this.#parent = parent;
    this.#canvas = canvas;
    this.#hooks = hooks;
    addEventListener("focusin", ({ target }) => {
      if (!this.#following) hooks.focus(this.#buttons.indexOf(target as Element));
    });
  }

  /** The page's focus follows the game's, so that Tab goes on from where the arrows are. */
  show(board: Control | null, buttons: Control[], focused: number | null): void {
    const { width, height } = this.#canvas;
    const state = JSON.stringify([width, height, board, buttons, focused]);
    if (state === this.#shown) return;
    this.#shown = state;

    const wasOnButton = this.#buttons.some((button) => button === document.activeElement);
    const elements = this.#place(board, buttons);
    this.#buttons = board ? elements.slice(1) : elements;
    // A game in a frame must not take the focus from the page around it.
    if (!document.hasFocus()) return;
    this.#following = true;
    if (focused !== null) elements[board ? focused + 1 : focused]?.focus({ preventScroll: true });
    else if (wasOnButton && board) elements[0]?.focus({ preventScroll: true });
    else if (wasOnButton) (document.activeElement as HTMLElement | null)?.blur();
    this.#following = false;
  }

  #place(board: Control | null, buttons: Control[]): HTMLElement[] {
    const wanted = new Map<string, HTMLElement>();
    for (const control of board ? [board, ...buttons] : buttons) {
      let [name = ""] = control.label.split(",");
      // A level's own booster may have the name of another button.
      while (wanted.has(name)) name += ",";
      const element =
        this.#elements.get(name) ?? (control === board ? this.#board() : this.#button());
      this.#describe(element, control);
      wanted.set(name, element);
    }
    for (const [name, element] of this.#elements) if (!wanted.has(name)) element.remove();
    // Those that stay are not moved, or they would lose the focus.
    let next: HTMLElement | null = null;
    for (const element of [...wanted.values()].reverse()) {
      if (!element.isConnected) this.#parent.insertBefore(element, next);
      next = element;
    }
    this.#elements = wanted;
    return [...wanted.values()];
  }

  #describe(element: HTMLElement, { label, box, pressed, help }: Control): void {
    const [across, down] = [100 / this.#canvas.width, 100 / this.#canvas.height];
    element.className = "control";
    element.ariaLabel = label;
    element.ariaPressed = typeof pressed === "boolean" ? String(pressed) : null;
    if (help) element.setAttribute("aria-description", help);
    element.style.cssText = `left:${box[0] * across}%;top:${box[1] * down}%;width:${box[2] * across}%;height:${box[3] * down}%`;
  }

  #board(): HTMLElement {
    return Object.assign(document.createElement("div"), { role: "application", tabIndex: 0 });
  }

  #button(): HTMLElement {
    const button = document.createElement("button");
    button.addEventListener("click", () => {
      this.#hooks.activate(this.#buttons.indexOf(button));
    });
    return button;
  }
}

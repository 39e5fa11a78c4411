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

export class Controls {
  readonly #parent: HTMLElement;
  readonly #canvas: HTMLCanvasElement;
  readonly #press: (x: number, y: number) => void;
  /** By the label's first part, which stays when a count or a value changes. */
  #elements = new Map<string, HTMLElement>();
  #shown = "";
  #boxes = new WeakMap<HTMLElement, Control["box"]>();

  constructor(
    parent: HTMLElement,
    canvas: HTMLCanvasElement,
    press: (x: number, y: number) => void,
  ) {
    this.#parent = parent;
    this.#canvas = canvas;
    this.#press = press;
  }

  show(board: Control | null, buttons: Control[]): void {
    const { width, height } = this.#canvas;
    const state = JSON.stringify([width, height, board, buttons]);
    if (state === this.#shown) return;
    this.#shown = state;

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
  }

  #describe(element: HTMLElement, { label, box, pressed, help }: Control): void {
    const [across, down] = [100 / this.#canvas.width, 100 / this.#canvas.height];
    element.className = "control";
    element.ariaLabel = label;
    element.ariaPressed = typeof pressed === "boolean" ? String(pressed) : null;
    if (help) element.setAttribute("aria-description", help);
    element.style.cssText = `left:${box[0] * across}%;top:${box[1] * down}%;width:${box[2] * across}%;height:${box[3] * down}%`;
    this.#boxes.set(element, box);
  }

  #board(): HTMLElement {
    return Object.assign(document.createElement("div"), { role: "application", tabIndex: 0 });
  }

  #button(): HTMLElement {
    const button = document.createElement("button");
    button.addEventListener("click", () => {
      const box = this.#boxes.get(button);
      if (box) this.#press(box[0] + box[2] / 2, box[1] + box[3] / 2);
    });
    return button;
  }
}

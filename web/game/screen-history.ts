// Keeps an entry in the browser's history for each screen above the title, so that Back goes back
// one screen. One spare entry would not do: browsers skip an entry that was added without a tap.

function currentDepth(): number {
  return (history.state as { screens?: number } | null)?.screens ?? 0;
}

export class ScreenHistory {
  /** Of the current entry, which after a reload need not be the title's. */
  #depth = currentDepth();
  #wanted = 0;
  #traveling = false;

  constructor(goBack: (screens: number) => void) {
    addEventListener("popstate", () => {
      const screens = this.#depth - currentDepth();
      this.#depth = currentDepth();
      if (!this.#traveling) {
        // The screens that are passed on the way must not add their entries again.
        this.#traveling = true;
        goBack(screens);
      }
      this.#traveling = false;
      this.follow(this.#wanted);
    });
  }

  follow(depth: number): void {
    this.#wanted = depth;
    if (this.#traveling) return;
    if (depth < this.#depth) {
      this.#traveling = true;
      history.go(depth - this.#depth);
    }
    try {
      for (; this.#depth < depth; this.#depth++)
        history.pushState({ screens: this.#depth + 1 }, "");
    } catch {
      // Safari refuses a flood of entries, and the next news tries again.
    }
  }
}

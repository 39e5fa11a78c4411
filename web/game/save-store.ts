// The save in localStorage. It never writes over a text that it could not read.
import { engine } from "../lib/loader.ts";

// Every site of an origin has the same storage, so the folder tells them apart.
const folder = new URL(".", location.href).pathname;
const key = `tercet-save:${folder}`;
const keptKey = (number: number): string => `tercet-save-kept-${number}:${folder}`;
const unsaved = "You can play, but progress is not being saved.";

/** A save to play on from, or something to tell the player, or neither. */
export interface Finding {
  save?: string;
  notice?: string;
}

export class SaveStore {
  /** What the storage held when it was last read or written. */
  #known: string | null = null;
  #mayWrite = true;
  #failing = false;

  /** Moves a damaged or newer save aside. */
  load(): Finding {
    try {
      this.#known = localStorage.getItem(key);
    } catch {
      this.#mayWrite = false;
      return { notice: `${unsaved} This browser blocks the site's storage.` };
    }
    if (this.#known === null) return {};
    const problem = engine().text("game_save_problem", this.#known);
    if (!problem) return { save: this.#known };
    return { notice: `Your save could not be opened. ${problem} ${this.#keepAside(this.#known)}` };
  }

  /** What another tab has saved since the last look. */
  poll(): Finding {
    const text = this.#mayWrite ? localStorage.getItem(key) : null;
    if (text === null || text === this.#known) return {};
    this.#known = text;
    const problem = engine().text("game_save_problem", text);
    if (!problem) return { save: text };
    this.#mayWrite = false;
    return {
      notice: `${unsaved} Another tab has left a save that this one cannot open. ${problem}`,
    };
  }

  /** Gives a notice the first time that it fails. */
  store(text: string): Finding {
    if (!this.#mayWrite) return {};
    try {
      localStorage.setItem(key, text);
    } catch {
      if (this.#failing) return {};
      this.#failing = true;
      return { notice: `${unsaved} The browser's storage for this site is full.` };
    }
    this.#known = text;
    this.#failing = false;
    return {};
  }

  #keepAside(text: string): string {
    let number = 1;
    while (localStorage.getItem(keptKey(number)) !== null) number++;
    try {
      localStorage.setItem(keptKey(number), text);
    } catch {
      this.#mayWrite = false;
      return `It stays untouched, since the storage has no room for a copy. ${unsaved}`;
    }
    localStorage.removeItem(key);
    return `It is kept in this browser's storage as "${keptKey(number)}".`;
  }
}

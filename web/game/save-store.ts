// The save and the replays in localStorage. It never writes over a text that it could not read.
import { engine } from "../lib/loader.ts";

/** The keys of phrases, each with what fills its blank. An empty key shows the text as it is. */
export type Notice = [key: string, text?: string][];

/** A save to play on from, or something to tell the player, or neither. */
export interface Finding {
  save?: string;
  notice?: Notice;
}

export class SaveStore {
  /** What the storage held when it was last read or written. */
  #known: string | null = null;
  #mayWrite = true;
  #failing = false;
  #blocked = false;
  #unstoredReplays: string | null = null;
  readonly #owner: string;

  /**
   * Every site of an origin has the same storage. A published game goes by its pack's id, since a
   * host may give each upload a new folder, and Tercet's own game by its folder.
   */
  constructor(packId: string | null) {
    this.#owner = packId === null ? new URL(".", location.href).pathname : `game:${packId}`;
  }

  #key(kind = "save"): string {
    return `tercet-${kind}:${this.#owner}`;
  }

  /** Moves a damaged or newer save aside. */
  load(): Finding {
    try {
      this.#known = localStorage.getItem(this.#key());
    } catch {
      this.#mayWrite = false;
      this.#blocked = true;
      return { notice: [["save.unsaved"], ["save.blocked"]] };
    }
    if (this.#known === null) return {};
    const problem = engine().text("game_save_problem", this.#known);
    if (!problem) return { save: this.#known };
    return { notice: [["save.unreadable"], ["", problem], ...this.#keepAside(this.#known)] };
  }

  /** What another tab has saved since the last look. */
  poll(): Finding {
    const text = this.#mayWrite ? localStorage.getItem(this.#key()) : null;
    if (text === null || text === this.#known) return {};
    this.#known = text;
    const problem = engine().text("game_save_problem", text);
    if (!problem) return { save: text };
    this.#mayWrite = false;
    return { notice: [["save.unsaved"], ["save.other_tab"], ["", problem]] };
  }

  /** Gives a notice the first time that it fails. */
  store(text: string): Finding {
    if (!this.#mayWrite) return {};
    try {
      localStorage.setItem(this.#key(), text);
    } catch {
      if (this.#failing) return {};
      this.#failing = true;
      return { notice: [["save.unsaved"], ["save.full"]] };
    }
    this.#known = text;
    this.#failing = false;
    return {};
  }

  /** Empty if there are none. */
  replays(): string {
    return (
      this.#unstoredReplays ??
      (this.#blocked ? "" : (localStorage.getItem(this.#key("replays")) ?? ""))
    );
  }

  /** Without room in the storage they last as long as the page, and can still be exported. */
  storeReplays(text: string): void {
    try {
      localStorage.setItem(this.#key("replays"), text);
      this.#unstoredReplays = null;
    } catch {
      this.#unstoredReplays = text;
    }
  }

  #keepAside(text: string): Notice {
    const keptKey = (number: number): string => this.#key(`save-kept-${number}`);
    let number = 1;
    while (localStorage.getItem(keptKey(number)) !== null) number++;
    try {
      localStorage.setItem(keptKey(number), text);
    } catch {
      this.#mayWrite = false;
      return [["save.no_room"], ["save.unsaved"]];
    }
    localStorage.removeItem(this.#key());
    return [["save.kept_in_storage", keptKey(number)]];
  }
}

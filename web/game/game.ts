// The whole game on a page: the browser's counterpart of apps/desktop/window.cpp.
import { Announcer } from "../board/announcer.ts";
import { Stage } from "../board/stage.ts";
import { type News, View } from "../board/view.ts";
import { type Control, Controls } from "./controls.ts";
import { type Finding, SaveStore } from "./save-store.ts";

interface GameNews extends News {
  /** Its text, if it has changed. */
  save: string | null;
  caption: string;
  notice: string;
  /** The title screen is open. */
  title: boolean;
  buttons: Control[];
  board: Control | null;
}

/** What the page plays. */
export interface Content {
  /** The path of a published game's pack in `files`, or null for Tercet's own game. */
  pack: string | null;
  /** The text of each pack, level, rulebook and translation, by its path. */
  files: Record<string, string>;
}

const pixelsInNotch = 100;
const linesInNotch = 3;

/** Days since 1970-01-01, in local time. */
function today(): number {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
}

export class GamePage {
  readonly #saves = new SaveStore();
  readonly #view: View;
  readonly #stage: Stage<GameNews>;
  readonly #controls: Controls;
  readonly #captions: Announcer;
  readonly #notices: Announcer;
  readonly #studioLink: HTMLElement | null;
  #said = { caption: "", notice: "" };

  constructor(parent: HTMLElement, studioLink: HTMLElement | null, content: Content) {
    const { save = null, notice } = this.#saves.load();
    this.#view = new View("game_open", {
      pack: content.pack,
      files: content.files,
      seed: String(crypto.getRandomValues(new BigUint64Array(1))[0]),
      day: today(),
      save,
      reduced_motion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    });
    this.#take({ notice });
    this.#studioLink = studioLink;
    this.#captions = new Announcer(parent, "status");
    this.#notices = new Announcer(parent, "alert");
    this.#stage = new Stage(parent, this.#view, {
      prepare: () => {
        this.#take(this.#saves.poll());
        this.#view.tell("game_set_day", today());
      },
      hear: this.#hear.bind(this),
    });
    this.#stage.canvas.ariaHidden = "true";
    this.#controls = new Controls(parent, this.#stage.canvas, (x, y) => {
      this.#stage.act(() => {
        this.#view.tell("play_pointer_down", x, y);
        this.#view.tell("play_pointer_up", x, y);
      });
    });
    this.#listen(parent);
  }

  #listen(parent: HTMLElement): void {
    const pause = (): void => {
      this.#stage.act(() => {
        this.#view.tell("game_pause");
      });
    };
    addEventListener("blur", pause);
    addEventListener("pagehide", pause);
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) pause();
    });
    addEventListener("storage", () => {
      this.#stage.act();
    });
    addEventListener("keydown", this.#onKey.bind(this));
    const onWheel = (event: WheelEvent): void => {
      if (event.ctrlKey) return;
      const notch = event.deltaMode === event.DOM_DELTA_PIXEL ? pixelsInNotch : linesInNotch;
      this.#stage.act(() => {
        this.#view.tell("game_scroll", event.deltaY / notch);
      });
    };
    parent.addEventListener("wheel", onWheel, { passive: true });
    // Safari still zooms on a double tap, and magnifies on a long one, whatever `touch-action` is.
    const keepTouch = (event: Event): void => {
      if (event.cancelable) event.preventDefault();
    };
    parent.addEventListener("touchstart", keepTouch, { passive: false });
  }

  #onKey(event: KeyboardEvent): void {
    const focused = document.activeElement;
    if (focused instanceof HTMLButtonElement || focused instanceof HTMLAnchorElement) {
      if (event.key === "Enter" || event.key === " ") return;
      // The arrows move the game's own focus, and Enter must then go to the game.
      if (event.key.startsWith("Arrow")) focused.blur();
    }
    this.#stage.press(event);
  }

  #take({ save, notice }: Finding): void {
    if (save) this.#view.ask("game_adopt", { save });
    if (notice) this.#view.ask("game_notice", { notice });
  }

  #hear({ save, caption, notice, title, board, buttons }: GameNews): void {
    if (save !== null) this.#take(this.#saves.store(save));
    if (caption !== this.#said.caption) this.#captions.say(caption);
    if (notice !== this.#said.notice) this.#notices.say(notice);
    this.#said = { caption, notice };
    this.#studioLink?.toggleAttribute("hidden", !title || notice !== "");
    this.#controls.show(board, buttons);
  }
}

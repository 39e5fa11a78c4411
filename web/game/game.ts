// The whole game on a page: the browser's counterpart of apps/desktop/window.cpp.
import { Announcer } from "../board/announcer.ts";
import { Stage } from "../board/stage.ts";
import { type News, View } from "../board/view.ts";
import { engine } from "../lib/loader.ts";
import { type Control, Controls } from "./controls.ts";
import { download } from "./download.ts";
import { pickText } from "./pick-text.ts";
import { type Finding, SaveStore } from "./save-store.ts";
import { ScreenHistory } from "./screen-history.ts";

interface GameNews extends News {
  /** Its text, if it has changed. */
  save: string | null;
  caption: string;
  notice: string;
  /** A game has ended, which the stored replays lack. */
  replays: boolean;
  errand: "export_save" | "import_save" | "export_replays" | null;
  /** In the player's language. */
  page: { name: string; language: string; direction: string; studio: string };
  /** How many screens lie behind this one. The title has none. */
  depth: number;
  buttons: Control[];
  focused: number | null;
  board: Control | null;
}

interface Export {
  name: string;
  text: string;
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
  readonly #saves: SaveStore;
  readonly #view: View;
  readonly #stage: Stage<GameNews>;
  readonly #controls: Controls;
  readonly #captions: Announcer;
  readonly #notices: Announcer;
  readonly #studioLink: HTMLElement | null;
  readonly #history = new ScreenHistory((screens) => {
    for (let step = 0; step < screens; step++) this.#tell("game_back");
  });
  #said = { caption: "", notice: "", language: "" };

  constructor(parent: HTMLElement, studioLink: HTMLElement | null, content: Content) {
    this.#saves = new SaveStore(
      content.pack === null
        ? null
        : engine().text("game_pack_id", content.files[content.pack] ?? ""),
    );
    const { save = null, notice } = this.#saves.load();
    this.#view = new View("game_open", {
      pack: content.pack,
      files: content.files,
      seed: String(crypto.getRandomValues(new BigUint64Array(1))[0]),
      day: today(),
      save,
      languages: navigator.languages,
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
        this.#view.tell("game_set_density", devicePixelRatio);
      },
      hear: this.#hear.bind(this),
    });
    this.#stage.canvas.ariaHidden = "true";
    this.#controls = new Controls(parent, this.#stage.canvas, {
      focus: this.#tell.bind(this, "game_focus"),
      activate: this.#tell.bind(this, "game_activate"),
    });
    this.#listen(parent);
  }

  #tell(name: string, ...values: number[]): void {
    this.#stage.act(() => {
      this.#view.tell(name, ...values);
    });
  }

  #listen(parent: HTMLElement): void {
    const pause = (): void => {
      this.#tell("game_pause");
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
      this.#tell("game_scroll", event.deltaY / notch);
    };
    parent.addEventListener("wheel", onWheel, { passive: true });
    // Safari still zooms on a double tap, and magnifies on a long one, whatever `touch-action` is.
    const keepTouch = (event: Event): void => {
      if (event.cancelable) event.preventDefault();
    };
    parent.addEventListener("touchstart", keepTouch, { passive: false });
  }

  #onKey(event: KeyboardEvent): void {
    // The game knows which of its buttons has the focus, but nothing of the link.
    if (event.target === this.#studioLink && (event.key === "Enter" || event.key === " ")) return;
    this.#stage.press(event);
  }

  #take({ save, notice }: Finding): void {
    if (save) this.#view.ask("game_adopt", { save });
    if (notice) this.#view.ask("game_notice", { notice });
  }

  #hear(news: GameNews): void {
    const { save, caption, notice, page, depth } = news;
    if (save !== null) this.#take(this.#saves.store(save));
    if (news.replays) {
      const log = this.#view.ask("game_add_replays", { log: this.#saves.replays() });
      if (log !== null) this.#saves.storeReplays(log as string);
    }
    if (news.errand) void this.#run(news.errand);
    if (page.language !== this.#said.language) this.#translate(page);
    if (caption !== this.#said.caption) this.#captions.say(caption);
    if (notice !== this.#said.notice) this.#notices.say(notice);
    this.#said = { caption, notice, language: page.language };
    this.#studioLink?.toggleAttribute("hidden", depth > 0 || notice !== "");
    this.#controls.show(news.board, news.buttons, news.focused);
    this.#history.follow(depth);
  }

  #translate({ name, language, direction, studio }: GameNews["page"]): void {
    Object.assign(document.documentElement, { lang: language, dir: direction });
    document.title = name;
    if (this.#studioLink) this.#studioLink.textContent = studio;
  }

  async #run(errand: NonNullable<GameNews["errand"]>): Promise<void> {
    if (errand === "import_save") {
      const save = await pickText();
      if (save !== null) this.#stage.act(() => this.#view.ask("game_import_save", { save }));
      return;
    }
    const file = this.#view.ask(`game_${errand}`, { log: this.#saves.replays() }) as Export | null;
    if (file) download(file.name, file.text, "application/json");
  }
}

// Runs a view on a canvas: passes it time, size and input, and paints and plays what comes out.
import { Announcer } from "./announcer.ts";
import { Painter } from "./painter.ts";
import { Speaker } from "./speaker.ts";
import { themeEvents } from "./theme.ts";
import type { News, View } from "./view.ts";

export interface StageHooks<Report> {
  /** Before the view is given time or input. */
  prepare?: () => void;
  /** After. It must not call `act`. */
  hear: (news: Report) => void;
}

export class Stage<Report extends News> {
  readonly canvas = document.createElement("canvas");
  readonly #view: View;
  readonly #hooks: StageHooks<Report>;
  readonly #painter = new Painter(this.canvas);
  readonly #speaker = new Speaker();
  readonly #announcer: Announcer;
  readonly #closing = new AbortController();
  readonly #resizes = new ResizeObserver((entries) => {
    for (const entry of entries) this.#fit(entry);
  });
  #time = performance.now();
  #hidden = document.hidden;
  #wait: number | null = 0;
  #frame: number | undefined;
  #nap: ReturnType<typeof setTimeout> | undefined;
  #hasArea = false;

  /** The canvas fills `parent`, which must be positioned. The stage owns the view from now on. */
  constructor(parent: HTMLElement, view: View, hooks: StageHooks<Report>) {
    this.#view = view;
    this.#hooks = hooks;
    this.canvas.style.cssText =
      "position:absolute;inset:0;width:100%;height:100%;touch-action:none;user-select:none;" +
      "-webkit-user-select:none;-webkit-tap-highlight-color:transparent";
    parent.append(this.canvas);
    this.#announcer = new Announcer(parent, "status");
    const inPixels = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    this.#resizes.observe(this.canvas, inPixels ? { box: "device-pixel-content-box" } : {});
    this.#listen();
  }

  /** Brings the view up to now, changes it, and shows the outcome. */
  act(change?: () => void): void {
    if (this.#closing.signal.aborted) return;
    this.#advance();
    if (change) {
      change();
      this.#collect();
    }
    this.#requestFrame();
  }

  press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    this.act(() => {
      const request = { key: event.key.toLowerCase(), repeat: event.repeat };
      if (!this.#view.ask("play_key", request)) return;
      event.preventDefault();
      this.#speaker.wake();
    });
  }

  close(): void {
    this.#closing.abort();
    this.#resizes.disconnect();
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    clearTimeout(this.#nap);
    this.#speaker.close();
    this.#painter.forgetRasters();
    this.#view.tell("play_close");
  }

  #listen(): void {
    const { canvas } = this;
    const options = { signal: this.#closing.signal };
    const point = (name: string, event: PointerEvent): void => {
      const [x, y] = [event.offsetX / canvas.clientWidth, event.offsetY / canvas.clientHeight];
      this.act(() => {
        this.#view.tell(name, x * canvas.width, y * canvas.height);
      });
    };
    const onPointer = (event: PointerEvent): void => {
      if (!event.isPrimary || !this.#hasArea) return;
      if (event.type === "pointermove") {
        point("play_pointer_move", event);
      } else if (event.button === 0 && event.type === "pointerdown") {
        if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
        point("play_pointer_down", event);
      } else if (event.button === 0) {
        point("play_pointer_up", event);
        this.#speaker.wake();
      }
    };
    for (const type of ["pointerdown", "pointermove", "pointerup"] as const)
      canvas.addEventListener(type, onPointer, options);

    const repaint = (): void => {
      this.#painter.forgetRasters();
      this.act();
    };
    canvas.addEventListener("contextrestored", repaint, options);
    themeEvents.addEventListener("change", repaint, options);
    const followVisibility = (): void => {
      this.act();
      this.#hidden = document.hidden;
    };
    document.addEventListener("visibilitychange", followVisibility, options);
  }

  #fit(entry: ResizeObserverEntry): void {
    const { width: cssWidth, height: cssHeight } = entry.contentRect;
    let [width, height] = [cssWidth * devicePixelRatio, cssHeight * devicePixelRatio];
    // Only the browser knows which way a fraction of a pixel went. An emulated screen misleads it.
    const exact = (entry as Partial<ResizeObserverEntry>).devicePixelContentBoxSize?.[0];
    if (exact && Math.abs(exact.inlineSize - width) <= 1)
      [width, height] = [exact.inlineSize, exact.blockSize];
    this.#hasArea = width >= 1 && height >= 1;
    if (!this.#hasArea) return;
    this.canvas.width = Math.round(width);
    this.canvas.height = Math.round(height);
    this.#painter.forgetRasters();
    this.act(() => {
      this.#view.tell("play_resize", this.canvas.width, this.canvas.height);
    });
    // Resizing has wiped the canvas, and the next frame would be a flicker too late.
    this.#paint();
  }

  #advance(): void {
    this.#hooks.prepare?.();
    const now = performance.now();
    this.#view.tell("play_advance", this.#hidden ? 0 : (now - this.#time) / 1000);
    this.#time = now;
    this.#collect();
  }

  #collect(): void {
    const news = this.#view.ask("play_news") as Report;
    this.#wait = news.wait;
    this.#hooks.hear(news);
    for (const sound of news.sounds) this.#speaker.play(sound);
    this.#speaker.playMusic(news.music ?? false);
    if (news.speech) this.#announcer.say(news.speech);
  }

  #paint(): void {
    if (this.#hasArea) this.#painter.paint(this.#view.draw());
  }

  #requestFrame(): void {
    clearTimeout(this.#nap);
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = undefined;
      this.#advance();
      this.#paint();
      if (this.#wait === 0) this.#requestFrame();
      else if (this.#wait !== null)
        this.#nap = setTimeout(this.#requestFrame.bind(this), 1000 * this.#wait);
    });
  }
}

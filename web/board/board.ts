// A board on a page. The engine's view plays and animates; a `Game` follows it, to give the turns.
import { checkOptions, wrongType } from "../lib/arguments.ts";
import { init, type Position, type Turn } from "../lib/index.ts";
import { loadArt } from "./art.ts";
import { checkDeal, type CheckedDeal, checkSettings, sameMoves } from "./options.ts";
import { Stage } from "./stage.ts";
import type { Board, BoardOptions } from "./types.ts";
import { type News, View } from "./view.ts";

interface BoardNews extends News {
  /** Those that have just been judged, refused ones too. */
  moves: string[];
  resting: boolean;
}

type Settle = (turn: Turn | null) => void;

class MountedBoard implements Board {
  readonly #frame = document.createElement("div");
  readonly #calm = matchMedia("(prefers-reduced-motion: reduce)");
  readonly #view: View;
  readonly #stage: Stage<BoardNews>;
  #options: BoardOptions;
  #deal: CheckedDeal;
  #shownScore: number;
  #waiting: { move: string; settle: Settle }[] = [];
  /** Of the move that has been sent to the view, and not yet heard of. */
  #sent: Settle | undefined;
  #moving: { turn: Turn; settle: Settle | undefined } | undefined;
  #resting = false;
  #mounted = true;

  constructor(element: HTMLElement, options: BoardOptions) {
    this.#options = { ...options };
    this.#deal = checkDeal(options);
    this.#shownScore = this.#deal.game.score;
    checkSettings(options, false);

    const { level, seed, moves } = this.#deal;
    this.#view = new View("board_open", { level, seed, moves });
    this.#frame.style.cssText = "position:relative;width:100%;min-height:100%;max-height:100%";
    this.#stage = new Stage(this.#frame, this.#view, { hear: this.#hear.bind(this) });
    this.#stage.canvas.addEventListener("keydown", (event) => {
      this.#stage.press(event);
    });
    this.#calm.addEventListener("change", this.#applySettings);
    this.#applySettings();
    element.append(this.#frame);
    // Not before the caller has the board, which a listener may well use.
    const first = this.#deal;
    setTimeout(() => {
      if (this.#deal === first) this.#tellIfDealtDead();
    });
  }

  async play(move: string): Promise<Turn | null> {
    const checked = this.#deal.game.copy().play(move).move;
    if (!this.#mounted) return null;
    return new Promise((settle) => {
      this.#waiting.push({ move: checked, settle });
      this.#playNext();
    });
  }

  undo(): void {
    this.update({ moves: this.#deal.moves.slice(0, -1) });
  }

  restart(): void {
    this.update({ moves: [] });
  }

  position(): Position {
    return this.#deal.game.position();
  }

  playedMoves(): string[] {
    return [...this.#deal.moves];
  }

  save(): string {
    return this.#deal.game.save();
  }

  update(changes: Partial<BoardOptions>): void {
    checkOptions(changes);
    if (!this.#mounted) return;
    const options = { ...this.#options, ...changes, level: changes.level ?? this.#options.level };
    checkSettings(options, false);
    const rereads = changes.level !== undefined || "files" in changes || "path" in changes;
    const level = rereads ? options.level : this.#deal.game.level;
    const redeals = rereads || "seed" in changes || "moves" in changes;
    const deal = redeals ? checkDeal({ ...options, level, moves: changes.moves }) : undefined;
    this.#options = options;
    if (deal) {
      this.#stage.act(() => {
        this.#goTo(deal, "moves" in changes);
      });
    }
    this.#applySettings();
  }

  unmount(): void {
    if (!this.#mounted) return;
    this.#mounted = false;
    this.#settleAll();
    this.#calm.removeEventListener("change", this.#applySettings);
    this.#stage.close();
    this.#frame.remove();
  }

  #goTo(deal: CheckedDeal, namesMoves: boolean): void {
    const { level, seed, moves } = deal;
    const sameDeal = level === this.#deal.level && seed === this.#deal.seed;
    if (sameDeal && (!namesMoves || sameMoves(moves, this.#deal.moves))) return;
    this.#settleAll();
    this.#deal = deal;
    this.#view.ask("board_go_to", { level, seed, moves });
    this.#tellScore();
    this.#tellIfDealtDead();
  }

  readonly #applySettings = (): void => {
    this.#stage.act(() => {
      this.#view.ask("board_choose", checkSettings(this.#options, this.#calm.matches));
    });
    this.#describe();
  };

  #describe(): void {
    const { canvas } = this.#stage;
    const { viewOnly } = this.#options;
    const about = this.#view.ask("board_describe") as {
      ratio: number;
      label: string;
      standing: string;
      keys: string;
    };
    this.#frame.style.aspectRatio = String(about.ratio);
    canvas.role = viewOnly ? "img" : "application";
    canvas.ariaLabel = about.label;
    canvas.setAttribute(
      "aria-description",
      viewOnly ? about.standing : `${about.standing} ${about.keys}`,
    );
    canvas.style.touchAction = viewOnly ? "auto" : "none";
    if (viewOnly) canvas.removeAttribute("tabindex");
    else canvas.tabIndex = 0;
  }

  #playNext(): void {
    this.#stage.act(() => {
      const next = this.#resting ? this.#waiting.shift() : undefined;
      if (!next) return;
      this.#sent = next.settle;
      this.#view.ask("board_play", { move: next.move });
    });
  }

  #hear({ moves, resting }: BoardNews): void {
    for (const move of moves) {
      this.#finishTurn();
      const turn = this.#deal.game.play(move);
      this.#moving = { turn, settle: this.#sent };
      this.#sent = undefined;
      if (!turn.accepted) continue;
      this.#deal.moves.push(turn.move);
      this.#emit(this.#options.onMove, turn, this.position());
      this.#describe();
    }
    this.#resting = resting;
    if (resting) this.#finishTurn();
    if (resting && this.#waiting.length > 0) queueMicrotask(this.#playNext.bind(this));
  }

  #finishTurn(): void {
    if (!this.#moving) return;
    const { turn, settle } = this.#moving;
    this.#moving = undefined;
    const has = (kind: string): boolean => turn.events.some((event) => event.kind === kind);
    this.#tellScore();
    if (has("no_moves")) this.#emit(this.#options.onNoMove, this.position());
    if (has("end")) this.#emit(this.#options.onEnd, this.position());
    settle?.(turn);
  }

  #tellScore(): void {
    const { score } = this.#deal.game;
    if (score !== this.#shownScore) this.#emit(this.#options.onScore, score);
    this.#shownScore = score;
  }

  #tellIfDealtDead(): void {
    if (this.#deal.moves.length > 0 || this.#deal.game.status === "playing") return;
    const position = this.position();
    if (position.reason === "no_moves") this.#emit(this.#options.onNoMove, position);
    this.#emit(this.#options.onEnd, position);
  }

  #settleAll(): void {
    this.#moving?.settle?.(this.#moving.turn);
    this.#moving = undefined;
    for (const { settle } of this.#waiting.splice(0)) settle(null);
  }

  /** A little later, so that a listener may do anything to the board, or throw. */
  #emit<Values extends unknown[]>(
    listener: ((...values: Values) => void) | undefined,
    ...values: Values
  ): void {
    queueMicrotask(() => {
      if (this.#mounted) listener?.(...values);
    });
  }
}

/**
 * Loads the engine and the art, and adds a playable board to `element`. The board takes the
 * element's width, and its height too if it has one.
 * @throws TercetError if the level or a move is wrong.
 */
export async function mountBoard(element: HTMLElement, options: BoardOptions): Promise<Board> {
  if (!(element instanceof HTMLElement)) throw wrongType("The element", "an HTML element", element);
  checkOptions(options);
  await Promise.all([init(), loadArt()]);
  return new MountedBoard(element, options);
}

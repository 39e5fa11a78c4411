// The game, or a board alone, inside the WebAssembly module. See web/wasm/play_view.hpp.
import { engine } from "../lib/loader.ts";
import { type Drawing, unpackDrawings } from "./drawings.ts";
import type { Sound } from "./speaker.ts";

/** What every view has to tell. Each kind adds its own. */
export interface News {
  /** Seconds until the picture changes by itself: 0 while anything moves, null for ever. */
  wait: number | null;
  sounds: Sound[];
  /** Whether the music should play. A board alone has none. */
  music?: boolean;
  speech: string;
}

export class View {
  readonly #address: number;

  constructor(opener: "board_open" | "game_open", request: object) {
    this.#address = engine().json(opener, JSON.stringify(request)) as number;
  }

  /** Calls an export of numbers. */
  tell(name: string, ...values: number[]): void {
    (engine().exports[name] as (...values: number[]) => void)(this.#address, ...values);
  }

  /** Calls a text export. */
  ask(name: string, request: object = {}): unknown {
    return engine().json(name, JSON.stringify({ ...request, view: this.#address }));
  }

  draw(): Drawing[] {
    return unpackDrawings(engine().bytes("play_draw", JSON.stringify({ view: this.#address })));
  }
}

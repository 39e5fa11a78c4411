// Runs in a Web Worker. Each call blocks it, so the page ends the worker to give one up.
import { expose } from "comlink";
import type { Engine } from "../../lib/engine.ts";
import { instantiate } from "../engine/instance.ts";
import type {
  BotOptions,
  Calibration,
  DealSurvey,
  GenerateOptions,
  TuneOptions,
  Tuning,
} from "../engine/types.ts";

type Progress = (trial: number) => void;
export interface FoundGame {
  game: number | null;
  replay: string;
}

let engine: Promise<Engine>;
let listener: Progress | undefined;

async function ask<Answer>(name: string, request: object, progress?: Progress): Promise<Answer> {
  const ready = await engine;
  listener = progress;
  return ready.json(name, JSON.stringify(request)) as Answer;
}

const lab = {
  start(module: WebAssembly.Module): void {
    engine = instantiate(module, (trial) => listener?.(trial));
  },
  /** Gives a tally. */
  playtest: async (text: string, options: BotOptions): Promise<string> =>
    (await engine).text("studio_playtest", JSON.stringify({ text, options })),
  findGame: (text: string, options: BotOptions, won: boolean): Promise<FoundGame> =>
    ask("studio_find_game", { text, options, won }),
  tune: (
    text: string,
    options: TuneOptions,
    calibration: Calibration | undefined,
    progress: Progress,
  ): Promise<Tuning> => ask("studio_tune", { text, options, calibration }, progress),
  seeds: (
    text: string,
    options: BotOptions,
    deals: number,
    range: number[] | null,
    progress: Progress,
  ): Promise<DealSurvey> => ask("studio_seeds", { text, options, deals, range }, progress),
  document: async (kind: string, request: string): Promise<Uint8Array<ArrayBuffer>> =>
    (await engine).bytes(`studio_${kind}`, request),
  generate: (options: GenerateOptions, progress: Progress): Promise<Tuning> =>
    ask("studio_generate", options, progress),
};

export type Lab = typeof lab;
expose(lab);

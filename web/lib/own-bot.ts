// How the module asks a function for its moves. web/wasm/exports_own_bot.cpp is the other half.
import { wrongType } from "./arguments.ts";
import { type Engine, moveText, type Pointer } from "./engine.ts";

/** Answers for the playtest that is running. */
let answer: (position: Pointer, size: number) => Pointer = () => 0;

/** @internal */
export const botImports = {
  choose_move: (position: Pointer, size: number): Pointer => answer(position, size),
};

/**
 * Gives the JSON of the result, or throws whatever `choose` has thrown.
 * @internal
 */
export function playtestOwnBot(
  engine: Engine,
  level: Pointer,
  options: Uint8Array,
  choose: (position: Uint8Array) => unknown,
): string {
  const outer = answer;
  const thrown: unknown[] = [];
  const noMove = engine.copyIn(moveText(""));
  let lastMove = 0;
  answer = (position, size) => {
    // An exception must not pass through the module, which could not clean up after it.
    try {
      const move = choose(engine.view(position, size).slice());
      if (typeof move !== "string") throw wrongType("The bot's move", 'text such as "c4-d4"', move);
      const copy = engine.copyIn(moveText(move));
      engine.exports.free(lastMove);
      return (lastMove = copy);
    } catch (error) {
      thrown.push(error);
      return noMove;
    }
  };
  try {
    return engine.takeText(engine.call("library_playtest_own_bot", level, options));
  } catch (error) {
    throw thrown.length > 0 ? thrown[0] : error;
  } finally {
    answer = outer;
    engine.exports.free(lastMove);
    engine.exports.free(noMove);
  }
}

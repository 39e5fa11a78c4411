// No edit takes away what the designer did not point at without saying so.
import type { Design } from "../engine/types.ts";
import type { Draft } from "../state/draft.ts";
import { notify } from "../state/notices.ts";
import { current } from "../state/pack.ts";
import { listed } from "../ui/words.ts";
import { commentsIn } from "./comments.ts";
import { type Thing, thingsIn } from "./things.ts";

const mostPlacesNamed = 4;

interface Intent {
  /** Whether the designer meant this to go. */
  isMeant: (thing: Thing) => boolean;
  /** Where the old top left cell is now. */
  left?: number;
  top?: number;
}

/** Gives what stays the same about a thing of `design` when the board moves under it. */
function identifier(design: Design, left = 0, top = 0): (thing: Thing) => string {
  const { cells, width } = design;
  const places = new Map(
    cells.map(({ name }, index) => [
      name,
      [(index % width) + left, Math.floor(index / width) + top],
    ]),
  );
  return ({ tier, name, detail, cells: names }) =>
    JSON.stringify([
      tier,
      name,
      detail,
      tier !== "script" && names.map((cell) => places.get(cell)),
    ]);
}

function lostThings(before: Design, after: Design, { isMeant, left, top }: Intent): Thing[] {
  const kept = new Set(thingsIn(after).map(identifier(after)));
  const identify = identifier(before, left, top);
  const lost = thingsIn(before).filter(
    (thing) => !thing.implied && !kept.has(identify(thing)) && !isMeant(thing),
  );
  // A script speaks for its spawners.
  const scripted = lost.flatMap(({ tier, cells }) => (tier === "script" ? cells : []));
  return lost.filter(
    ({ tier, cells }) => tier !== "spawner" || !cells.some((cell) => scripted.includes(cell)),
  );
}

/** One phrase for each name, as in "the jelly on a1 and b1". */
function describe(things: Thing[]): string[] {
  return [...new Set(things.map(({ name }) => name))].map((name) => {
    const places = things
      .filter((thing) => thing.name === name)
      .flatMap(({ tier, cells }) => (tier === "script" ? cells : cells.join("-")));
    const rest = places.length - mostPlacesNamed;
    const named = rest > 1 ? [...places.slice(0, mostPlacesNamed), `${rest} more`] : places;
    return named.length > 0 ? `the ${name} on ${listed(named)}` : `the ${name}`;
  });
}

/** Call it before an edit, and what it gives afterward. */
export function watchLosses(draft: Draft): (intent: Intent) => void {
  const { text, shown } = draft;
  return (intent) => {
    const edited = draft.text;
    if (!shown || !draft.shown || edited === text) return;
    const comments = new Set(commentsIn(edited));
    const losses = [
      ...describe(lostThings(shown.design, draft.shown.design, intent)),
      ...commentsIn(text)
        .filter((comment) => !comments.has(comment))
        .map((comment) => `the comment "${comment}"`),
    ];
    if (losses.length === 0) return;
    const action = {
      get label(): string {
        return draft.text === edited ? "Undo" : "Undo all since";
      },
      run(): void {
        while (draft.text !== text && draft.canUndo) draft.undo();
      },
    };
    notify(`That took away ${losses.join("; ")}.`, {
      topic: "losses",
      action,
      holds: () => current.value === draft && draft.text !== text,
    });
  };
}

// The brushes that the level in hand offers.
import { computed } from "vue";
import {
  colorLetters,
  describeToken,
  flows,
  partsOfGem,
  specials,
  tokenOf,
} from "../board/tokens.ts";
import type { Layer } from "../engine/types.ts";
import { type Brush, brush, isBrush, takeBrush, tools } from "../state/brush.ts";
import { current } from "../state/pack.ts";
import type { IconName } from "../ui/icons.ts";
import { capitalized } from "../ui/words.ts";

interface Swatch extends Brush {
  label: string;
  /** In the game's art, or else as a line icon. */
  art?: string;
  icon?: IconName;
  badge?: string;
  hint?: string;
}

const piece = (token: string, icon?: IconName): Swatch => ({
  layer: "piece",
  value: token,
  label: capitalized(describeToken(token)),
  ...(icon ? { icon } : { art: token }),
});

const covers = (layer: Layer, name: string): Swatch[] =>
  ["1", "2", "3"].map((value) => ({
    layer,
    value,
    label: `${capitalized(name)} ${value}`,
    art: `covers/${name}${value}`,
    badge: value,
  }));

const flowSwatches: Swatch[] = [
  {
    layer: "flow",
    value: "along",
    label: "Flow along the stroke",
    icon: "along",
    hint: "Drag the way that pieces should fall.",
  },
  ...Object.entries(flows).map(([value, icon]): Swatch => ({
    layer: "flow",
    value,
    label: `Flow ${icon}`,
    icon,
  })),
];

const routes: Swatch[] = [
  {
    layer: "portal",
    value: "",
    label: "Portal",
    icon: "portal",
    hint: "Click the cell that pieces leave, then the one where they come out.",
  },
  {
    layer: "conveyor",
    value: "",
    label: "Conveyor",
    icon: "conveyor",
    hint: "Drag along its way. The last cell leads back to the first.",
  },
  {
    layer: "exit",
    value: "",
    label: "Exit",
    art: "board/exit",
    hint: "Acorns leave by these cells.",
  },
];

function spawners(entries: number): Swatch[] {
  const hint = "New pieces enter here. Routes sets what each number gives.";
  return Array.from({ length: entries + 1 }, (_, entry) => ({
    layer: "spawner",
    value: String(entry),
    label: entry < entries ? `Spawner ${entry + 1}` : "New spawner",
    icon: "spawner",
    badge: entry < entries ? String(entry + 1) : "+",
    hint,
  }));
}

/** The color and the special of the brush, or those of a random gem. */
const gem = computed(
  () => (brush.value.layer === "piece" && partsOfGem(brush.value.value)) || [".", "", ""],
);

const gemToken = (color: string, mark: string): string =>
  color + mark + (mark === ":" ? String(tools.fuse) : "");

export const palette = computed<Record<string, Swatch[]>>(() => {
  const design = current.value.shown?.design;
  const own = design?.specials ?? [];
  const [color = ".", taken = ""] = gem.value;
  // The brush may have been taken in a level with other specials.
  const mark = taken in specials || own.some(({ name }) => `+${name}` === taken) ? taken : "";
  const blockers = design?.blockers.filter(({ name }) => name !== "wall") ?? [];
  return {
    Board: [
      piece("#", "gap"),
      piece("_", "empty"),
      piece("wall"),
      {
        layer: "all",
        value: "",
        label: "Eraser",
        icon: "erase",
        hint: "Makes a plain cell with a random gem.",
      },
    ],
    Gems: [".", ...colorLetters].map((letter) => piece(gemToken(letter, mark))),
    Specials: [
      ...Object.keys(specials).map((each) => piece(gemToken(color, each))),
      piece("@"),
      ...own.map((special) => piece(tokenOf(special, color))),
    ],
    Blockers: blockers.flatMap(({ tokens }) => tokens.map((token) => piece(token))),
    "Jelly and locks": [...covers("jelly", "jelly"), ...covers("locks", "lock")],
    Flow: flowSwatches,
    Routes: [...routes, ...spawners(design?.keys.spawners?.length ?? 1)],
  };
});

export function cycleBrush(group: string, layer?: Layer): void {
  const swatches = palette.value[group]?.filter((each) => !layer || each.layer === layer) ?? [];
  const next = swatches[(swatches.findIndex(isBrush) + 1) % swatches.length];
  if (next) takeBrush(next);
}

export function takeColor(key: string): void {
  takeBrush({ layer: "piece", value: key.toLowerCase() });
}

export function setFuse(moves: number): void {
  tools.fuse = moves;
  takeBrush({ layer: "piece", value: gemToken(gem.value[0] ?? ".", ":") });
}

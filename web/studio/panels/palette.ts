// The brushes that the level in hand offers.
import { computed } from "vue";
import { traitsOfToken } from "../board/things.ts";
import {
  colorLetters,
  describeToken,
  flows,
  partsOfGem,
  specials,
  tokenOf,
} from "../board/tokens.ts";
import type { Design, Layer } from "../engine/types.ts";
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

const fences: Swatch[] = [
  {
    layer: "fence",
    value: "",
    label: "Fence",
    icon: "fence",
    hint: "Click or drag along the line between cells.",
  },
  { layer: "fence", value: "^", label: "Fence above", icon: "fenceTop" },
  { layer: "fence", value: "v", label: "Fence below", icon: "fenceBottom" },
  { layer: "fence", value: "<", label: "Fence on the left", icon: "fenceLeft" },
  { layer: "fence", value: ">", label: "Fence on the right", icon: "fenceRight" },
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

/** By their groups, of which a level shows only those that it has. */
function blockerSwatches(design: Design): Record<string, Swatch[]> {
  const groups = { Blockers: [], "Large pieces": [], Covers: [], Floors: [] } as Record<
    string,
    Swatch[]
  >;
  for (const { name, tokens } of design.blockers.filter((each) => each.name !== "wall")) {
    const { kind, size } = traitsOfToken(name, design) ?? {};
    const group = kind ? `${capitalized(kind)}s` : size ? "Large pieces" : "Blockers";
    const hint = size && `It is ${size.join(" by ")}. Click where its top left cell goes.`;
    for (const token of tokens) {
      // The number in the art of something large is too small to read here.
      const badge = size && /\d+$/.exec(token)?.[0];
      groups[group]?.push({ ...piece(token), hint, badge });
    }
  }
  return Object.fromEntries(Object.entries(groups).filter(([, swatches]) => swatches.length > 0));
}

const colorSlots = (mark: string): Swatch[] =>
  colorLetters.map((_, slot) => ({
    ...piece(gemToken(String(slot + 1), mark)),
    hint: "Gems of one number get the same random color, and other numbers get other colors.",
  }));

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
    "Color slots": colorSlots(mark),
    Specials: [
      ...Object.keys(specials).map((each) => piece(gemToken(color, each))),
      piece("@"),
      ...own.map((special) => piece(tokenOf(special, color))),
    ],
    ...(design && blockerSwatches(design)),
    "Jelly and locks": [...covers("jelly", "jelly"), ...covers("locks", "lock")],
    Fences: fences,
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

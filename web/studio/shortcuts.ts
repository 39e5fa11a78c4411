// The keyboard shortcuts, which the help dialog lists from this table.
import { addMoves, newLevel, play, tune } from "./commands.ts";
import type { Layer } from "./engine/types.ts";
import { chooseFiles } from "./io/choose.ts";
import { saveLevel, savePack } from "./io/save.ts";
import { watchBot } from "./lab/bot-games.ts";
import { cycleBrush, takeColor } from "./panels/palette.ts";
import { takeBrush, tools } from "./state/brush.ts";
import { dialog } from "./state/dialog.ts";
import { current, selectNeighbor } from "./state/pack.ts";
import { settings } from "./state/settings.ts";

type Shortcut = [keys: string[], does: string, run: (key: string) => unknown];

const cycling = (group: string, layer?: Layer) => (): void => {
  cycleBrush(group, layer);
};

const shapes = { 1: "free", 2: "box", 3: "fill" } as const;

export const shortcuts: Record<string, Shortcut[]> = {
  Brushes: [
    [["R", "O", "Y", "G", "B", "P", "C", "W"], "A gem of that color", takeColor],
    [["."], "A random gem", takeColor],
    [["N"], "The next color slot", cycling("Color slots")],
    [["S"], "The next special", cycling("Specials")],
    [["X"], "Gap, empty cell, wall", cycling("Board")],
    [["K"], "The next blocker", cycling("Blockers")],
    [["A"], "The next large piece", cycling("Large pieces")],
    [["V"], "The next cover", cycling("Covers")],
    [["U"], "The next floor", cycling("Floors")],
    [["Q"], "Fences", cycling("Fences")],
    [["J"], "Jelly", cycling("Jelly and locks", "jelly")],
    [["L"], "Locks", cycling("Jelly and locks", "locks")],
    [["F"], "Flow", cycling("Flow")],
    [["T"], "Portal, conveyor, exit, spawner", cycling("Routes")],
    [
      ["E"],
      "The eraser",
      () => {
        takeBrush({ layer: "all", value: "" });
      },
    ],
    [["1", "2", "3"], "Freehand, box, fill", (key) => (tools.shape = shapes[Number(key) as 1])],
    [["M"], "Mirror left and right", () => (tools.mirrorColumns = !tools.mirrorColumns)],
    [["Shift+M"], "Mirror top and bottom", () => (tools.mirrorRows = !tools.mirrorRows)],
  ],
  Level: [
    [
      ["Ctrl+Z"],
      "Undo",
      () => {
        current.value.undo();
      },
    ],
    [
      ["Ctrl+Y", "Ctrl+Shift+Z"],
      "Redo",
      () => {
        current.value.redo();
      },
    ],
    [
      ["-", "+"],
      "One move fewer, or more",
      (key) => {
        addMoves(key === "-" ? -1 : 1);
      },
    ],
    [["Shift+P"], "Play", play],
    [["Shift+T"], "Tune", tune],
    [["Shift+W", "Shift+L"], "Watch a win, or a loss", (key) => watchBot(key === "Shift+W")],
    [["H"], "Heat map on the board", () => (settings.heat = !settings.heat)],
    [["D"], "A sample deal", () => (settings.deal = !settings.deal)],
    [["Shift+J"], "The JSON", () => (settings.json = !settings.json)],
  ],
  Pack: [
    [
      ["[", "]"],
      "The level before, or after",
      (key) => {
        selectNeighbor(key === "[" ? -1 : 1);
      },
    ],
    [["Shift+N"], "A new level", newLevel],
    [["Shift+G"], "Generate", () => (dialog.value = { kind: "generate" })],
    [["Shift+C"], "The curve", () => (dialog.value = { kind: "pack" })],
    [
      ["Ctrl+O"],
      "Open",
      () => {
        chooseFiles();
      },
    ],
    [
      ["Ctrl+S"],
      "Save the level",
      () => {
        saveLevel(current.value);
      },
    ],
    [["Ctrl+Shift+S"], "Save the pack", savePack],
    [["?"], "This list", () => (dialog.value = { kind: "help" })],
  ],
};

function nameOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const shifted = shiftKey && /^[a-z]$/i.test(key);
  const name = key === "=" ? "+" : key.toUpperCase();
  return (ctrlKey || metaKey ? "Ctrl+" : "") + (shifted ? "Shift+" : "") + name;
}

function onKey(event: KeyboardEvent): void {
  if (dialog.value || event.altKey || event.defaultPrevented) return;
  const name = nameOf(event);
  const field = (event.target as Element).closest<HTMLElement>(
    "textarea, select, input:not([type=checkbox], [type=radio], [type=range])",
  );
  // A field keeps its letters and its own undo. The JSON's undo is the level's.
  if (field && !name.startsWith("Ctrl+")) return;
  if (field?.tagName === "INPUT" && /[ZY]$/.test(name) && field.dataset.typed) return;
  const shortcut = Object.values(shortcuts)
    .flat()
    .find(([keys]) => keys.includes(name));
  if (!shortcut) return;
  event.preventDefault();
  // What was typed takes effect before it is saved.
  if (field?.dataset.typed) field.blur();
  shortcut[2](name);
}

export function followShortcuts(): void {
  window.addEventListener("keydown", onKey);
}

// The packs, levels and rulebooks of Tercet's own game.
const levels = import.meta.glob<string>(
  [
    "../../levels/{campaign,groups,manor,modes}/*.json",
    "../../levels/welcome.json",
    "../../rulebooks/{groups,manor,powerups}.json",
  ],
  { query: "?raw", import: "default", eager: true },
);

/** By their paths in the project. */
export const levelFiles = Object.fromEntries(
  Object.entries(levels).map(([path, text]) => [path.replace("../../", ""), text]),
);

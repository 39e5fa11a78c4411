// The levels and the art that the whole game has and a board does not.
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
  Object.keys(levels)
    .sort()
    .map((path) => [path.replace("../../", ""), levels[path]]),
);

export const screenSprites = import.meta.glob<string>("../../assets/{map,scenery}/*.svg", {
  query: "?raw",
  import: "default",
  eager: true,
});

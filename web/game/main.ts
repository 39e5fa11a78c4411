// Tercet's own game.
import { levelFiles } from "./files.ts";
import { start } from "./start.ts";

await start(() => ({ pack: null, files: levelFiles }));

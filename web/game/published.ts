// A published game. Its pack and its theme are in one file, which apps/publish has written.
import { loadTheme } from "../board/theme.ts";
import { fetchBytes, filesIn, readBundle } from "./bundle.ts";
import { start } from "./start.ts";

await start(async (art) => {
  const content = readBundle(await fetchBytes(document.body.dataset.content ?? ""));
  await art;
  await loadTheme(Object.fromEntries(filesIn(content, "theme/")));
  const texts = [...filesIn(content, "pack/")].map(
    ([path, bytes]) => [path, new TextDecoder().decode(bytes)] as const,
  );
  return { pack: "pack.json", files: Object.fromEntries(texts) };
});

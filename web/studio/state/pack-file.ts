// The project's pack.json, if it has one: the order of the levels, their chapters and their curve.
import { computed } from "vue";
import { readPack, withMembers } from "../engine/calls.ts";
import type { Chapter, PackFacts, WinTarget } from "../engine/types.ts";
import { baseName, pathFrom } from "../io/file-names.ts";
import { messageOf } from "../ui/words.ts";
import { companionsOf } from "./companions.ts";
import type { Draft } from "./draft.ts";

export const packFileName = "pack.json";
export const emptyPack = '{\n  "tercet_pack": 1,\n  "name": "My pack"\n}\n';

/** Of several, the one nearest to the top. */
export const packFile = computed(() =>
  companionsOf("pack")
    .filter(({ path }) => baseName(path) === packFileName)
    .toSorted((a, b) => a.path.length - b.path.length)
    .at(0),
);

const reading = computed<{ facts?: PackFacts; error?: string }>(() => {
  const file = packFile.value;
  try {
    return file ? { facts: readPack(file.text, file.path) } : {};
  } catch (error) {
    return { error: messageOf(error) };
  }
});

export const packFacts = computed(() => reading.value.facts);
export const packError = computed(() => reading.value.error);

/** By the levels' paths. */
export const packPlaces = computed(
  () => new Map(packFacts.value?.levels.map((path, place) => [path, place])),
);

interface InChapter {
  draft: Draft;
  /** Empty before the first one. */
  chapter: string;
  /** The chapter that starts with it. */
  opens: string | undefined;
}

export function inChapters(ordered: Draft[]): InChapter[] {
  const starts = new Map(packFacts.value?.chapters.map(({ first, name }) => [first, name]));
  let chapter = "";
  return ordered.map((draft) => {
    const opens = starts.get(draft.path);
    chapter = opens ?? chapter;
    return { draft, chapter, opens };
  });
}

export const chaptersJson = (file: Draft, chapters: Chapter[]): object[] | null =>
  chapters.length === 0
    ? null
    : chapters.map(({ name, first }) => ({ name, first: pathFrom(file.path, first) }));

/** A chapter whose first level has gone or moved away starts with the next of its levels. */
function chaptersAfter(facts: PackFacts, paths: string[], moved: string | undefined): Chapter[] {
  const starts = facts.chapters.map(({ first }) => facts.levels.indexOf(first));
  return facts.chapters
    .flatMap(({ name }, index) => {
      const own = facts.levels.slice(starts[index], starts[index + 1]);
      const first = own.find((path) => path !== moved && paths.includes(path));
      const start = first ?? own.find((path) => paths.includes(path));
      return start === undefined ? [] : { name, first: start };
    })
    .toSorted((a, b) => paths.indexOf(a.first) - paths.indexOf(b.first));
}

/** A curve with a target for each level keeps each with its level. A new one gets its neighbor's. */
function curveAfter({ curve, levels }: PackFacts, paths: string[]): WinTarget[] {
  let last = curve[0];
  if (curve.length !== levels.length || curve.length < 3 || last === undefined) return curve;
  return paths.map((path) => (last = curve[levels.indexOf(path)] ?? last ?? 0));
}

/**
 * Lists these levels, in this order.
 * @throws TercetError if the file is not JSON.
 */
export function listInPack(file: Draft, listed: Draft[], moved?: Draft): void {
  const paths = listed.map(({ path }) => path);
  const keys: Record<string, unknown> = { levels: paths.map((path) => pathFrom(file.path, path)) };
  const facts = packFacts.value;
  if (facts?.chapters.length)
    keys.chapters = chaptersJson(file, chaptersAfter(facts, paths, moved?.path));
  if (facts?.curve.length && paths.length > 0) keys.curve = curveAfter(facts, paths);
  file.commit(withMembers(file.text, keys));
}

/** The level keeps its place, and any chapter that it starts. */
export function renameInPack(old: string, path: string): void {
  const [file, facts] = [packFile.value, packFacts.value];
  if (!file || !facts?.levels.includes(old)) return;
  const renamed = (each: string): string => (each === old ? path : each);
  const levels = facts.levels.map((each) => pathFrom(file.path, renamed(each)));
  const chapters = facts.chapters.map(({ name, first }) => ({ name, first: renamed(first) }));
  file.commit(withMembers(file.text, { levels, chapters: chaptersJson(file, chapters) }));
}

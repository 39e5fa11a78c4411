// One import while its dialog is open: its files, its mapping, and the levels that they give.
import { computed, shallowRef } from "vue";
import type { FileText, Problem } from "../engine/types.ts";
import { baseName, byFileName, folderOf, freePath, pathFrom } from "../io/file-names.ts";
import { companionsOf, rulebooks } from "../state/companions.ts";
import { reportError } from "../state/notices.ts";
import { allFiles, current } from "../state/pack.ts";
import { messageOf } from "../ui/words.ts";
import { type ChosenFile, readChosen } from "./files.ts";
import type { Importer } from "./importer.ts";
import type { Imported, ImportFiles, Mapping, Survey, Table } from "./types.ts";

const emptyMapping = '{\n  "tercet_mapping": 1\n}\n';
const nowhere = { place: null, line: null, column: null, key: null, cell: null };

/** A request may be too long for the engine, which is then an error like the library's own. */
function orErrors<Reply>(call: () => Reply): Reply | { errors: Problem[]; opened: string[] } {
  try {
    return call();
  } catch (error) {
    return { errors: [{ ...nowhere, message: messageOf(error) }], opened: [] };
  }
}

export class ImportJob {
  readonly #importer: Importer;
  /** The levels will lie beside the one in hand. */
  readonly #folder = folderOf(current.value.path);
  readonly #chosen = shallowRef<ChosenFile[]>([]);

  /** The mappings to start from: those of the pack, then those that came along, then a new one. */
  readonly mappings = computed<FileText[]>(() => {
    const brought = this.#withRole("mapping").map(({ path, text }) => ({
      path: this.#placeFor(baseName(path)),
      text,
    }));
    const open = companionsOf("mapping")
      .map(({ path, text }) => ({ path, text }))
      .filter(({ path }) => !brought.some((file) => file.path === path));
    const known = [...open, ...brought];
    const taken = new Set([...allFiles.value, ...known].map(({ path }) => path.toLowerCase()));
    return [...known, { path: freePath(`${this.#folder}mapping.json`, taken), text: emptyMapping }];
  });

  readonly mapping = shallowRef<FileText>(this.#latestMapping());

  readonly files = computed<ImportFiles>(() => ({
    sources: this.#withRole("source"),
    neighbors: this.#withRole("neighbor"),
    rulebooks: rulebooks.value,
  }));

  readonly survey = computed<Survey>(() => orErrors(() => this.#importer.survey(this.files.value)));

  readonly imported = computed<Imported>(() =>
    orErrors(() => this.#importer.levels(this.files.value, this.mapping.value, this.#folder)),
  );

  /** Empty if its text is broken, which the import's errors then say. */
  readonly entries = computed<Mapping>(() => {
    try {
      return { ...this.#importer.readMapping(this.mapping.value.text) };
    } catch {
      return {};
    }
  });

  /** The paths of the files that came along, and that nothing refers to. */
  readonly unused = computed(() => {
    const { levels, opened } = this.imported.value;
    const paths = this.files.value.neighbors.map(({ path }) => path);
    return levels ? paths.filter((path) => !opened.includes(path)) : [];
  });

  constructor(importer: Importer) {
    this.#importer = importer;
  }

  /** A file replaces an earlier one with its path. */
  async add(files: File[]): Promise<void> {
    const read = (await Promise.all(files.map(readChosen))).flatMap((file) => file ?? []);
    const earlier = this.#chosen.value.filter((old) => !read.some(({ path }) => path === old.path));
    this.#chosen.value = [...earlier, ...read.sort((a, b) => byFileName(a.path, b.path))];
    if (read.some(({ role }) => role === "mapping")) this.mapping.value = this.#latestMapping();
  }

  set(table: Table | "", name: string, value: unknown): void {
    const { path, text } = this.mapping.value;
    try {
      this.mapping.value = { path, text: this.#importer.withEntry(text, table, name, value) };
    } catch (error) {
      reportError("Not changed", error);
    }
  }

  /** Undefined for none. */
  extend(rulebook: string | undefined): void {
    this.set("level", "extends", rulebook && pathFrom(this.mapping.value.path, rulebook));
  }

  #withRole(role: ChosenFile["role"]): FileText[] {
    return this.#chosen.value.filter((file) => file.role === role);
  }

  /** A mapping that comes along takes the place of an open one with its name. */
  #placeFor(name: string): string {
    const open = companionsOf("mapping").find(({ path }) => baseName(path) === name);
    const taken = new Set(allFiles.value.map(({ path }) => path.toLowerCase()));
    return open?.path ?? freePath(this.#folder + name, taken);
  }

  #latestMapping(): FileText {
    const all = this.mappings.value;
    return (all.at(-2) ?? all[0]) as FileText;
  }
}

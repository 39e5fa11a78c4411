// One file in hand, usually a level. Its text is the only truth: every control reads it and
// rewrites it.
import { computed, shallowReactive, shallowRef } from "vue";
import { glanceAt, identify, inspect } from "../engine/calls.ts";
import type { Design, Edit, Family, Glance, Inspection } from "../engine/types.ts";
import { rulebooks } from "./companions.ts";
import { changesFor } from "./edits.ts";
import { notify } from "./notices.ts";

export interface DraftRecord {
  text: string;
  /** The name of the file that it came from, or its path within a project. */
  file: string | null;
  /** The levels are sorted by this, unless a pack.json lists them. */
  order: number;
}

interface Shown {
  /** With all that it inherits. */
  text: string;
  design: Design;
}

/** New texts, for this file and for others that change with it. */
export type Changes = Map<Draft, string>;

/** For each file, the text to go back to, and the one that it must have for that. */
type Step = Map<Draft, { to: string; from: string }>;

const longestHistory = 500;

/** It starts the id of a file that is no level. */
export const companionMark = "file-";

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export class Draft {
  readonly record;
  /** It may lag behind the text. See glances.ts. */
  readonly glance = shallowRef<Glance>();
  readonly #past = shallowReactive<Step[]>([]);
  readonly #future = shallowReactive<Step[]>([]);
  #gesture: unknown;
  readonly #text = computed(() => this.record.value.text);
  readonly #path = computed(() => this.record.value.file ?? "");
  readonly #kind = computed(() => identify(this.text).kind);
  readonly #family = computed<Family>(() => ({
    text: this.text,
    path: this.path,
    rulebooks: /extends/i.test(this.text) ? rulebooks.value : [],
  }));
  readonly #inspection = computed(() => inspect(this.family));
  readonly #freshGlance = computed(() => glanceAt(this.family));
  readonly #shown = computed<Shown | undefined>((last) => {
    const { design, whole } = this.inspection;
    return design ? { text: whole ?? this.text, design } : last;
  });

  constructor(
    record: DraftRecord,
    readonly id: string = newId(),
  ) {
    this.record = shallowRef(record);
  }

  get isLevel(): boolean {
    return !this.id.startsWith(companionMark);
  }

  get text(): string {
    return this.#text.value;
  }

  get path(): string {
    return this.#path.value;
  }

  /** In words, such as "rulebook" or "pack". */
  get kind(): string {
    return this.#kind.value;
  }

  get family(): Family {
    return this.#family.value;
  }

  /** This deals games to look for warnings, so it is too slow to ask of every level. */
  get inspection(): Inspection {
    return this.#inspection.value;
  }

  get freshGlance(): Glance {
    return this.#freshGlance.value;
  }

  /** The last text that had a board to show. */
  get shown(): Shown | undefined {
    return this.#shown.value;
  }

  get title(): string {
    return (
      this.freshGlance.name ?? this.shown?.design.keys.name ?? this.record.value.file ?? "Untitled"
    );
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  update(change: Partial<DraftRecord>): void {
    this.record.value = { ...this.record.value, ...change };
  }

  /** Commits in a row with the same `gesture`, such as one stroke, are undone together. */
  commit(text: string, gesture?: unknown): void {
    // Half of a surrogate pair has no UTF-8.
    this.commitAll(new Map([[this, text.replace(/\p{Surrogate}/gu, "\ufffd")]]), gesture);
  }

  /** They are one step of this file's history. */
  commitAll(changes: Changes, gesture?: unknown): void {
    const changed = [...changes].filter(([file, text]) => file.text !== text);
    if (changed.length === 0) return;
    const goesOn = gesture !== undefined && gesture === this.#gesture;
    const step: Step = (goesOn ? this.#past.pop() : undefined) ?? new Map<Draft, never>();
    for (const [file, text] of changed) {
      step.set(file, { to: step.get(file)?.to ?? file.text, from: text });
      file.update({ text });
    }
    this.#past.push(step);
    if (this.#past.length > longestHistory) this.#past.shift();
    this.#future.length = 0;
    this.#gesture = gesture;
  }

  /** @throws Error if the text cannot take the edit. */
  edit(edit: Edit, gesture?: unknown): void {
    this.commitAll(changesFor(this, edit), gesture);
  }

  undo(): void {
    this.#step(this.#past, this.#future);
  }

  redo(): void {
    this.#step(this.#future, this.#past);
  }

  #step(steps: Step[], reverses: Step[]): void {
    const step = steps.pop();
    if (!step) return;
    const reverse: Step = new Map();
    for (const [file, { to, from }] of step) {
      if (file !== this && file.text !== from)
        notify(`${file.path} has changed again since, so it stays as it is.`, { kind: "error" });
      else {
        reverse.set(file, { to: file.text, from: to });
        file.update({ text: to });
      }
    }
    reverses.push(reverse);
    this.#gesture = undefined;
  }
}

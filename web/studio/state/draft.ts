// One level in hand. Its text is the only truth: every control reads it and rewrites it.
import { computed, shallowReactive, shallowRef } from "vue";
import { edited, inspect } from "../engine/calls.ts";
import type { Design, Edit, Inspection } from "../engine/types.ts";

export interface DraftRecord {
  text: string;
  /** The name of the file that it came from. */
  file: string | null;
  /** The pack is sorted by this. */
  order: number;
}

interface Shown {
  text: string;
  design: Design;
}

const longestHistory = 500;

const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export class Draft {
  readonly record;
  readonly #past = shallowReactive<string[]>([]);
  readonly #future = shallowReactive<string[]>([]);
  #gesture: unknown;
  readonly #inspection = computed(() => inspect(this.text));
  readonly #shown = computed<Shown | undefined>((last) => {
    const { design } = this.inspection;
    return design ? { text: this.text, design } : last;
  });
  readonly #text = computed(() => this.record.value.text);

  constructor(
    record: DraftRecord,
    readonly id: string = newId(),
  ) {
    this.record = shallowRef(record);
  }

  get text(): string {
    return this.#text.value;
  }

  get inspection(): Inspection {
    return this.#inspection.value;
  }

  /** The last text that had a board to show. */
  get shown(): Shown | undefined {
    return this.#shown.value;
  }

  get title(): string {
    return this.shown?.design.keys.name ?? this.record.value.file ?? "Untitled";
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
    const whole = text.replace(/\p{Surrogate}/gu, "\ufffd");
    if (whole === this.text) return;
    if (gesture === undefined || gesture !== this.#gesture) this.#past.push(this.text);
    if (this.#past.length > longestHistory) this.#past.shift();
    this.#future.length = 0;
    this.#gesture = gesture;
    this.update({ text: whole });
  }

  /** @throws TercetError if the text cannot take the edit. */
  edit(edit: Edit, gesture?: unknown): void {
    this.commit(edited(this.text, edit), gesture);
  }

  undo(): void {
    this.#step(this.#past, this.#future);
  }

  redo(): void {
    this.#step(this.#future, this.#past);
  }

  #step(from: string[], to: string[]): void {
    const text = from.pop();
    if (text === undefined) return;
    to.push(this.text);
    this.#gesture = undefined;
    this.update({ text });
  }
}

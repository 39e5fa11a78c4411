// Calls the import library. It has an engine of its own, whose memory goes when the import is over.
import type { Engine } from "../../lib/engine.ts";
import type { FileText } from "../engine/types.ts";
import { outcomeOf } from "./plumbing.ts";
import type { Imported, ImportFiles, Mapping, Outcome, Question, Survey, Table } from "./types.ts";

export class Importer {
  readonly #engine: Engine;
  readonly #answers: (Question & Outcome)[] = [];

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  survey(files: ImportFiles): Survey {
    return this.#ask("studio_survey_import", files) as Survey;
  }

  /** `folder` is where the levels will be. */
  levels(files: ImportFiles, mapping: FileText, folder: string): Imported {
    return this.#ask("studio_import", { ...files, mapping, folder }) as Imported;
  }

  /** @throws TercetError if it is not JSON. */
  readMapping(text: string): Mapping {
    return this.#engine.json("studio_read_mapping", text) as Mapping;
  }

  /**
   * Undefined removes the entry, and null leaves the thing out.
   * @throws TercetError if a key of a level cannot take the value.
   */
  withEntry(text: string, table: Table | "", name: string, value: unknown): string {
    return this.#engine.text("studio_set_in_mapping", JSON.stringify({ text, table, name, value }));
  }

  #ask(name: string, request: object): unknown {
    for (;;) {
      const input = JSON.stringify({ ...request, answers: this.#answers });
      const reply = this.#engine.json(name, input) as { questions: Question[] };
      if (reply.questions.length === 0) return reply;
      for (const question of reply.questions)
        this.#answers.push({ ...question, ...outcomeOf(question) });
    }
  }
}

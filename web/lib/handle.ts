// Frees the module's objects without the user's help. Finalizers would not do, since they never run
// during a synchronous loop. Instead, the objects are a cache: the least recently used are freed,
// and one that is wanted again is rebuilt, which is exact because games are deterministic.
import type { Pointer } from "./engine.ts";
import { engine } from "./loader.ts";

const budgetBytes = 32 << 20;
// One call uses a game and a level at most, and neither may go while it runs.
const alwaysKept = 2;

interface Slot {
  pointer: Pointer;
  bytes: number;
}

/** The least recently used comes first. */
const slots = new Set<Slot>();
let usedBytes = 0;

function evict(): void {
  if (usedBytes <= budgetBytes) return;
  // Freeing many at once is quicker, since a Set is slow to start on after its front is deleted.
  for (const slot of slots) {
    if (usedBytes <= budgetBytes * 0.9 || slots.size <= alwaysKept) return;
    engine().exports.tercet_free(slot.pointer);
    slot.pointer = 0;
    usedBytes -= slot.bytes;
    slot.bytes = 0;
    slots.delete(slot);
  }
}

export class Handle {
  readonly #slot: Slot = { pointer: 0, bytes: 0 };

  /** `build` makes the object as it should now be, and `bytes` estimates its size. */
  constructor(
    private readonly build: () => Pointer,
    private readonly bytes: () => number,
  ) {}

  /** The object, good until two other handles have been used. */
  use(): Pointer {
    return this.adopt(this.#slot.pointer || this.build());
  }

  /** Takes over an object that is just what `build` would make. */
  adopt(pointer: Pointer): Pointer {
    const slot = this.#slot;
    const bytes = this.bytes();
    usedBytes += bytes - slot.bytes;
    slot.pointer = pointer;
    slot.bytes = bytes;
    slots.delete(slot);
    slots.add(slot);
    evict();
    return pointer;
  }
}

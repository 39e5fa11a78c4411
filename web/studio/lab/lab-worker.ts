// The page's end of one worker.
import { type Remote, wrap } from "comlink";
import { compiled } from "../engine/calls.ts";
import type { Lab } from "./worker.ts";

/** One core is left to the page, so that painting stays smooth. */
export const workerCount = Math.min(Math.max(navigator.hardwareConcurrency - 1, 1), 8);

export class Stopped extends Error {}

export class LabWorker {
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  readonly #lab = wrap<Lab>(this.#worker);
  #failure: Error | undefined;
  #reject: ((reason: Error) => void) | undefined;

  constructor() {
    this.#worker.onerror = () => {
      this.#fail(new Error("A worker could not start. Check the connection, and reload the page."));
    };
    void this.#lab.start(compiled);
  }

  /** One call at a time. It rejects with `Stopped` if the worker is stopped first. */
  run<Value>(call: (lab: Remote<Lab>) => Promise<Value>): Promise<Value> {
    if (this.#failure) return Promise.reject(this.#failure);
    return new Promise((resolve, reject) => {
      this.#reject = reject;
      call(this.#lab).then(resolve, reject);
    });
  }

  stop(): void {
    this.#worker.terminate();
    this.#fail(new Stopped());
  }

  #fail(reason: Error): void {
    this.#failure = reason;
    this.#reject?.(reason);
  }
}

/** For a long call, on a worker of its own that the signal stops. */
export async function onOwnWorker<Value>(
  signal: AbortSignal,
  call: (lab: Remote<Lab>) => Promise<Value>,
): Promise<Value> {
  const worker = new LabWorker();
  const stop = (): void => {
    worker.stop();
  };
  signal.addEventListener("abort", stop);
  if (signal.aborted) stop();
  try {
    return await worker.run(call);
  } finally {
    signal.removeEventListener("abort", stop);
    stop();
  }
}

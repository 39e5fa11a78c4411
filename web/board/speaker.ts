// Plays the sounds that the engine synthesizes.
import { engine } from "../lib/loader.ts";
import { theme } from "./theme.ts";

export interface Sound {
  kind: number;
  pitch: number;
  volume: number;
}

const sampleRate = 44_100;
/** A shaper takes levels up to 1, so the mix reaches it this many times quieter. */
const headroom = 8;
const quietMsBeforeSleep = 5000;

function floats(name: string, request: object): Float32Array<ArrayBuffer> {
  return new Float32Array(engine().bytes(name, JSON.stringify(request)).buffer);
}

export class Speaker {
  #output: { context: AudioContext; limiter: AudioNode } | undefined;
  readonly #buffers = new Map<string, AudioBuffer>();
  #sleep: ReturnType<typeof setTimeout> | undefined;

  play({ kind, pitch, volume }: Sound): void {
    // Until the page has been touched, browsers allow no sound.
    if (!navigator.userActivation.hasBeenActive) return;
    const { context, limiter } = (this.#output ??= this.#open());
    this.wake();
    const recording = theme.sounds.get(kind);
    const source = new AudioBufferSourceNode(
      context,
      recording
        ? { buffer: recording, playbackRate: 2 ** (pitch / 12) }
        : { buffer: this.#buffer(kind, pitch) },
    );
    source.connect(new GainNode(context, { gain: volume / headroom })).connect(limiter);
    source.start();
  }

  /** Call it on a gesture too: some browsers start the sound at no other time. */
  wake(): void {
    const context = this.#output?.context;
    if (!context) return;
    if (context.state !== "running") context.resume().catch(() => undefined);
    // A running context keeps a processor awake, even in silence.
    clearTimeout(this.#sleep);
    this.#sleep = setTimeout(() => void context.suspend(), quietMsBeforeSleep);
  }

  close(): void {
    clearTimeout(this.#sleep);
    void this.#output?.context.close();
    this.#output = undefined;
  }

  #open(): { context: AudioContext; limiter: AudioNode } {
    const context = new AudioContext();
    const limiter = new WaveShaperNode(context, { curve: floats("play_limiter", { headroom }) });
    limiter.connect(context.destination);
    return { context, limiter };
  }

  #buffer(kind: number, pitch: number): AudioBuffer {
    const key = `${kind} ${pitch}`;
    let buffer = this.#buffers.get(key);
    if (!buffer) {
      const samples = floats("play_samples", { kind, pitch });
      buffer = new AudioBuffer({ length: samples.length, sampleRate });
      buffer.copyToChannel(samples, 0);
      this.#buffers.set(key, buffer);
    }
    return buffer;
  }
}

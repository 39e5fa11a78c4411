// Plays the sounds and the music: the theme's, or else those that the engine synthesizes.
import { Music } from "./music.ts";
import { floats, sampleRate } from "./samples.ts";
import { theme } from "./theme.ts";

export interface Sound {
  kind: number;
  pitch: number;
  volume: number;
}

/** A shaper takes levels up to 1, so the mix reaches it this many times quieter. */
const headroom = 8;
const quietMsBeforeSleep = 5000;

interface Output {
  context: AudioContext;
  limiter: AudioNode;
  music: Music;
}

export class Speaker {
  #output: Output | undefined;
  readonly #buffers = new Map<string, AudioBuffer>();
  #sleep: ReturnType<typeof setTimeout> | undefined;
  #musicIsOn = false;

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

  /** It costs nothing to say the same again. */
  playMusic(wanted: boolean): void {
    const on = wanted && !document.hidden && navigator.userActivation.hasBeenActive;
    if (on === this.#musicIsOn) return;
    this.#musicIsOn = on;
    (this.#output ??= this.#open()).music.play(on);
    this.wake();
  }

  /** Call it on a gesture too: some browsers start the sound at no other time. */
  wake(): void {
    const context = this.#output?.context;
    if (!context) return;
    if (context.state !== "running") context.resume().catch(() => undefined);
    // A running context keeps a processor awake, even in silence.
    clearTimeout(this.#sleep);
    if (!this.#musicIsOn)
      this.#sleep = setTimeout(() => void context.suspend(), quietMsBeforeSleep);
  }

  close(): void {
    clearTimeout(this.#sleep);
    this.#output?.music.play(false);
    void this.#output?.context.close();
    this.#output = undefined;
  }

  #open(): Output {
    const context = new AudioContext();
    const limiter = new WaveShaperNode(context, { curve: floats("play_limiter", { headroom }) });
    limiter.connect(context.destination);
    return { context, limiter, music: new Music(limiter, 1 / headroom) };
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

// Loops the theme's music, or else the tune that the engine synthesizes.
import { engine } from "../lib/loader.ts";
import { floats, sampleRate } from "./samples.ts";
import { theme } from "./theme.ts";

const fadeSeconds = 0.4;

let ownTune: Promise<AudioBuffer> | undefined;

/** Half a second at a time, so that no frame waits for it. */
async function synthesize(): Promise<AudioBuffer> {
  const length = engine().json("play_music_length") as number;
  const buffer = new AudioBuffer({ length, sampleRate });
  for (let start = 0, count = sampleRate / 2; start < length; start += count) {
    await new Promise((resolve) => setTimeout(resolve));
    buffer.copyToChannel(floats("play_music", { start, count }), 0, start);
  }
  return buffer;
}

export class Music {
  readonly #output: AudioNode;
  readonly #volume: number;
  #on = false;
  #playing: { source: AudioBufferSourceNode; fader: GainNode; since: number } | undefined;
  #secondsPlayed = 0;

  constructor(output: AudioNode, volume: number) {
    this.#output = output;
    this.#volume = volume;
  }

  /** It fades, and goes on from where it stopped. */
  play(on: boolean): void {
    this.#on = on;
    if (on) void this.#start();
    else this.#stop();
  }

  async #start(): Promise<void> {
    const buffer = theme.music ?? (await (ownTune ??= synthesize()));
    if (!this.#on || this.#playing) return;
    const { context } = this.#output;
    const since = context.currentTime;
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    const fader = new GainNode(context, { gain: 0 });
    fader.gain.setTargetAtTime(this.#volume, since, fadeSeconds / 4);
    source.connect(fader).connect(this.#output);
    source.start(since, this.#secondsPlayed % buffer.duration);
    this.#playing = { source, fader, since };
  }

  #stop(): void {
    if (!this.#playing) return;
    const { source, fader, since } = this.#playing;
    const now = source.context.currentTime;
    fader.gain.setTargetAtTime(0, now, fadeSeconds / 6);
    source.stop(now + fadeSeconds);
    this.#secondsPlayed += now - since;
    this.#playing = undefined;
  }
}

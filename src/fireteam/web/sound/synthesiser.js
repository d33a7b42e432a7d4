/** Turns recipes into Web Audio nodes, in a live context or an offline one. */

/** @import { Voice } from "./recipes.js" */

/** The share of its gain at which a voice stops. */
const TAIL = 0.01;
/** The limiter rounds off everything up to this level, and holds anything louder at its ceiling. */
const HEADROOM = 4;
const CEILING = 0.95;
/** Square and sawtooth waves are harsh above this many hertz. */
const BRIGHTEST = 2400;

export class Synthesiser {
  #context;
  #input;
  #volume;
  #noise;

  /** @param {BaseAudioContext} context */
  constructor(context) {
    this.#context = context;
    const curve = Float32Array.from(
      { length: 1025 },
      (_, index) => CEILING * Math.tanh(HEADROOM * (index / 512 - 1)),
    );
    this.#input = new GainNode(context, { gain: 1 / HEADROOM });
    this.#volume = new GainNode(context);
    this.#input
      .connect(new WaveShaperNode(context, { curve }))
      .connect(this.#volume)
      .connect(context.destination);
    const { sampleRate } = context;
    this.#noise = context.createBuffer(1, sampleRate, sampleRate);
    this.#noise.getChannelData(0).forEach((_, index, samples) => {
      samples[index] = 2 * Math.random() - 1;
    });
  }

  /** @param {number} volume From 0 to 1. It is squared, since the ear hears ratios. */
  setVolume(volume) {
    this.#volume.gain.value = volume ** 2;
  }

  /**
   * @param {Voice[]} recipe
   * @param {number} [pitch] Multiplies every pitch in the recipe.
   */
  play(recipe, pitch = 1) {
    const now = this.#context.currentTime + 0.01;
    for (const { wave, from, to, length, gain, at = 0, attack = 0.003 } of recipe) {
      const start = now + at;
      const end = start + length;
      const { source, output, frequency } = wave === "noise" ? this.#noiseBand() : this.#tone(wave);
      frequency.setValueAtTime(from * pitch, start).exponentialRampToValueAtTime(to * pitch, end);
      const envelope = new GainNode(this.#context, { gain: 0 });
      envelope.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(gain, start + attack)
        .exponentialRampToValueAtTime(gain * TAIL, end)
        .linearRampToValueAtTime(0, end + 0.01);
      output.connect(envelope).connect(this.#input);
      source.onended = () => envelope.disconnect();
      if (source instanceof AudioBufferSourceNode) source.start(start, Math.random());
      else source.start(start);
      source.stop(end + 0.01);
    }
  }

  #noiseBand() {
    const source = new AudioBufferSourceNode(this.#context, { buffer: this.#noise, loop: true });
    const band = new BiquadFilterNode(this.#context, { type: "bandpass", Q: 0.9 });
    return { source, output: source.connect(band), frequency: band.frequency };
  }

  /** @param {OscillatorType} type */
  #tone(type) {
    const source = new OscillatorNode(this.#context, { type });
    const isHarsh = type === "square" || type === "sawtooth";
    const output = isHarsh
      ? source.connect(new BiquadFilterNode(this.#context, { frequency: BRIGHTEST }))
      : source;
    return { source, output, frequency: source.frequency };
  }
}

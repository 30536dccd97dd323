// Synthesised sound. The context sleeps between sounds, so an idle page uses no CPU.

const SLEEP_AFTER_MS = 4000;
/** Opening the audio device stalls the page for several frames, so what is due is drawn first. */
const OPEN_AFTER_MS = 80;
/** Semitones of a major pentatonic scale: a chain of discards climbs it. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
const BASE_HZ = 523.25;
const RUN_BEAT_SECONDS = 0.07;

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBuffer | undefined} */
let noise;
/** @type {Promise<void> | undefined} */
let opening;
let enabled = false;
let touched = false;
let sleepTimer = 0;

/** @param {boolean} on */
export function enableSound(on) {
  enabled = on;
}

function keepAwake() {
  context?.resume().catch(() => {});
  clearTimeout(sleepTimer);
  sleepTimer = window.setTimeout(() => context?.suspend().catch(() => {}), SLEEP_AFTER_MS);
}

function openDevice() {
  // "ambient" mixes with the player's own music, where the default would stop it.
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = "ambient";
  context = new AudioContext();
  noise = context.createBuffer(1, context.sampleRate / 5, context.sampleRate);
  const samples = noise.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
  if (touched) keepAwake();
  else context.suspend().catch(() => {});
}

/** Open the device ahead of the first tap, which then neither stalls nor sounds late. */
export function prepareSound() {
  if (!enabled || !("AudioContext" in window)) return;
  opening ??= new Promise((go) => setTimeout(go, OPEN_AFTER_MS)).then(openDevice);
}

/** Call this during a tap or key press: browsers allow sound only after one. */
export function wakeSound() {
  touched = true;
  if (!context) prepareSound();
  else if (enabled) keepAwake();
}

/**
 * @param {(audio: AudioContext) => [AudioScheduledSourceNode, AudioNode]} build source and output
 * @param {number} volume @param {number} seconds @param {number} [delay]
 */
function play(build, volume, seconds, delay = 0) {
  if (!enabled || !touched || document.hidden) return;
  if (!context) {
    void opening?.then(() => play(build, volume, seconds, delay));
    return;
  }
  keepAwake();
  const start = context.currentTime + delay;
  const [source, output] = build(context);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.008);
  envelope.gain.exponentialRampToValueAtTime(0.0005, start + seconds);
  output.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(start + seconds);
}

/** @param {number} semitones @param {number} volume @param {number} seconds @param {number} [delay] */
function tone(semitones, volume, seconds, delay) {
  const frequency = BASE_HZ * 2 ** (semitones / 12);
  const build = (/** @type {AudioContext} */ audio) => {
    const source = new OscillatorNode(audio, { type: "triangle", frequency });
    return /** @type {[OscillatorNode, AudioNode]} */ ([source, source]);
  };
  play(build, volume, seconds, delay);
}

/** @param {number[]} notes @param {number} volume @param {number} beat in seconds @param {number} [delay] */
function tune(notes, volume, beat, delay = 0) {
  for (const [index, note] of notes.entries()) tone(note, volume, 0.45, delay + index * beat);
}

/** @param {number} frequency @param {number} [delay] */
function swish(frequency, delay) {
  const build = (/** @type {AudioContext} */ audio) => {
    const source = new AudioBufferSourceNode(audio, { buffer: noise });
    const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 0.8 });
    return /** @type {[AudioBufferSourceNode, AudioNode]} */ ([source, source.connect(filter)]);
  };
  play(build, 0.22, 0.09, delay);
}

export const sounds = {
  deal: () => swish(2600),
  move: () => swish(1300),
  /** @param {number} place how many discards came before it in the chain @param {number} [beats] to wait */
  discard: (place, beats = 0) =>
    tone(SCALE[Math.min(place, SCALE.length - 1)] ?? 0, 0.11, 0.22, beats * RUN_BEAT_SECONDS),
  refuse: () => tone(-19, 0.14, 0.16),
  lose: () => tune([-5, -8], 0.08, 0.18),
  ask: () => tune([7, 14], 0.09, 0.14),
  /** @param {number} rows @param {number} beat in seconds */
  turnUp(rows, beat) {
    for (let row = 0; row < rows; row++) swish(2600, row * beat);
    tune(SCALE.slice(2, 2 + rows), 0.08, beat, beat);
  },
  /** @param {number} times each further time is higher */
  win(times) {
    for (const [order, key] of [0, 5, 7].slice(0, times).entries()) {
      const notes = [0, 4, 7, 12, 7, 12, 16].map((note) => note + key);
      tune(notes, 0.12, 0.11, order * 0.88);
    }
  },
};

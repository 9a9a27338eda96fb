import { session } from '../bridge/session.svelte';
import type { Position } from '../bridge/types';
export type Sound = 'move' | 'capture' | 'check' | 'end';

/** A decaying tone. Times are in seconds. */
interface Tone {
  at: number;
  hertz: number;
  length: number;
  gain: number;
}

/** Wood on wood: a low body under two brief, unrelated overtones. */
const knock = (at: number, hertz: number): Tone[] => [
  { at, hertz, length: 0.11, gain: 0.4 },
  { at, hertz: hertz * 2.7, length: 0.05, gain: 0.22 },
  { at, hertz: hertz * 6.1, length: 0.02, gain: 0.12 },
];

const chime = (at: number, hertz: number, length: number): Tone => ({ at, hertz, length, gain: 0.16 });

const TONES: Record<Sound, Tone[]> = {
  move: knock(0, 210),
  capture: [...knock(0, 330), ...knock(0.055, 180)],
  check: [...knock(0, 210), chime(0.03, 880, 0.3), chime(0.12, 1175, 0.35)],
  end: [...knock(0, 210), chime(0.1, 523, 0.6), chime(0.22, 659, 0.6), chime(0.34, 784, 0.9)],
};

/** Opening the audio device blocks the page, so the first sound waits for the piece to finish sliding. */
const FIRST_SOUND_DELAY = 200;
/** An open device costs CPU even in silence. */
const IDLE_MILLIS = 2000;

let context: AudioContext | undefined;
let unavailable = false;
let idleTimer: ReturnType<typeof setTimeout>;

function ring(audio: AudioContext, { at, hertz, length, gain }: Tone): void {
  const start = audio.currentTime + at;
  const oscillator = new OscillatorNode(audio, { frequency: hertz });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(gain, start + 0.002);
  volume.gain.exponentialRampToValueAtTime(0.001, start + length);
  oscillator.connect(volume).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(start + length);
}

/** Plays a sound. Where there is no audio, it gives up for good and says nothing. */
export async function playSound(sound: Sound): Promise<void> {
  if (!session.settings.sounds) return;
  if (unavailable) return;
  try {
    if (!context) await new Promise((resolve) => setTimeout(resolve, FIRST_SOUND_DELAY));
    const audio = (context ??= new AudioContext());
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => audio.suspend().catch(() => undefined), IDLE_MILLIS);
    await audio.resume();
    for (const tone of TONES[sound]) ring(audio, tone);
  } catch {
    unavailable = true;
  }
}

export function soundLastMove({ last }: Position): void {
  playSound(last?.captured ? 'capture' : 'move');
}

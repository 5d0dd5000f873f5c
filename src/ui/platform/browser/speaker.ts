import type { Speaker } from '../platform.ts';

/** Browsers allow neither sound nor vibration before the first touch. */
const isAllowed = (): boolean => navigator.userActivation?.hasBeenActive !== false;

export function openSpeaker(): Speaker {
  let audio: AudioContext | undefined;
  return {
    play({ kind, hertz, delay, seconds }) {
      if (!isAllowed()) return;
      audio ??= new AudioContext();
      // iOS interrupts the context at every screen lock, and it stays silent until it is resumed.
      if (audio.state !== 'running') audio.resume().catch(() => {});
      const start = audio.currentTime + delay;
      const holds = kind === 'tone';
      const type = holds ? 'square' : 'triangle';
      const oscillator = new OscillatorNode(audio, { type, frequency: hertz });
      const volume = new GainNode(audio, { gain: holds ? 0.04 : 0.12 });
      if (!holds) volume.gain.setTargetAtTime(0, start, seconds / 4);
      oscillator.connect(volume).connect(audio.destination);
      oscillator.start(start);
      oscillator.stop(start + seconds);
    },
    silence() {
      void audio?.close();
      audio = undefined;
    },
    vibrate(pattern) {
      if (isAllowed()) navigator.vibrate?.([...pattern]);
    },
  };
}

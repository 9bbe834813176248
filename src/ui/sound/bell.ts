/** A small struck gong: its overtones are not harmonics, and the higher ones die first. */
const PARTIALS = [
  { hertz: 1320, gain: 0.12, seconds: 0.9 },
  { hertz: 3640, gain: 0.04, seconds: 0.35 },
];

export function strikeBell(audio: AudioContext): void {
  const now = audio.currentTime;
  for (const { hertz, gain, seconds } of PARTIALS) {
    const tone = new OscillatorNode(audio, { frequency: hertz });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(gain, now).exponentialRampToValueAtTime(0.0001, now + seconds);
    tone.connect(fade).connect(audio.destination);
    tone.start(now);
    tone.stop(now + seconds);
  }
}

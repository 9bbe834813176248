/** A small struck gong: its overtones are not harmonics, and the higher ones die first. */
const PARTIALS = [
  { hertz: 1320, gain: 0.12, seconds: 0.9 },
  { hertz: 3640, gain: 0.04, seconds: 0.35 },
];
/** A teletype took ten characters a second, so its hammer could strike no faster. */
const SECONDS_BETWEEN_STRIKES = 0.1;

let audio: AudioContext | undefined;
let lastStrike = Number.NEGATIVE_INFINITY;

export function ringBell(): void {
  audio ??= new AudioContext();
  // Browsers hold sound back until a gesture. The clock stands still meanwhile, so strikes do not pile up.
  void audio.resume();
  const now = audio.currentTime;
  if (now - lastStrike < SECONDS_BETWEEN_STRIKES) return;
  lastStrike = now;

  for (const { hertz, gain, seconds } of PARTIALS) {
    const tone = new OscillatorNode(audio, { frequency: hertz });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(gain, now).exponentialRampToValueAtTime(0.0001, now + seconds);
    tone.connect(fade).connect(audio.destination);
    tone.onended = restIfSilent;
    tone.start(now);
    tone.stop(now + seconds);
  }
}

/** A running audio context costs CPU even when it has nothing to play. */
function restIfSilent(): void {
  const ringing = Math.max(...PARTIALS.map(({ seconds }) => seconds));
  if (audio && audio.currentTime - lastStrike > ringing - SECONDS_BETWEEN_STRIKES / 2) void audio.suspend();
}

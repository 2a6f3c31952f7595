// Plays the engine's samples, which it mixes a little ahead of the speaker.

const SECONDS_AHEAD = 0.08;

/** @type {AudioContext | undefined} */
let audio;
let queuedUntil = 0;
let isSoundOn = recall("sound") !== "off";

/** A browser allows sound only once the player has pressed something. */
function wakeAudio() {
  if (isSoundOn && (audio ??= new AudioContext()).state !== "running") void audio.resume();
}

/** @param {boolean} isOn */
function setSound(isOn) {
  isSoundOn = isOn;
  element("sound").setAttribute("aria-pressed", String(isOn));
}

/** How many samples are wanted now, and how many make a second. */
function soundWanted() {
  if (!isSoundOn || audio?.state !== "running") return null;
  const missing = SECONDS_AHEAD - Math.max(0, queuedUntil - audio.currentTime);
  return [Math.max(0, Math.round(missing * audio.sampleRate)), Math.round(audio.sampleRate)];
}

/** @param {Float32Array<ArrayBuffer>} samples */
function playSamples(samples) {
  if (!audio || samples.length === 0) return;
  const buffer = audio.createBuffer(1, samples.length, audio.sampleRate);
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  // On a whole sample, so that the pieces join with no click.
  const start = Math.max(queuedUntil, Math.ceil((audio.currentTime + 0.01) * audio.sampleRate) / audio.sampleRate);
  source.start(start);
  queuedUntil = start + buffer.duration;
}

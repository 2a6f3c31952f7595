//! The sounds that are playing, and their sum.

use super::Cue;

/// Pitches and levels are worked out once for so many samples.
const BLOCK: usize = 32;
/// Every level follows its target with this lag, in seconds, and so nothing can click.
const LAG: f32 = 0.002;
const INAUDIBLE: f32 = 1e-4;
/// A sum above this is bent so that it never reaches 1.
const KNEE: f32 = 0.7;

#[derive(Debug)]
pub struct Mixer {
    playing: Vec<Playing>,
    gain: f32,
    wanted_gain: f32,
}

#[derive(Debug)]
struct Playing {
    cue: Cue,
    /// In seconds. It is negative while the sound waits.
    time: f32,
    is_background: bool,
    is_ending: bool,
    oscillators: Vec<Oscillator>,
}

#[derive(Debug, Clone, Copy, Default)]
struct Oscillator {
    phase: f32,
    step: f32,
    level: f32,
}

impl Default for Mixer {
    fn default() -> Self {
        Self { playing: Vec::new(), gain: 1.0, wanted_gain: 1.0 }
    }
}

impl Mixer {
    /// The whole of `cue` alone, at full volume and `rate` samples a second.
    pub fn render(cue: Cue, rate: u32) -> Vec<f32> {
        let (mut mixer, mut samples, mut block) = (Self::default(), Vec::new(), [0.0; BLOCK]);
        mixer.play(cue);
        while !mixer.is_silent() {
            mixer.fill(&mut block, rate);
            samples.extend(block);
        }
        samples
    }

    /// Squaring makes even steps sound about even.
    pub fn set_volume(&mut self, percent: u8) {
        self.wanted_gain = (f32::from(percent.min(100)) / 100.0).powi(2);
        if self.is_silent() {
            self.gain = self.wanted_gain;
        }
    }

    /// Starts `cue`, in place of the same sound if that is still playing.
    pub fn play(&mut self, cue: Cue) {
        self.end(|playing| std::ptr::eq(playing.cue.sound, cue.sound));
        let ahead = self.playing.iter().filter(|it| cue.sound.waits && !it.is_background && !it.is_ending);
        let wait = ahead.map(|playing| playing.cue.sound.seconds - playing.time).fold(0.0, f32::max);
        self.playing.push(Playing { time: -wait, ..Playing::new(cue) });
    }

    /// Has `cue` go round and round, in place of the one that did. Raising it also makes it faster.
    pub fn set_background(&mut self, cue: Option<Cue>) {
        let is_wanted = |playing: &Playing| cue.is_some_and(|cue| std::ptr::eq(cue.sound, playing.cue.sound));
        self.end(|playing| playing.is_background && !is_wanted(playing));
        let Some(cue) = cue else { return };
        match self.playing.iter_mut().find(|playing| playing.is_background && !playing.is_ending) {
            Some(playing) => playing.cue = cue,
            None => self.playing.push(Playing { is_background: true, ..Playing::new(cue) }),
        }
    }

    /// Ends every sound, within a few milliseconds.
    pub fn hush(&mut self) {
        self.end(|_| true);
    }

    pub fn is_silent(&self) -> bool {
        self.playing.is_empty()
    }

    /// Overwrites `samples` with what comes next, between -1 and 1.
    pub fn fill(&mut self, samples: &mut [f32], rate: u32) {
        samples.fill(0.0);
        for block in samples.chunks_mut(BLOCK) {
            self.playing.iter_mut().for_each(|playing| playing.add_to(block, rate as f32));
        }
        let share = 1.0 / (LAG * rate as f32);
        for sample in samples {
            self.gain += (self.wanted_gain - self.gain) * share;
            *sample = limit(*sample) * self.gain;
        }
        self.playing.retain(Playing::is_alive);
    }

    fn end(&mut self, is_meant: impl Fn(&Playing) -> bool) {
        self.playing.iter_mut().for_each(|playing| playing.is_ending |= is_meant(playing));
        self.playing.retain(Playing::is_alive);
    }
}

impl Playing {
    fn new(cue: Cue) -> Self {
        let oscillators = vec![Oscillator::default(); cue.sound.voices.len()];
        Self { cue, time: 0.0, is_background: false, is_ending: false, oscillators }
    }

    fn is_alive(&self) -> bool {
        !self.is_ending || self.oscillators.iter().any(|oscillator| oscillator.level > INAUDIBLE)
    }

    fn add_to(&mut self, block: &mut [f32], rate: f32) {
        let (sound, semitones) = (self.cue.sound, f32::from(self.cue.semitones));
        let seconds = block.len() as f32 / rate;
        let share = 1.0 - (-seconds / LAG).exp();
        for (voice, oscillator) in sound.voices.iter().zip(&mut self.oscillators) {
            let mut target = 0.0;
            if let Some((pitch, level)) = voice.at(self.time).filter(|_| !self.is_ending) {
                let hertz = 440.0 * ((pitch + semitones) / 12.0).exp2();
                (oscillator.step, target) = (hertz * voice.wave.turns_a_cycle() / rate, level);
            }
            if target.max(oscillator.level) <= INAUDIBLE {
                continue;
            }
            let (table, slope) =
                (voice.wave.table(), (target - oscillator.level) * share / block.len() as f32);
            for sample in block.iter_mut() {
                *sample += table.at(oscillator.phase) * oscillator.level;
                oscillator.level += slope;
                oscillator.phase += oscillator.step;
            }
            oscillator.phase = oscillator.phase.fract();
        }
        if self.is_background {
            self.time = (self.time + seconds * (semitones / 18.0).exp2()) % sound.seconds;
        } else {
            self.time += seconds;
            self.is_ending |= self.time >= sound.seconds;
        }
    }
}

fn limit(sample: f32) -> f32 {
    let over = sample.abs() - KNEE;
    if over <= 0.0 { sample } else { (KNEE + over / (1.0 + over / (1.0 - KNEE))).copysign(sample) }
}

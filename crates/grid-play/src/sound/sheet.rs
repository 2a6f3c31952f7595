//! Sounds, read from a TOML sheet of notes. `docs/contributing/sounds.md` describes the sheet.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use serde::Deserialize;

use super::Cue;
use super::wave::Wave;

/// The silence that parts a note from the next, in seconds.
const GAP: f32 = 0.012;
const ECHO_LEVEL: f32 = 0.28;

pub struct Sheet(&'static [Sound]);

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenSound {
    beat: f32,
    voices: Vec<WrittenVoice>,
    #[serde(default)]
    bell: bool,
    #[serde(default)]
    waits: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenVoice {
    wave: Wave,
    level: f32,
    notes: String,
    beats: Option<f32>,
    repeat: Option<usize>,
    decay: Option<f32>,
    fade: Option<f32>,
    echo: Option<f32>,
    #[serde(default)]
    vibrato: [f32; 2],
    #[serde(default)]
    legato: bool,
}

#[derive(Debug)]
pub struct Sound {
    pub name: &'static str,
    /// Whether it is worth the terminal's bell.
    pub is_major: bool,
    /// Whether it starts only when those before it have ended.
    pub(super) waits: bool,
    pub(super) seconds: f32,
    pub(super) voices: Vec<Voice>,
}

/// Times are in seconds, and pitches in semitones above A4.
#[derive(Debug, Clone)]
pub(super) struct Voice {
    pub(super) wave: Wave,
    level: f32,
    delay: f32,
    decay: f32,
    fade: f32,
    gap: f32,
    vibrato: [f32; 2],
    notes: Vec<Note>,
}

#[derive(Debug, Clone, Copy)]
struct Note {
    start: f32,
    end: f32,
    from: f32,
    to: f32,
}

impl Sheet {
    /// Reads a sheet that is part of the program, and keeps it for good.
    ///
    /// # Panics
    /// If it is malformed, which the game's own tests then show.
    pub fn parse(text: &str) -> Self {
        let written: BTreeMap<String, WrittenSound> =
            toml::from_str(text).unwrap_or_else(|error| panic!("the sound sheet is malformed: {error}"));
        Self(Vec::leak(written.into_iter().map(|(name, sound)| Sound::new(name.leak(), &sound)).collect()))
    }

    pub fn cue(&self, name: &str) -> Cue {
        let sound = self.0.iter().find(|sound| sound.name == name);
        Cue { sound: sound.unwrap_or_else(|| panic!("the sound sheet has no `{name}`")), semitones: 0 }
    }
}

impl Sound {
    fn new(name: &'static str, written: &WrittenSound) -> Self {
        let mut voices = Vec::new();
        for part in &written.voices {
            let voice = Voice::new(part, written.beat / 1000.0)
                .unwrap_or_else(|word| panic!("the sound `{name}` has `{word}`, which is no note"));
            let level = voice.level * ECHO_LEVEL;
            voices.extend(part.echo.map(|ms| Voice { delay: ms / 1000.0, level, ..voice.clone() }));
            voices.push(voice);
        }
        let ends = voices.iter().filter_map(|voice| Some(voice.delay + voice.notes.last()?.end));
        let seconds = ends.fold(0.0, f32::max);
        Self { name, is_major: written.bell, waits: written.waits, seconds, voices }
    }
}

impl Voice {
    /// Fails with the word that is neither a note nor a rest.
    fn new(written: &WrittenVoice, beat: f32) -> Result<Self, &str> {
        let (mut notes, mut start) = (Vec::new(), 0.0);
        let words = written.notes.split_whitespace().filter(|&word| word != "|");
        for word in std::iter::repeat_n(words, written.repeat.unwrap_or(1)).flatten() {
            let (pitches, beats) = match word.split_once(':') {
                Some((pitches, beats)) => (pitches, beats.parse().or(Err(word))?),
                None => (word, written.beats.unwrap_or(1.0)),
            };
            let end = start + beats * beat;
            if pitches != "-" {
                let (from, to) = pitches.split_once('>').unwrap_or((pitches, pitches));
                notes.push(Note { start, end, from: pitch(from).ok_or(word)?, to: pitch(to).ok_or(word)? });
            }
            start = end;
        }
        let seconds = |ms: Option<f32>| ms.map_or(f32::INFINITY, |ms| ms / 1000.0);
        Ok(Self {
            wave: written.wave,
            level: written.level / 100.0,
            delay: 0.0,
            decay: seconds(written.decay),
            fade: seconds(written.fade),
            gap: if written.legato { 0.0 } else { GAP },
            vibrato: written.vibrato,
            notes,
        })
    }

    /// Its pitch and its level at `time`, unless it rests.
    pub(super) fn at(&self, time: f32) -> Option<(f32, f32)> {
        let time = time - self.delay;
        let note = self.notes.get(self.notes.partition_point(|note| note.end <= time))?;
        let (age, [hertz, depth]) = (time - note.start, self.vibrato);
        (age >= 0.0 && time < note.end - self.gap).then(|| {
            let glide = (note.to - note.from) * age / (note.end - note.start);
            let level = self.level * (-age / self.decay - time / self.fade).exp();
            (note.from + glide + depth * (TAU * hertz * time).sin(), level)
        })
    }
}

/// The semitones from A4 up to a note such as `C5`, `F#3` or `Bb4`.
fn pitch(name: &str) -> Option<f32> {
    let (letter, rest) = name.split_at_checked(1)?;
    let step = "C_D_EF_G_A_B".find(letter).filter(|_| letter != "_")?;
    let (shift, octave) = match rest.split_at_checked(1)? {
        ("#", octave) => (1.0, octave),
        ("b", octave) => (-1.0, octave),
        _ => (0.0, rest),
    };
    Some(step as f32 + shift - 9.0 + 12.0 * (f32::from(octave.parse::<u8>().ok()?) - 4.0))
}

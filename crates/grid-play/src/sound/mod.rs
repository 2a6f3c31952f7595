//! A small synthesiser: [`Cue`]s go into a [`Mixer`], and samples come out.

mod mixer;
mod sheet;
#[cfg(test)]
mod tests;
mod wave;

pub use mixer::Mixer;
pub use sheet::{Sheet, Sound};

/// A sound to be played.
#[derive(Debug, Clone, Copy)]
pub struct Cue {
    pub sound: &'static Sound,
    /// How far above its written pitch.
    pub semitones: i8,
}

impl Cue {
    pub const fn raised(self, semitones: i8) -> Self {
        Self { semitones, ..self }
    }

    /// Raised by `steps` along the major pentatonic scale, on which no two notes clash.
    pub const fn up_the_scale(self, steps: u32) -> Self {
        self.raised([0, 2, 4, 7, 9][steps as usize % 5] + 12 * (steps / 5 % 2) as i8)
    }
}

/// Declares `SOUNDS`, with a field for each name in a sheet, and a test that each is fit to be heard.
#[macro_export]
macro_rules! sounds {
    ($text:expr; $($name:ident),+ $(,)?) => {
        pub struct Sounds {
            $(pub $name: $crate::sound::Cue,)+
        }

        pub static SOUNDS: std::sync::LazyLock<Sounds> = std::sync::LazyLock::new(|| {
            let sheet = $crate::sound::Sheet::parse($text);
            Sounds { $($name: sheet.cue(stringify!($name)),)+ }
        });

        /// With `SOUNDS_TO` set to a folder, it also writes each there, as 32-bit floats at 48 kHz.
        #[test]
        fn every_sound_is_audible_and_modest_and_has_no_click() {
            for cue in [$(SOUNDS.$name),+] {
                let samples = $crate::sound::Mixer::render(cue, 48_000);
                let peak = |part: &[f32]| part.iter().fold(0.0, |peak, it| it.abs().max(peak));
                let (name, last) = (cue.sound.name, samples.len() - 8);
                assert!((0.03..0.7).contains(&peak(&samples)), "{name} peaks at {}", peak(&samples));
                assert!(peak(&samples[..4]) < 0.02 && peak(&samples[last..]) < 0.001, "{name} clicks");
                if let Some(folder) = std::env::var_os("SOUNDS_TO") {
                    let file = format!("{}-{name}.f32", env!("CARGO_CRATE_NAME"));
                    let bytes: Vec<u8> = samples.iter().flat_map(|it| it.to_le_bytes()).collect();
                    std::fs::write(std::path::Path::new(&folder).join(file), bytes).unwrap();
                }
            }
        }
    };
}

sounds! {
    include_str!("sounds.toml");
    count, go, undo, sample
}

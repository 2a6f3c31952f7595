use super::*;

const RATE: u32 = 48_000;

fn sine(notes: &str, more: &str) -> Cue {
    let voice = format!("{{ wave = 'sine', level = 50, legato = true, notes = '{notes}' }}");
    Sheet::parse(&format!("[it]\nbeat = 1000\n{more}\nvoices = [{voice}]")).cue("it")
}

fn next(mixer: &mut Mixer, seconds: f32) -> Vec<f32> {
    let mut samples = vec![0.0; (seconds * RATE as f32) as usize];
    mixer.fill(&mut samples, RATE);
    samples
}

#[track_caller]
fn assert_cycles(samples: &[f32], expected: usize) {
    let cycles = samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
    assert!(cycles.abs_diff(expected) <= 2, "{cycles} cycles, not {expected}");
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn notes_have_their_concert_pitch_and_their_length_at_any_rate() {
    for rate in [44_100, 48_000] {
        let samples = Mixer::render(sine("A4 C4 | F#5:0.5 F#4:0.5 Bb3 A3>A4", ""), rate);
        let seconds: Vec<&[f32]> = samples.chunks(rate as usize).collect();
        // An octave's glide from 220 Hz has 220 / ln 2 cycles.
        for (second, cycles) in seconds.iter().zip([440, 262, 370 + 185, 233, 317]) {
            assert_cycles(second, cycles);
        }
        assert!(seconds.len() == 6 && seconds[5].len() < rate as usize / 40);
    }
    let late = Mixer::render(sine("- A4", "").raised(12), RATE);
    assert_eq!(peak(&late[..47_900]), 0.0);
    assert_cycles(&late[48_000..96_000], 880);
}

#[test]
fn starting_again_changing_the_background_and_hushing_make_no_click() {
    let (low, other, mut mixer, mut samples) = (sine("A2", ""), sine("A2", ""), Mixer::default(), vec![0.0]);
    for turn in 0..60 {
        match turn % 4 {
            0 | 1 => mixer.play(low),
            2 => mixer.set_background(Some(other)),
            _ => mixer.hush(),
        }
        samples.extend(next(&mut mixer, 0.0313));
    }
    // Two such sines move by 0.0144 a sample. Cutting one off would jump by up to 0.5.
    assert!(samples.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.02));
    assert!(mixer.is_silent() && peak(&samples) > 0.4);
}

#[test]
fn a_background_goes_round_until_it_is_ended() {
    let (cue, mut mixer) = (sine("A4:0.1", ""), Mixer::default());
    mixer.set_background(Some(cue));
    assert_cycles(&next(&mut mixer, 1.0), 440);
    mixer.set_background(Some(cue.raised(12)));
    assert_cycles(&next(&mut mixer, 1.0), 880);
    mixer.set_background(None);
    next(&mut mixer, 0.03);
    assert!(mixer.is_silent());
}

#[test]
fn a_sound_that_waits_follows_the_others() {
    let mut mixer = Mixer::default();
    mixer.play(sine("A4", ""));
    mixer.play(sine("A5", "waits = true"));
    assert_cycles(&next(&mut mixer, 1.0), 440);
    assert_cycles(&next(&mut mixer, 1.0), 880);
}

#[test]
fn many_sounds_at_once_never_clip_and_half_the_volume_is_a_quarter_of_the_level() {
    let mut mixer = Mixer::default();
    (0..20).for_each(|_| mixer.play(sine("A4", "")));
    assert!((0.9..1.0).contains(&peak(&next(&mut mixer, 0.1))));
    mixer = Mixer::default();
    mixer.set_volume(50);
    mixer.play(sine("A4", ""));
    assert!((peak(&next(&mut mixer, 0.1)) - 0.125).abs() < 0.001);
}

#[test]
fn cues_that_nobody_hears_do_not_pile_up() {
    let (cue, mut mixer) = (sine("A4", ""), Mixer::default());
    (0..1000).for_each(|_| mixer.play(cue));
    assert!((peak(&next(&mut mixer, 0.1)) - 0.5).abs() < 0.001);
}

#[test]
#[should_panic(expected = "the sound `it` has `H4`, which is no note")]
fn a_wrong_note_is_named() {
    sine("A4 H4", "");
}

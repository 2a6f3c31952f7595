//! Playing through the system's own sound on Windows and macOS.

use std::error::Error;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::feed::Feed;

/// Only when this much silence has followed a sound has all of it been heard.
const TAIL: Duration = Duration::from_millis(80);

pub(super) fn run(feed: &Arc<Feed>) -> Result<(), Box<dyn Error>> {
    let device = cpal::default_host().default_output_device().ok_or("there is no speaker")?;
    let config = device.default_output_config()?.config();
    let (rate, channels) = (config.sample_rate.0, usize::from(config.channels.max(1)));
    let tail = (TAIL.as_secs_f32() * rate as f32) as usize;
    let (quiet, news) = mpsc::channel();
    let (failure, theirs) = (quiet.clone(), Arc::clone(feed));
    let (mut samples, mut silence) = (Vec::new(), 0);
    let fill = move |output: &mut [f32], _: &cpal::OutputCallbackInfo| {
        samples.resize(output.len() / channels, 0.0);
        silence = if theirs.fill(&mut samples, rate) { 0 } else { silence + samples.len() };
        output.chunks_mut(channels).zip(&samples).for_each(|(frame, &sample)| frame.fill(sample));
        if silence >= tail {
            silence = 0;
            let _ = quiet.send(Ok(()));
        }
    };
    let stream =
        device.build_output_stream(&config, fill, move |error| drop(failure.send(Err(error))), None)?;
    loop {
        stream.play()?;
        news.recv()??;
        stream.pause()?;
        feed.wait_for_sound();
    }
}

//! Windows and macOS, through `cpal`.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use blitpunk_core::audio::Mixer;

pub(super) struct Stream {
    _playing: cpal::Stream,
}

impl Stream {
    pub(super) fn open(mixer: Mixer) -> Result<Stream, String> {
        let device = cpal::default_host().default_output_device().ok_or("there is no sound device")?;
        Stream::on(&device, mixer).map_err(|error| error.to_string())
    }

    /// Both systems mix in `f32`, so they take it whatever the hardware is.
    fn on(device: &cpal::Device, mixer: Mixer) -> Result<Stream, cpal::Error> {
        let config = device.default_output_config()?.config();
        let (rate, channels) = (config.sample_rate, usize::from(config.channels).max(1));
        let mut stereo = Vec::new();
        let fill = move |output: &mut [f32], _: &cpal::OutputCallbackInfo| {
            stereo.resize(output.len() / channels, [0.0; 2]);
            mixer.render(rate, &mut stereo);
            output.fill(0.0);
            for (frame, &[left, right]) in output.chunks_exact_mut(channels).zip(&stereo) {
                match frame {
                    [mono] => *mono = (left + right) / 2.0,
                    _ => frame[..2].copy_from_slice(&[left, right]),
                }
            }
        };
        let mut warned = false;
        let on_error = move |error: cpal::Error| {
            if error.kind() == cpal::ErrorKind::DeviceNotAvailable && !std::mem::replace(&mut warned, true) {
                super::warn(error);
            }
        };
        let playing = device.build_output_stream(config, fill, on_error, None)?;
        playing.play()?;
        Ok(Stream { _playing: playing })
    }
}

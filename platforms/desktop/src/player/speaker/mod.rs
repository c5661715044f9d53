//! The sound device. It is opened for the first sound, on a thread of its own. Without one there is silence.

#[cfg(not(any(windows, target_os = "macos")))]
#[allow(unsafe_code)]
mod alsa;

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use kvm_midp::{Mixer, Order, Speaker};

use crate::decoders::contain;

/// The samples that are made at a time, which last 12 ms.
const PERIOD: usize = 512;

#[derive(Default)]
pub struct Loudspeaker(Option<Sender<Order>>);

impl Speaker for Loudspeaker {
    fn send(&mut self, order: Order) {
        let mut receiver = None;
        let orders = self.0.get_or_insert_with(|| {
            let (sender, made) = mpsc::channel();
            receiver = Some(made);
            sender
        });
        // The thread has ended if there is no device.
        _ = orders.send(order);
        if let Some(receiver) = receiver {
            _ = thread::Builder::new().name("sound".into()).spawn(|| play(receiver));
        }
    }
}

fn play(orders: Receiver<Order>) {
    let mut mixer = Mixer::default();
    let fill = move |samples: &mut [f32]| {
        orders.try_iter().for_each(|order| mixer.obey(order));
        if contain(|| mixer.fill(samples)).is_err() {
            mixer = Mixer::default();
            samples.fill(0.0);
        }
    };
    cfg_select! {
        any(windows, target_os = "macos") => {
            let sample_rate = kvm_midp::SAMPLE_RATE as usize;
            let format = tinyaudio::OutputDeviceParameters { sample_rate, channels_count: 1, channel_sample_count: 4 * PERIOD };
            let device = tinyaudio::run_output_device(format, fill);
            while device.is_ok() {
                thread::park();
            }
        }
        _ => { _ = alsa::play(fill); }
    }
}

//! What a MIDlet runs on.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::time::Duration;

use kvm_core::{Builder, Grant, Vm};
use spin::Mutex;

use crate::natives::Decoding;
use crate::records::Stores;
use crate::{Decoder, IMAGE, Speaker, Storage, Suite, natives};

/// Enough for a fast typist and a dragged pointer, while a MIDlet is busy.
const INPUT_LIMIT: u16 = 1024;

const PROPERTIES: [(&str, &str); 9] = [
    ("microedition.profiles", "MIDP-2.0"),
    ("microedition.encoding", "ISO-8859-1"),
    ("microedition.locale", "en-US"),
    // On a phone, letter case is the same in every language.
    ("user.language", "en"),
    // Games choose their key codes by this, and the keys are Nokia's.
    ("microedition.platform", "Nokia6300/07.21"),
    ("microedition.hostname", "localhost"),
    ("supports.mixing", "true"),
    ("user.dir", "/"),
    ("user.home", "/"),
];

/// A display.
pub trait Screen: Send {
    /// The width and the height in pixels, which never change. Each is from 1 to 8191.
    fn size(&self) -> (u16, u16);

    /// Shows a frame, whose pixels are `0xffRRGGBB`, row by row.
    fn present(&mut self, frame: &[u32]);
}

/// Long work that a Java thread waits for. If it is dropped, its native fails.
pub type Job = Box<dyn FnOnce() + Send>;

/// Runs jobs, in order.
pub type Worker = Box<dyn FnMut(Job) + Send>;

/// A MIDlet and the hardware that it has. It is the state of the VM's natives.
pub struct Device {
    pub(crate) suite: Suite,
    pub(crate) midlet_class: String,
    pub(crate) screen: Box<dyn Screen>,
    pub(crate) decoder: Arc<dyn Decoder>,
    pub(crate) decoding: Decoding,
    pub(crate) decoding_worker: Worker,
    /// Java lets one thread at a time use them, and waits for its job, so the lock is never contended.
    pub(crate) stores: Arc<Mutex<Stores>>,
    /// The record that is on its way to a store.
    pub(crate) new_record: Vec<u8>,
    pub(crate) saving_worker: Worker,
    pub(crate) speaker: Option<Box<dyn Speaker>>,
    pub(crate) frame_period: Duration,
    pub(crate) has_network: bool,
}

impl Device {
    /// A silent device with no network, for the MIDlet of `suite` that is the class `midlet_class`.
    pub fn new(
        suite: Suite,
        midlet_class: String,
        screen: impl Screen + 'static,
        storage: impl Storage + 'static,
        decoder: impl Decoder + 'static,
    ) -> Self {
        Self {
            stores: Arc::new(Stores::new(Box::new(storage), suite.vendor(), suite.name()).into()),
            new_record: Vec::new(),
            saving_worker: Box::new(|job| job()),
            decoding_worker: Box::new(|job| job()),
            suite,
            midlet_class,
            screen: Box::new(screen),
            decoder: Arc::new(decoder),
            decoding: Decoding::default(),
            speaker: None,
            frame_period: Duration::ZERO,
            has_network: false,
        }
    }

    /// Lets the VM go on while a file is decoded or a record store is read or saved. Otherwise a run can be repeated.
    pub fn workers(self, decoding_worker: Worker, saving_worker: Worker) -> Self {
        Self { decoding_worker, saving_worker, ..self }
    }

    /// Lets it make sound.
    pub fn speaker(self, speaker: impl Speaker + 'static) -> Self {
        Self { speaker: Some(Box::new(speaker)), ..self }
    }

    /// Holds a MIDlet back that draws whole frames more often than this, up to a second.
    pub fn frame_period(self, period: Duration) -> Self {
        Self { frame_period: period.min(Duration::from_secs(1)), ..self }
    }

    /// Grants sockets and datagrams. For the web, the host also adds the schemes `http`, `https` and `ssl` to the VM,
    /// with the channels that `java/java/kvm/io` describes.
    pub fn network(self) -> Self {
        Self { has_network: true, ..self }
    }

    /// A VM with the profile's classes, natives and properties. It still needs the suite's classes.
    pub fn into_builder(self) -> Builder<Self> {
        let has_network = self.has_network;
        let builder = natives::register(Vm::builder_with(self).image(IMAGE).event_limit(INPUT_LIMIT));
        let builder = PROPERTIES.iter().fold(builder, |builder, (key, value)| builder.property(key, value));
        if has_network { builder.grant(Grant::Network) } else { builder }
    }
}

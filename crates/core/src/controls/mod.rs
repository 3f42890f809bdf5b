//! One machine's keys and pads, and how they become input frames. None of it is in a snapshot.

#![allow(missing_docs, reason = "only `Key` is public API")]

mod bindings;
mod event;
mod key;
mod labels;
mod mapper;
mod stick;

pub use bindings::{Binding, Bindings};
pub use event::Event;
pub use key::Key;
pub use labels::{Label, Labels, PadKind};
pub use mapper::InputMapper;

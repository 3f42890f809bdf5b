//! Sessions as the desktop puts them together, with no device.

mod live;
mod network;

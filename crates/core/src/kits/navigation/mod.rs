//! Finding a way, and steering along it.

mod pathfinding;
mod steering;

pub use pathfinding::{FlowField, Nav, Reach, Route, Search, Trail, WallGrid};
pub use steering::{Controls, Mover, Vehicle, Wander};

//! What keys, a gamepad, the mouse and a finger do to the widgets that are on the screen.

mod hands;
mod moves;
mod pointer;
mod repeat;
mod scroll;
mod swipe;

use glam::IVec2;
use serde::{Deserialize, Serialize};

pub(super) use self::hands::Hands;
pub(super) use self::pointer::solid_at;
pub use self::repeat::Repeat;
pub(super) use self::scroll::{reveal, shift};
pub(super) use self::swipe::Swipe;
use super::node::{Kind, Node};
use crate::sim::{Action, Input, Tick};

/// The widget that the player is on, and what they are in the middle of doing.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Focus {
    pub(super) on: Option<usize>,
    pub(super) repeat: Repeat,
    /// Whether the mouse button went down on its slider, and is still down.
    pub(super) is_sliding: bool,
    /// With none, a widget is chosen as soon as the button goes down, and nothing can be swiped or dragged.
    pub(super) swipe: Option<Swipe>,
    pub(super) carry: Option<Carry>,
}

/// A widget that has been picked up.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Carry {
    pub(super) from: usize,
    /// Where the pointer that drags it is. With none it goes with the focus, until it is put down.
    pub(super) pointer: Option<IVec2>,
}

/// What the player has done to the focused widget.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Use {
    Chosen,
    Level(u32),
    /// To a choice's next option, or its previous one.
    Turn(i32),
    /// With the cargo of what was dropped on it.
    Drop(usize),
}

impl Focus {
    /// Takes one tick's input, and scrolls the lists among the nodes as that asks.
    pub(super) fn update(&mut self, nodes: &mut [Node], hands: Hands, tick: &mut Tick) -> Option<Use> {
        let (before, mouse, step) = (self.on, hands.mouse(tick), self.repeat.follow(tick, hands));
        self.is_sliding &= mouse.held(Action::CLICK);
        let is_clicked = self.follow_pointer(nodes, mouse);
        let takes_sideways = |node: &Node| node.kind.takes_sideways() && !node.is_disabled;
        if step.y != 0 {
            self.move_vertically(nodes, step.y);
        } else if !nodes[self.on?].takes_focus {
            self.step(nodes, IVec2::Y);
        } else if step.x != 0 && !takes_sideways(&nodes[self.on?]) {
            self.step(nodes, step);
            // The step is spent, and must not also move a slider that it arrives on.
            if self.on != before && takes_sideways(&nodes[self.on?]) {
                tick.play(tick.theme.move_sound);
                return None;
            }
        }
        if self.on != before {
            tick.play(tick.theme.move_sound);
        }
        let node = Some(&nodes[self.on?]).filter(|node| !node.is_disabled)?;
        let is_chosen = is_clicked || hands.pressed(tick, Action::CONFIRM);
        let (used, sound) = match node.kind {
            Kind::Slider { level, steps } => {
                let now = self.slide(node, level, steps, step.x, mouse, is_clicked);
                (Some(Use::Level(now)).filter(|_| now != level), tick.theme.move_sound)
            }
            Kind::Choice => {
                let (control, x) = (node.control(), mouse.now.pointed_pixel().x);
                let is_on_left_arrow = is_clicked && (control.x - 4..control.x + control.width / 3).contains(&x);
                let way = if is_on_left_arrow { -1 } else { i32::from(is_chosen) } + step.x;
                (Some(Use::Turn(way)).filter(|_| way != 0), tick.theme.move_sound)
            }
            _ if !is_chosen => return None,
            _ => (self.choose(nodes), tick.theme.choose_sound),
        };
        used.inspect(|_| _ = tick.play(sound))
    }

    fn slide(&mut self, node: &Node, level: u32, steps: u32, step: i32, mouse: Input, is_clicked: bool) -> u32 {
        let (track, x) = (node.control(), mouse.now.pointed_pixel().x);
        self.is_sliding |= is_clicked && x >= track.x - node.region.height / 2;
        let pointed = i64::from(x - track.x) * i64::from(steps) + i64::from(track.width / 2);
        let level = match self.is_sliding {
            true => pointed / i64::from(track.width.max(1)),
            false => i64::from(level) + i64::from(step),
        };
        level.clamp(0, steps.into()) as u32
    }

    /// What can be dragged is picked up by a first choice, and is itself chosen by a second.
    fn choose(&mut self, nodes: &[Node]) -> Option<Use> {
        let (on, node) = (self.on?, &nodes[self.on?]);
        match self.carry.take() {
            Some(Carry { from, .. }) if from != on && node.takes_drops => nodes[from].cargo.map(Use::Drop),
            Some(Carry { pointer: Some(_), .. }) => None,
            Some(Carry { from, .. }) if from == on => Some(Use::Chosen),
            _ if node.cargo.is_some() => {
                self.carry = Some(Carry { from: on, pointer: None });
                None
            }
            _ => node.kind.is_chosen_whole().then_some(Use::Chosen),
        }
    }

    /// Lets go of all that is under way, and stays on its widget.
    pub(super) fn let_go(&mut self) {
        *self = Focus { on: self.on, swipe: self.swipe.map(|_| Swipe::default()), ..Focus::default() };
    }

    pub(super) fn is_pressing(&self) -> bool {
        self.swipe.is_some_and(|swipe| swipe.start().is_some() && !swipe.is_scrolling())
    }
}

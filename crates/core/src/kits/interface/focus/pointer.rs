//! The mouse and a finger.

use blitpunk_raster::Region;
use glam::IVec2;

use super::swipe::{Gesture, Swipe};
use super::{Carry, Focus};
use crate::kits::interface::node::{Kind, Node, Nodes};
use crate::sim::{Action, Input};

/// A press that moves further than this is a drag, and no tap.
const DRAG_PIXELS: i32 = 3;
/// Stands for the height of a row where there is no list.
const USUAL_ROW: i32 = 12;

impl Focus {
    /// Says whether the focused widget is clicked.
    pub(super) fn follow_pointer(&mut self, nodes: &mut [Node], mouse: Input) -> bool {
        if self.is_sliding {
            self.swipe = self.swipe.map(|_| Swipe::default());
            return false;
        }
        let (pixel, is_pressed) = (mouse.now.pointed_pixel(), mouse.pressed(Action::CLICK));
        if mouse.wheel() != 0 {
            let nearest = list_at(nodes, pixel).or_else(|| nodes.list_of(self.on?));
            let list = nearest.or_else(|| nodes.active().find(|&index| nodes[index].rows().is_some()));
            list.into_iter().for_each(|list| self.scroll(nodes, list, -mouse.wheel()));
        }
        let pointed = widget_at(nodes, pixel);
        // A mouse that lies still does not fight the keys for the focus, even when the window opens under it.
        let has_moved = mouse.pointer_moved() && mouse.before.pointer.is_some();
        let is_gripped = self.swipe.is_some_and(|swipe| swipe.start().is_some());
        if pointed.is_some() && (has_moved && !is_gripped || is_pressed) {
            self.on = pointed;
        }
        if let Some(Carry { pointer: Some(at), .. }) = &mut self.carry {
            *at = pixel;
            let is_let_go = !mouse.held(Action::CLICK);
            self.on = pointed.or(self.on);
            self.carry.take_if(|_| is_let_go && pointed.is_none());
            return is_let_go && pointed.is_some();
        }
        let Some(mut swipe) = self.swipe else { return is_pressed && pointed.is_some() };
        if is_pressed && pointed.or(list_at(nodes, pixel)).is_some() {
            swipe.begin(pixel);
        } else if is_pressed && !self.press_arrow(nodes, pixel) {
            self.carry = None;
        }
        let Some(start) = swipe.start() else { return false };
        let (list, gripped) = (list_at(nodes, start), widget_at(nodes, start));
        let rows = list.and_then(|list| nodes[list].rows());
        let scrolls = rows.is_some_and(|rows| rows.hidden() != [false; 2]);

        let moved = (pixel - start).abs();
        let is_dragged = moved.max_element() > DRAG_PIXELS && !swipe.is_scrolling() && (!scrolls || moved.x > moved.y);
        if let Some(from) =
            gripped.filter(|&from| is_dragged && nodes[from].cargo.is_some() && !nodes[from].is_disabled)
        {
            (self.swipe, self.carry) = (Some(Swipe::default()), Some(Carry { from, pointer: Some(pixel) }));
            // A flick may be let go on the very tick that it is first seen to move.
            return !mouse.held(Action::CLICK) && self.follow_pointer(nodes, mouse);
        }

        let gesture = swipe.update(mouse, rows.map_or(USUAL_ROW, |rows| rows.height), scrolls);
        self.swipe = Some(swipe);
        let staying = pointed.filter(|_| [gripped, pointed] == [self.on; 2]);
        match (gesture, list) {
            (Some(Gesture::Tap), _) => return staying.is_some(),
            (Some(Gesture::Slide), _) => {
                return staying.is_some_and(|on| matches!(nodes[on].kind, Kind::Slider { .. }));
            }
            (Some(Gesture::Scroll(rows)), Some(list)) => self.scroll(nodes, list, rows),
            _ => {}
        }
        false
    }

    /// Each arrow answers in a whole row's room, and turns a page less one row. Says whether one is here.
    fn press_arrow(&mut self, nodes: &mut [Node], pixel: IVec2) -> bool {
        let turn = nodes.active().find_map(|list| {
            let (region, rows) = (nodes[list].region, nodes[list].rows()?);
            let page = (rows.shown as i32 - 1).max(1);
            let is_at = |y| Region { y, height: rows.height, ..region }.contains(pixel);
            let arrows = [(region.y - rows.height, -page), (region.bottom(), page)];
            arrows.into_iter().find(|&(y, _)| is_at(y)).map(|(_, rows)| (list, rows))
        });
        turn.inspect(|&(list, rows)| self.scroll(nodes, list, rows)).is_some()
    }
}

/// The topmost node on this pixel that the pointer does not pass through.
pub(in crate::kits::interface) fn solid_at(nodes: &[Node], pixel: IVec2) -> Option<usize> {
    nodes.active().rev().find(|&index| {
        let node = &nodes[index];
        let is_solid = node.takes_focus || node.is_disabled || node.has_panel || node.rows().is_some();
        is_solid && node.region.contains(pixel) && nodes.is_shown(index)
    })
}

fn widget_at(nodes: &[Node], pixel: IVec2) -> Option<usize> {
    nodes.lineage(solid_at(nodes, pixel)?).find(|&index| nodes[index].takes_focus)
}

fn list_at(nodes: &[Node], pixel: IVec2) -> Option<usize> {
    nodes.list_of(solid_at(nodes, pixel)?)
}

//! Drawing a [`Ui`].

use blitpunk_raster::{Color, Region};
use glam::{IVec2, Vec2, ivec2};

use super::controls::Shown;
use crate::kits::interface::{Kind, Node, Nodes, PADDING, Ui};
use crate::sim::Graphic;
use crate::view::{Screen, WindowHints};

const WIDEST_TOOLTIP: i32 = 140;
const TOOLTIP_PADDING: i32 = 4;
/// What is carried without a pointer floats this far from the focused widget.
const LIFT: IVec2 = ivec2(5, -7);

impl Screen {
    /// Draws an interface as its last [`update`](Ui::update) described it. Draw it outside any camera.
    pub fn ui(&mut self, ui: &Ui) {
        let nodes = &ui.tree().nodes;
        if nodes.is_empty() {
            return;
        }
        self.branch(ui, 0, IVec2::ZERO);
        for modal in (1..nodes.len()).filter(|&index| nodes[index].kind == Kind::Modal) {
            WindowHints::show_cursor(self);
            self.clear(self.theme.shadow.with_alpha(0.75));
            // What is behind usually has letters, which would show through.
            self.fill(nodes[modal].region.grown(-1), self.theme.shadow);
            self.branch(ui, modal, IVec2::ZERO);
        }
        let focused = ui.focused().filter(|&on| nodes.is_shown(on)).map(|on| &nodes[on]);
        if let Some((from, pointer)) = ui.carried() {
            let middle = |node: &Node| node.region.position() + node.region.size() / 2;
            let offset = pointer.unwrap_or(middle(focused.unwrap_or(&nodes[from])) + LIFT) - middle(&nodes[from]);
            match ui.tree().picture(&nodes[from]) {
                Some(picture) => self.centered_picture(picture, nodes[from].region.moved(offset), 1.0),
                None => self.branch(ui, from, offset),
            }
        }
        if let Some(node) = focused.filter(|node| ui.shows_tooltip() && !node.tooltip.is_empty()) {
            self.tooltip(ui, node);
        }
    }

    /// Draws a node and all that shows of what is in it, but for modals.
    fn branch(&mut self, ui: &Ui, top: usize, offset: IVec2) {
        let (nodes, mut index) = (&ui.tree().nodes, top);
        while index < nodes[top].end {
            if index == top || nodes[index].kind != Kind::Modal && nodes.is_shown(index) {
                self.widget(ui, index, offset);
                index += 1;
            } else {
                index = nodes[index].end;
            }
        }
    }

    fn widget(&mut self, ui: &Ui, index: usize, offset: IVec2) {
        let (tree, theme) = (ui.tree(), self.theme);
        let mut node = tree.nodes[index];
        node.region = node.region.moved(offset);
        let (region, is_focused) = (node.region, ui.focused() == Some(index) && offset == IVec2::ZERO);
        let shown = Shown {
            label: tree.phrase(node.label),
            detail: tree.phrase(node.detail),
            is_focused,
            is_pressed: is_focused && ui.is_pressed(),
            is_flat: tree.nodes[node.parent].rows().is_some(),
            cursor: ui.cursor().filter(|_| is_focused),
        };
        if node.has_panel {
            self.theme_panel(if node.rows().is_some() { region.grown(PADDING) } else { region });
        }
        let is_faded = node.is_disabled || ui.carried().is_some_and(|(from, _)| from == index);
        let style = node.text_style(&theme).color(if node.is_disabled {
            theme.faint
        } else {
            node.color.unwrap_or(theme.text)
        });
        match node.kind {
            Kind::Column | Kind::Row | Kind::Grid(_) | Kind::Modal | Kind::Picture => {}
            Kind::List(_) => self.arrows(&node, true),
            Kind::Card => return self.face(&node, shown),
            Kind::Slot => self.well("slot", region),
            Kind::Bar(fraction) => _ = self.bar(region.grown(-1), fraction, node.color.unwrap_or(theme.accent)),
            Kind::Label => {
                let inside = node.control();
                let (x, style) = if node.is_centered { (inside.width / 2, style.centered()) } else { (0, style) };
                let middle = inside.position() + ivec2(x, inside.height / 2);
                self.widget_text(&node, shown.label, middle.as_vec2(), style.wrap(inside.width).middle());
                let end = ivec2(inside.right(), middle.y).as_vec2();
                self.widget_text(&node, shown.detail, end, style.color(theme.faint).right().middle());
            }
            Kind::Button | Kind::Tab(_) | Kind::Toggle(_) | Kind::Slider { .. } | Kind::Choice | Kind::Field => {
                return self.clipped(region, |screen| screen.control(&node, shown));
            }
        }
        if let Some(picture) = tree.picture(&node) {
            self.centered_picture(picture, region, if is_faded { 0.35 } else { 1.0 });
        }
        if node.kind == Kind::Slot {
            let corner = region.position() + region.size() - ivec2(2, 0);
            self.widget_text(&node, shown.detail, corner.as_vec2(), style.outline(theme.shadow).right().bottom());
        }
        if is_focused && node.rows().is_none() {
            self.focus_ring(if node.kind == Kind::Slot { region } else { region.grown(2) });
        }
    }

    fn centered_picture(&mut self, mut picture: Graphic, region: Region, alpha: f32) {
        // Its pivot is for the world, and would put it off the middle.
        picture.style = picture.style.anchor(Vec2::splat(0.5)).origin(Vec2::ZERO).alpha(picture.style.alpha * alpha);
        self.draw(picture, region.center());
    }

    /// It takes no input, so it can fit this machine's language.
    fn tooltip(&mut self, ui: &Ui, node: &Node) {
        let (text, screen) = (ui.tree().phrase(node.tooltip), self.region().grown(-2));
        let widest = WIDEST_TOOLTIP.saturating_mul(self.theme.font_scale).min(screen.width - 2 * TOOLTIP_PADDING);
        let style = self.theme_text().wrap(widest);
        let size =
            if node.is_rich { self.measure_rich(text, style) } else { self.measure(self.translate(text), style) };
        let size = size + 2 * TOOLTIP_PADDING;
        // Above it if there is room, since a finger covers what is below.
        let above = node.region.y - size.y - 3;
        let y = if above >= screen.y { above } else { node.region.bottom() + 3 };
        let corner = ivec2(node.region.x + (node.region.width - size.x) / 2, y);
        let region = Region::at(corner.min(screen.position() + screen.size() - size).max(screen.position()), size);
        if !self.skin("tooltip", region) {
            self.rounded(region, Color { a: u8::MAX, ..self.theme.shadow });
            self.rim(region, self.theme.faint);
        }
        self.widget_text(node, text, (region.position() + TOOLTIP_PADDING).as_vec2(), style);
    }
}

//! Buttons, switches, sliders, choices and fields, in a `Ui` and in a `Menu`.

use blitpunk_raster::{Color, Region};
use glam::{Vec2, ivec2};

use crate::kits::interface::{INDENT, Kind, Node, text_start};
use crate::sim::{Phrase, TextStyle, Theme, Value};
use crate::view::Screen;

/// What it takes to draw a control, beside its node.
#[derive(Clone, Copy)]
pub(super) struct Shown<'a> {
    pub(super) label: Phrase<'a>,
    pub(super) detail: Phrase<'a>,
    pub(super) is_focused: bool,
    pub(super) is_pressed: bool,
    /// A row of a list has no face of its own.
    pub(super) is_flat: bool,
    /// In a field that is being typed in.
    pub(super) cursor: Option<usize>,
}

impl Shown<'_> {
    pub(super) const PLAIN: Shown<'static> = Shown {
        label: Phrase::new(""),
        detail: Phrase::new(""),
        is_focused: false,
        is_pressed: false,
        is_flat: false,
        cursor: None,
    };
}

impl Screen {
    pub(super) fn control(&mut self, node: &Node, shown: Shown) {
        let (Theme { text, faint, accent, .. }, row, control) = (self.theme, node.region, node.control());
        let color = match (shown.is_focused, node.is_disabled) {
            (_, true) => faint,
            (true, _) => accent,
            _ if node.kind == Kind::Tab(false) => text.lerp(faint, 0.6),
            _ => node.color.unwrap_or(text),
        };
        self.face(node, shown);
        let style = node.text_style(&self.theme).color(color).middle();
        let middle =
            row.y + row.height / 2 + i32::from(shown.is_pressed && !shown.is_flat && node.kind == Kind::Button);
        let at = |x: i32| ivec2(x, middle).as_vec2();
        if matches!(node.kind, Kind::Button | Kind::Tab(_)) && shown.detail.key.is_empty() {
            return self.widget_text(node, shown.label, at(row.x + row.width / 2), style.centered());
        }
        self.widget_text(node, shown.label, at(row.x + INDENT), style);
        let (mark, quiet) = if shown.is_focused && !node.is_disabled { (accent, text) } else { (faint, faint) };
        let detail_end = match node.kind {
            Kind::Slider { level, steps } => {
                let track = Region { y: middle - 2, height: 4, ..control };
                self.slider(track, level as f32 / steps.max(1) as f32, mark);
                control.x - INDENT
            }
            Kind::Toggle(is_on) => {
                self.switch(
                    Region { y: middle - 4, height: 8, ..control },
                    is_on,
                    if node.is_disabled { faint } else { accent },
                );
                control.x - INDENT
            }
            Kind::Choice => {
                for (tip, way) in [(control.x, 1), (control.right() - 1, -1)] {
                    (0..4).for_each(|x| self.fill(Region::new(tip + way * x, middle - x - 1, 1, 2 * x + 1), mark));
                }
                let style = style.color(if node.is_disabled { faint } else { text }).centered();
                return self.widget_text(node, shown.detail, at(control.x + control.width / 2), style);
            }
            Kind::Field => {
                let typed = shown
                    .detail
                    .values()
                    .find_map(|(_, value)| if let Value::Text(it) = value { Some(it) } else { None });
                self.typed_line(
                    typed.unwrap_or_default(),
                    shown.cursor,
                    control,
                    style.color(if node.is_disabled { faint } else { text }),
                );
                if shown.is_focused && node.label.is_empty() {
                    self.focus_ring(control);
                }
                return;
            }
            _ => row.right() - INDENT,
        };
        self.widget_text(node, shown.detail, at(detail_end), style.color(quiet).right());
    }

    pub(super) fn widget_text(&mut self, node: &Node, text: Phrase, position: Vec2, style: TextStyle) {
        if node.is_rich {
            self.rich_text(text, position, style);
        } else if !text.key.is_empty() {
            self.text_with(self.translate(text), position, style);
        }
    }

    /// What is behind a control's or a card's content.
    pub(super) fn face(&mut self, node: &Node, shown: Shown) {
        let (Theme { panel, trim, shadow, accent, .. }, row) = (self.theme, node.region);
        let is_raised = matches!(node.kind, Kind::Button | Kind::Card | Kind::Tab(_)) && !shown.is_flat;
        if !is_raised {
            if shown.is_focused && !self.skin("row-focused", row) {
                self.rounded(row, trim.with_alpha(0.6));
                self.fill(Region::new(row.x, row.y + 1, 2, row.height - 2), accent);
            }
            return;
        }
        let is_pressed = shown.is_pressed && !node.is_disabled;
        let (parts, color): (&[&str], _) = match node.kind {
            Kind::Card => (&["card", "panel"], panel.lerp(trim, if shown.is_focused { 0.35 } else { 0.15 })),
            Kind::Tab(true) => (&["tab-open", "button-pressed", "button"], trim),
            Kind::Tab(false) => (&["tab", "button"], panel.lerp(trim, 0.25)),
            _ if node.is_disabled => (&["button-disabled", "button"], panel.lerp(trim, 0.25)),
            _ if is_pressed => (&["button-pressed", "button"], trim.lerp(shadow, 0.4)),
            _ => (&["button"], trim.lerp(panel, 0.3)),
        };
        if !parts.iter().any(|part| self.skin(part, row)) {
            self.rounded(row, color);
            self.rim(row, if node.kind == Kind::Card { trim } else { color.lerp(shadow, 0.4) });
            if node.kind == Kind::Tab(true) {
                self.fill(Region::new(row.x + 1, row.bottom() - 2, row.width - 2, 2), accent);
            }
        }
        if shown.is_focused {
            self.focus_ring(row);
        }
    }

    fn slider(&mut self, track: Region, fraction: f32, color: Color) {
        let filled = self.bar(track, fraction, color);
        let knob = Region::new(track.x + filled - 2, track.y - 2, 4, track.height + 4);
        if !self.skin("knob", knob) {
            self.rounded(knob, self.theme.text);
        }
    }

    /// Gives how many pixels of it are filled.
    pub(super) fn bar(&mut self, inside: Region, fraction: f32, color: Color) -> i32 {
        let filled = (inside.width as f32 * fraction.clamp(0.0, 1.0)) as i32;
        if !self.skin("bar", inside.grown(1)) {
            self.rounded(inside.grown(1), self.theme.shadow);
        }
        self.fill(Region { width: filled, ..inside }, color);
        filled
    }

    fn switch(&mut self, region: Region, is_on: bool, lit: Color) {
        if self.skin(if is_on { "toggle-on" } else { "toggle-off" }, region) {
            return;
        }
        let Theme { trim, shadow, text, faint, .. } = self.theme;
        self.rounded(region, if is_on { lit.lerp(shadow, 0.6) } else { shadow });
        self.rim(region, if is_on { lit } else { trim });
        let x = if is_on { region.right() - region.height } else { region.x };
        self.rounded(Region { x, width: region.height, ..region }.grown(-1), if is_on { text } else { faint });
    }

    /// A line of typing in its box, with a blinking caret before this byte.
    pub(super) fn typed_line(&mut self, text: &str, cursor: Option<usize>, region: Region, style: TextStyle) {
        let (accent, inside, style) = (self.theme.accent, region.grown(-2), style.middle());
        self.hints.has_text_field |= cursor.is_some();
        self.well("field", region);
        let before = &text[..text.floor_char_boundary(cursor.unwrap_or(0))];
        let (width, line) = (self.measure(before, style).x, self.measure("|", style).y);
        let start = ivec2(text_start(inside.width, width), inside.height / 2);
        let is_lit = cursor.is_some() && (self.ticks() / self.tick_rate.div_ceil(2)).is_multiple_of(2);
        // Within the text it takes the gap between two letters.
        let caret = start + ivec2(width + i32::from(before.len() == text.len()), -line / 2);
        self.within(inside, |screen| {
            screen.text_with(text, start.as_vec2(), style);
            if is_lit {
                screen.fill(Region::at(caret, ivec2(1, line)), accent);
            }
        });
    }

    /// Those above and below a list that has more rows there. One that can be pressed is wider.
    pub(super) fn arrows(&mut self, list: &Node, can_be_pressed: bool) {
        let (region, [above, below]) = (list.region, list.rows().unwrap_or_default().hidden());
        let (lines, slope) = if can_be_pressed { (4, 2) } else { (3, 1) };
        for (hidden, edge, way) in [(above, region.y - 2, -1), (below, region.bottom() + 1, 1)] {
            for line in (0..lines).filter(|_| hidden) {
                let half = (lines - line) * slope;
                let left = region.x + region.width / 2 - half;
                self.fill(Region::new(left, edge + line * way, 2 * half, 1), self.theme.accent);
            }
        }
    }
}

//! Gives each widget its pixels, in three walks: the room to wrap in goes down, sizes come up, and places go down.

use blitpunk_content::Sheet;
use blitpunk_raster::Region;
use glam::{IVec2, ivec2};

use super::tree::Tree;
use crate::kits::interface::node::{Anchor, INDENT, Kind, Node, Nodes, PADDING, REACH, Rows, Words};
use crate::sim::{Graphic, Tick};

/// No widget is wider or taller.
pub(super) const LARGEST: i32 = 1 << 14;
/// Between the edge of the screen and what is anchored to it.
const MARGIN: i32 = 4;
const SLOT: IVec2 = IVec2::splat(20);
pub(super) const BAR: IVec2 = ivec2(48, 6);

/// What the game has asked of a widget's layout, and what that comes to. No later tick needs it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Wish {
    /// 0 where it is as large as it needs to be.
    pub(super) size: IVec2,
    pub(super) grows: bool,
    pub(super) anchor: Option<Anchor>,
    pub(super) offset: IVec2,
    pub(super) gap: Option<i32>,
    pub(super) padding: Option<i32>,
    /// The least width of a slider's track, a switch, a choice or a field.
    pub(super) control: i32,
    pub(super) wants_focus: bool,
    pub(super) wants_first_focus: bool,
    /// The width that its text wraps at.
    room: i32,
    /// Where its label ends, and a control can start.
    label_end: i32,
    needed: IVec2,
}

impl Wish {
    fn gap(&self, node: &Node) -> i32 {
        self.gap.unwrap_or(match node.kind {
            Kind::List(_) => 0,
            Kind::Grid(_) => 2,
            _ => 4,
        })
    }

    fn padding(&self, node: &Node) -> IVec2 {
        match node.rows() {
            // A list's region is that of its rows. Its arrows and its panel lie outside.
            Some(rows) if !node.has_panel => ivec2(0, if rows.count > rows.shown { PADDING } else { 0 }),
            Some(_) => IVec2::splat(PADDING),
            None => {
                IVec2::splat(self.padding.unwrap_or(i32::from(node.has_panel || node.kind == Kind::Card) * PADDING))
            }
        }
    }

    /// A size of its own outranks the room that its container has for it.
    fn fitted(&self, room: IVec2) -> IVec2 {
        IVec2::select(self.size.cmpgt(IVec2::ZERO), self.size, room)
    }
}

pub(super) fn lay_out(tree: &mut Tree, wishes: &mut [Wish], tick: &Tick) {
    let screen = Region::at(IVec2::ZERO, tick.screen_size()).grown(-MARGIN);
    (tree.nodes[0].end, tree.nodes[0].region, wishes[0].room) = (tree.nodes.len(), screen, screen.width);
    for index in 1..tree.nodes.len() {
        let parent = tree.nodes[index].parent;
        let (outer, wish) = (tree.nodes[parent], wishes[parent]);
        let columns = if let Kind::Grid(columns) = outer.kind { columns.min(LARGEST as u32) as i32 } else { 1 };
        let room = (wish.room - 2 * wish.padding(&outer).x + wish.gap(&outer)) / columns - wish.gap(&outer);
        wishes[index].room = wishes[index].fitted(IVec2::splat(room.max(1))).x;
        if parent == 0 {
            wishes[index].anchor.get_or_insert_default();
        }
        tree.nodes[index].is_disabled |= outer.is_disabled;
    }
    let mut next_to_take_focus = tree.nodes.len();
    for index in (1..tree.nodes.len()).rev() {
        let needed = measure(tree, wishes, index, tick);
        wishes[index].needed = wishes[index].fitted(needed.clamp(IVec2::ZERO, IVec2::splat(LARGEST)));
        let node = &mut tree.nodes[index];
        // Keys could not scroll a list of mere labels otherwise.
        let only_scrolls = node.rows().is_some_and(|rows| rows.count > rows.shown) && next_to_take_focus >= node.end;
        let is_of_use =
            node.kind.is_chosen_whole() || node.kind.takes_sideways() || node.cargo.is_some() || node.takes_drops;
        node.takes_focus = is_of_use && !node.is_disabled || only_scrolls || !node.tooltip.is_empty();
        next_to_take_focus = if node.takes_focus { index } else { next_to_take_focus };
    }
    (0..tree.nodes.len()).for_each(|index| place_children(&mut tree.nodes, wishes, index));
}

/// The children that its own layout places. The others are anchored.
fn flowing(nodes: &[Node], wishes: &[Wish], parent: usize) -> impl Iterator<Item = IVec2> {
    nodes.children(parent).filter(|&child| wishes[child].anchor.is_none()).map(|child| wishes[child].needed)
}

fn measure(tree: &mut Tree, wishes: &mut [Wish], index: usize, tick: &Tick) -> IVec2 {
    let (node, wish) = (tree.nodes[index], wishes[index]);
    let style = node.text_style(&tick.theme);
    let text = |words: Words, style| match words.is_empty() {
        true => IVec2::ZERO,
        false if node.is_rich => tick.measure_rich(tree.phrase(words), style).min(IVec2::splat(LARGEST)),
        false => tick.measure_phrase(tree.phrase(words), style).min(IVec2::splat(LARGEST)),
    };
    let picture = tree.picture(&node).map_or(IVec2::ZERO, |picture| size_of(picture, tick));
    let spaced = |width: i32| if width > 0 { width + INDENT } else { 0 };
    match node.kind {
        Kind::Label => {
            let (label, detail) =
                (text(node.label, style.wrap(wish.room - 2 * wish.padding(&node).x)), text(node.detail, style));
            ivec2(label.x + spaced(detail.x), label.y.max(detail.y)) + 2 * wish.padding(&node)
        }
        Kind::Picture => picture + 2 * wish.padding(&node),
        Kind::Slot => SLOT.max(picture + 4),
        Kind::Bar(_) => BAR,
        Kind::Button | Kind::Tab(_) | Kind::Toggle(_) | Kind::Slider { .. } | Kind::Choice | Kind::Field => {
            let is_in_control = matches!(node.kind, Kind::Choice | Kind::Field);
            let [label, detail] = [node.label, if is_in_control { Words::default() } else { node.detail }]
                .map(|words| text(words, style));
            wishes[index].label_end = INDENT + spaced(label.x) + spaced(detail.x);
            let line = tick.measure_phrase("|", style).y.min(LARGEST);
            ivec2(wishes[index].label_end + spaced(wish.control), label.y.max(line) + 4)
        }
        Kind::Column | Kind::Row | Kind::Grid(_) | Kind::List(_) | Kind::Modal | Kind::Card => {
            let content = measure_children(&mut tree.nodes, wishes, index);
            content.saturating_add(2 * wish.padding(&tree.nodes[index]))
        }
    }
}

fn measure_children(nodes: &mut [Node], wishes: &[Wish], index: usize) -> IVec2 {
    let gap = wishes[index].gap(&nodes[index]);
    let (count, largest, sum) = flowing(nodes, wishes, index)
        .fold((0_i32, IVec2::ZERO, IVec2::ZERO), |(count, largest, sum), size| {
            (count + 1, largest.max(size), sum.saturating_add(size + gap))
        });
    let cells = |cells: IVec2| (largest + gap).saturating_mul(cells) - gap;
    match &mut nodes[index].kind {
        Kind::Row => ivec2(sum.x - gap, largest.y),
        &mut Kind::Grid(columns) => {
            cells(ivec2(columns.min(LARGEST as u32) as i32, (count as u32).div_ceil(columns) as i32))
        }
        Kind::List(rows) => {
            let height = (largest.y + gap).max(1);
            let count = count.min(REACH / height) as u32;
            *rows = Rows { first: 0, shown: rows.shown.min(count), count, height };
            ivec2(largest.x, rows.shown as i32 * height)
        }
        _ => ivec2(largest.x, sum.y - gap),
    }
    .max(IVec2::ZERO)
}

fn size_of(picture: Graphic, tick: &Tick) -> IVec2 {
    let size =
        tick.assets.or_report(tick.load::<Sheet>(picture.sheet).and_then(|sheet| {
            Ok(picture.style.flip.size(sheet.frame(picture.frame_index(&sheet, tick.rate)?).size()))
        }));
    (size.unwrap_or_default().as_vec2() * picture.style.scale.abs()).as_ivec2().min(IVec2::splat(LARGEST))
}

fn place_children(nodes: &mut [Node], wishes: &[Wish], index: usize) {
    let (node, wish) = (nodes[index], wishes[index]);
    let (gap, padding) = (wish.gap(&node), wish.padding(&node));
    let mut inner = Region::at(node.region.position() + padding, (node.region.size() - 2 * padding).max(IVec2::ZERO));
    if let Some(rows) = node.rows() {
        inner.height = rows.shown as i32 * rows.height;
        nodes[index].region = inner;
    }
    nodes[index].control = control(&node, &wish);

    let along = if node.kind == Kind::Row { IVec2::X } else { IVec2::Y };
    let taken = flowing(nodes, wishes, index).fold(-gap, |sum, size| sum.saturating_add(size.dot(along) + gap));
    let count = flowing(nodes, wishes, index).count() as i32;
    let grows = |wish: &Wish| wish.grows && wish.anchor.is_none() && wish.size.dot(along) == 0;
    let growing = nodes.children(index).filter(|&child| grows(&wishes[child]));
    let (mut spare, mut growing) = ((inner.size().dot(along) - taken).max(0), growing.count() as i32);
    let (mut child, mut number, mut reached) = (index + 1, 0, 0);
    while child < node.end {
        let wish = &wishes[child];
        let room = match (wish.anchor, node.kind) {
            (Some(anchor), _) => {
                let within = if nodes[child].parent == 0 { nodes[0].region } else { inner };
                anchor.place(if wish.grows { wish.fitted(within.size()) } else { wish.needed }, within)
            }
            (None, Kind::Grid(columns)) => {
                let columns = columns.min(LARGEST as u32) as i32;
                let rows = (count + columns - 1) / columns;
                let step = (inner.size() + gap) / ivec2(columns, rows);
                Region::at(inner.position() + step * ivec2(number % columns, number / columns), step - gap)
            }
            (None, Kind::List(rows)) => {
                Region { y: inner.y + number.min(rows.count as i32) * rows.height, height: rows.height - gap, ..inner }
            }
            (None, _) => {
                let share = if grows(wish) { spare / growing } else { 0 };
                (spare, growing) = (spare - share, growing - i32::from(grows(wish)));
                let (start, length) = (reached, wish.needed.dot(along) + share);
                reached = (reached + length + gap).min(REACH / 2);
                Region::at(inner.position() + along * start, along * length + along.perp().abs() * inner.size())
            }
        };
        let region = Anchor::Center.place(wish.fitted(room.size().max(IVec2::ZERO)), room).moved(wish.offset);
        nodes[child].region =
            Region::at(region.position().clamp(IVec2::splat(-REACH), IVec2::splat(REACH)), region.size());
        (child, number) = (nodes[child].end, number + i32::from(wish.anchor.is_none()));
    }
}

/// A control takes the right half, so that those of a column line up, unless the label or the control needs more.
fn control(node: &Node, wish: &Wish) -> [i32; 2] {
    let end = node.region.width - INDENT;
    let start = match node.kind {
        Kind::Toggle(_) => end - wish.control,
        Kind::Label => return [wish.padding(node).x, node.region.width - 2 * wish.padding(node).x],
        Kind::Field if node.label.is_empty() => return [0, node.region.width],
        _ if wish.label_end == INDENT => INDENT,
        _ => (node.region.width / 2).max(wish.label_end).min(end - wish.control).max(INDENT),
    };
    [start, end - start]
}

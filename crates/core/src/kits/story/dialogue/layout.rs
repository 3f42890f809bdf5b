//! Where the parts of a dialogue box lie. `update` needs that to cut pages, and `draw` to draw them.

use blitpunk_content::Sheet;
use blitpunk_raster::Region;
use glam::{IVec2, ivec2};

use super::Dialogue;
use super::spread::Room;
use crate::sim::{Assets, Name, TextStyle, Typesetter};

/// Room on each side of an option's text, for the pointer and the arrows.
pub(crate) const OPTION_INDENT: i32 = 10;
/// Between the speaker's name and the text.
const TITLE_GAP: i32 = 3;

pub(crate) struct Layout {
    pub(crate) frame: Region,
    pub(crate) portrait: Option<(Name, IVec2)>,
    pub(crate) title: IVec2,
    pub(crate) text: IVec2,
    pub(crate) text_room: Room,
    pub(crate) option_style: TextStyle,
    pub(crate) padding: i32,
    /// What the options' panel may cover, and whether it hangs from the top of that.
    spare: (Region, bool),
}

impl Layout {
    pub(crate) fn of(dialogue: &Dialogue, assets: &Assets, screen: IVec2) -> Layout {
        let theme = dialogue.theme();
        let (margin, padding) = (i32::from(theme.margin), i32::from(theme.padding));
        let usual = theme.speaker(dialogue.speaker).and_then(|speaker| speaker.portrait);
        let portrait = dialogue.portrait.map_or(usual, |own| Some(own).filter(|&own| own != Name::EMPTY));
        let picture = portrait.and_then(|path| assets.or_report(assets.load::<Sheet>(path)));
        let picture = picture.map_or(IVec2::ZERO, |sheet| sheet.size());
        // The box is the same in every language, since the options stand on it and a click must find them.
        let height_of = |style: &TextStyle, lines: u8| {
            let typesetters = assets.in_each_language().map(|language| Typesetter::new(style, &language));
            let step = typesetters.map(|typesetter| typesetter.line_step().saturating_mul(typesetter.scale)).max();
            step.unwrap_or(0).clamp(0, screen.y) * i32::from(lines.max(1))
        };
        let title_height = height_of(&theme.title, 1) + TITLE_GAP;
        let height = (title_height + height_of(&theme.speech, theme.lines)).max(picture.y) + 2 * padding;
        let width = i32::from(theme.width).min(screen.x - 2 * margin);
        let frame = Region::new(
            (screen.x - width) / 2,
            if theme.top { margin } else { screen.y - margin - height },
            width,
            height,
        );
        let corner = frame.position() + padding;
        let title = corner + ivec2(if portrait.is_some() { picture.x + padding } else { 0 }, 0);
        let taken = if dialogue.speaking { height + 2 } else { 0 };
        let spare =
            Region::new(frame.x, margin + if theme.top { taken } else { 0 }, width, screen.y - 2 * margin - taken);
        Layout {
            frame,
            portrait: portrait.map(|path| (path, corner)),
            title,
            text: title + ivec2(0, if dialogue.title == Name::EMPTY { 0 } else { title_height }),
            text_room: Room {
                style: theme.speech.wrap(frame.right() - padding - OPTION_INDENT - title.x),
                lines: theme.lines,
                is_rich: theme.rich,
                speed: theme.speed,
            },
            option_style: theme.speech.wrap(width - 2 * (padding + OPTION_INDENT)),
            padding,
            spare: (spare, theme.top),
        }
    }

    /// For so many options with rows of this size: the middle of their top edge, the row, and how many show at once.
    /// They stand at the box's right end.
    pub(super) fn menu(&self, row: IVec2, count: usize) -> (IVec2, IVec2, u32) {
        let (spare, hangs) = self.spare;
        let rows = ((spare.height - 2 * self.padding) / row.y).clamp(1, count.clamp(1, 1000) as i32);
        let top = if hangs { spare.y + self.padding } else { spare.bottom() - self.padding - rows * row.y };
        (ivec2(spare.right() - self.padding - (row.x + 1) / 2, top), row, rows as u32)
    }
}

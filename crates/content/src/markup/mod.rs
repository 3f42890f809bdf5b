//! The markup of rich text: `[color=gold]..[/color]`, `[wave]`, `[shake]`, `[pause=0.5]`, `[icon=items.png#coin]` and
//! `[key=Jump]`. Reading it cannot fail: what is not a tag is text. `faults` finds the text that was meant as one.

mod faults;
#[cfg(test)]
mod tests;

use blitpunk_raster::{Color, Sprite};

pub use self::faults::faults;
use crate::Sheet;

/// The longest that `[pause]` may wait, in seconds.
const LONGEST_PAUSE: f32 = 60.0;

/// How deep colours nest. With a limit, a reader needs no memory but its own.
const DEEPEST: usize = 16;

const COLORS: [(&str, Paint); 18] = [
    ("accent", Paint::Accent),
    ("faint", Paint::Faint),
    ("text", Paint::Text),
    ("black", Paint::Fixed(Color::BLACK)),
    ("blue", Paint::Fixed(Color::hex(0x5a9cff))),
    ("brown", Paint::Fixed(Color::hex(0xb5793f))),
    ("cyan", Paint::Fixed(Color::hex(0x5ee6e6))),
    ("gold", Paint::Fixed(Color::hex(0xffcc33))),
    ("gray", Paint::Fixed(Color::hex(0x999999))),
    ("green", Paint::Fixed(Color::hex(0x5fd35f))),
    ("grey", Paint::Fixed(Color::hex(0x999999))),
    ("magenta", Paint::Fixed(Color::hex(0xf05af0))),
    ("orange", Paint::Fixed(Color::hex(0xff9633))),
    ("pink", Paint::Fixed(Color::hex(0xff9ec4))),
    ("purple", Paint::Fixed(Color::hex(0xb07cff))),
    ("red", Paint::Fixed(Color::hex(0xff5050))),
    ("white", Paint::Fixed(Color::WHITE)),
    ("yellow", Paint::Fixed(Color::hex(0xfff04d))),
];

/// A colour, or one of the theme's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    Fixed(Color),
    Accent,
    Faint,
    Text,
}

/// What the open tags do to a letter.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Look {
    pub paint: Option<Paint>,
    pub waves: bool,
    pub shakes: bool,
}

/// A part of a marked-up text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    Text(&'a str),
    /// What follows looks like this.
    Look(Look),
    /// In seconds.
    Pause(f32),
    /// `written` is the whole tag, to show if there is no such picture.
    Icon {
        path: &'a str,
        name: &'a str,
        written: &'a str,
    },
    Key {
        action: &'a str,
        player: usize,
    },
    /// Brackets that are no tag. They are shown as they are written.
    Unread(&'a str),
}

/// Reads a text, which may come in several pieces: a tag stays open from one to the next, but cannot be cut in two.
#[derive(Default)]
pub struct Reader {
    paints: [Option<Paint>; DEEPEST],
    depth: usize,
    waves: u32,
    shakes: u32,
}

impl Reader {
    /// Takes the first token off `rest`.
    pub fn next<'a>(&mut self, rest: &mut &'a str) -> Option<Token<'a>> {
        let text = *rest;
        let (token, length) = match text.strip_prefix('[') {
            Some(inner) if inner.starts_with('[') => (Token::Text("["), 2),
            Some(inner) => match inner.find(['[', ']', '\n']).unwrap_or(inner.len()) {
                end if inner[end..].starts_with(']') => {
                    let written = &text[..end + 2];
                    (self.tag(written).unwrap_or(Token::Unread(written)), end + 2)
                }
                end => (Token::Unread(&text[..end + 1]), end + 1),
            },
            None if text.is_empty() => return None,
            None => {
                let end = text.find('[').unwrap_or(text.len());
                (Token::Text(&text[..end]), end)
            }
        };
        *rest = &text[length..];
        Some(token)
    }

    fn tag<'a>(&mut self, written: &'a str) -> Option<Token<'a>> {
        match name_and_value(written) {
            ("color", Some(value)) => {
                *self.paints.get_mut(self.depth)? = Some(paint(value)?);
                self.depth += 1;
            }
            ("/color", None) => self.depth = self.depth.checked_sub(1)?,
            ("wave", None) => self.waves = self.waves.checked_add(1)?,
            ("/wave", None) => self.waves = self.waves.checked_sub(1)?,
            ("shake", None) => self.shakes = self.shakes.checked_add(1)?,
            ("/shake", None) => self.shakes = self.shakes.checked_sub(1)?,
            ("pause", Some(value)) => {
                return value.parse().ok().filter(|seconds| (0.0..=LONGEST_PAUSE).contains(seconds)).map(Token::Pause);
            }
            ("icon", Some(value)) => {
                let (path, name) = value.split_once('#').unwrap_or((value, ""));
                return Some(Token::Icon { path, name, written }).filter(|_| !path.is_empty());
            }
            ("key", Some(value)) => {
                let (action, player) = value.rsplit_once(',').unwrap_or((value, "0"));
                let player = player.trim().parse().ok()?;
                return Some(Token::Key { action: action.trim(), player }).filter(|_| !action.is_empty());
            }
            _ => return None,
        }
        let paint = self.paints[..self.depth].last().copied().flatten();
        Some(Token::Look(Look { paint, waves: self.waves > 0, shakes: self.shakes > 0 }))
    }
}

fn name_and_value(written: &str) -> (&str, Option<&str>) {
    let inner = written.trim_start_matches('[').trim_end_matches(']');
    inner.split_once('=').map_or((inner, None), |(name, value)| (name.trim(), Some(value.trim())))
}

fn paint(value: &str) -> Option<Paint> {
    let named = COLORS.iter().find(|(name, _)| *name == value).map(|&(_, paint)| paint);
    named.or_else(|| value.parse().ok().map(Paint::Fixed))
}

/// The picture that `name` stands for in a sheet, `millis` into the game: an animation, a frame by its name or number,
/// or a slice. With no name, all of the frames play.
pub fn icon(sheet: &Sheet, name: &str, millis: u64) -> Option<Sprite> {
    let animation = if name.is_empty() { Some(sheet.whole()) } else { sheet.animation(name) };
    let played = animation.map(|animation| sheet.frame(animation.frame_at(millis)).clone());
    let sliced = || sheet.slice(name, 0).map(|slice| sheet.frame(0).part(slice.bounds));
    played.or_else(sliced).or_else(|| sheet.frames().get(name.parse::<usize>().ok()?).cloned())
}

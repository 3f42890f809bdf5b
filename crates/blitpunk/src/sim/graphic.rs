use blitpunk_content::{Animation, Error, Result, Sheet};
use blitpunk_raster::{Sprite, Style};
use glam::{BVec2, Vec2, Vec2Swizzles};
use serde::{Deserialize, Serialize};

use super::{Assets, Name, Tick};

/// What something looks like: a sprite sheet, the animation that it is playing, and a style.
///
/// It is placed by the sheet's pivot or, if the sheet has none, by its centre.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Graphic {
    /// The path of the sheet. With no path, nothing is drawn.
    pub sheet: Name,
    /// How it is drawn. The origin counts from the pivot.
    pub style: Style,
    animation: Name,
    frame: u32,
    age: u32,
}

impl Graphic {
    /// The first frame of this sheet.
    pub fn new(sheet: impl Into<Name>) -> Self {
        Graphic { sheet: sheet.into(), ..Graphic::default() }
    }

    /// The same, playing this animation.
    #[must_use]
    pub fn playing(mut self, animation: impl Into<Name>) -> Self {
        self.play(animation);
        self
    }

    /// The same, showing this frame.
    #[must_use]
    pub fn showing(mut self, frame: u32) -> Self {
        self.show(frame);
        self
    }

    /// The same, in this style.
    #[must_use]
    pub fn styled(self, style: Style) -> Self {
        Graphic { style, ..self }
    }

    /// Plays the sheet's animation of this name. If that is playing already it goes on, so call this every tick.
    pub fn play(&mut self, animation: impl Into<Name>) {
        let animation = animation.into();
        if self.animation != animation {
            self.restart(animation);
        }
    }

    /// Plays the animation from its beginning.
    pub fn restart(&mut self, animation: impl Into<Name>) {
        (self.animation, self.age) = (animation.into(), 0);
    }

    /// Stops any animation and shows this frame.
    pub fn show(&mut self, frame: u32) {
        (self.animation, self.frame) = (Name::EMPTY, frame);
    }

    /// The animation that is playing, if any.
    pub fn animation(&self) -> Option<Name> {
        (self.animation != Name::EMPTY).then_some(self.animation)
    }

    /// Moves the animation on by a tick. A world does this for its entities.
    pub fn advance(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    /// Whether the animation is one that ends, and has.
    pub fn has_ended(&self, tick: &Tick) -> bool {
        let duration = tick.load(self.sheet).and_then(|sheet| Ok(self.find(&sheet)?.and_then(Animation::duration)));
        tick.assets.or_report(duration).flatten().is_some_and(|duration| self.millis(tick.rate) >= duration)
    }

    /// Exactly what drawing it uses: the sprite, and the style with the pivot in its origin.
    pub(crate) fn picture(&self, assets: &Assets, tick_rate: u32) -> Result<(Sprite, Style)> {
        if self.sheet == Name::EMPTY {
            return Ok((Sprite::default(), self.style));
        }
        let sheet = assets.load::<Sheet>(self.sheet)?;
        let sprite = sheet.frame(self.frame_index(&sheet, tick_rate)?);
        let (flip, size) = (self.style.flip, sprite.size());
        let mirrored = |point: Vec2, size: Vec2| {
            let (point, size) = if flip.diagonal { (point.yx(), size.yx()) } else { (point, size) };
            Vec2::select(BVec2::new(flip.horizontal, flip.vertical), size - point, point)
        };
        let pivot =
            sheet.pivot().map_or((flip.size(size) / 2).as_vec2(), |pivot| mirrored(pivot.as_vec2(), size.as_vec2()));
        Ok((sprite.clone(), self.style.origin(pivot + mirrored(self.style.origin, Vec2::ZERO))))
    }

    /// The index of the frame that it shows now.
    pub(crate) fn frame_index(&self, sheet: &Sheet, tick_rate: u32) -> Result<usize> {
        Ok(self.find(sheet)?.map_or(self.frame as usize, |animation| animation.frame_at(self.millis(tick_rate))))
    }

    fn millis(&self, tick_rate: u32) -> u64 {
        u64::from(self.age) * 1000 / u64::from(tick_rate)
    }

    fn find<'a>(&self, sheet: &'a Sheet) -> Result<Option<&'a Animation>> {
        let Some(name) = self.animation() else { return Ok(None) };
        sheet.animation(name.as_str()).map(Some).ok_or_else(|| {
            let error = Error::new(format_args!("there is no animation `{name}`")).in_file(self.sheet.as_str());
            error.suggesting(name.as_str(), sheet.animations().iter().map(Animation::name))
        })
    }
}

impl From<&str> for Graphic {
    fn from(sheet: &str) -> Self {
        Graphic::new(sheet)
    }
}

impl From<Name> for Graphic {
    fn from(sheet: Name) -> Self {
        Graphic::new(sheet)
    }
}

use blitpunk_content::{Asset, Sheet};
use blitpunk_raster::{Bitmap, Color, DrawList, Region, Style};
use glam::{IVec2, Vec2};

use crate::math::{Rect, floor};
use crate::sim::{Assets, Camera, Data, Graphic, Name};

/// What a game draws on. Later drawing covers earlier.
///
/// Drawing cannot fail. A picture that is missing or broken is left out, and the run then stops with its error.
pub struct Screen {
    pub(crate) list: DrawList,
    pub(crate) assets: Assets,
    pub(crate) tick_rate: u32,
    size: IVec2,
    ticks: u32,
    /// The camera that drawing goes through. With none it is one that shows the back buffer as it is.
    pub(crate) camera: Camera,
}

impl Screen {
    pub(crate) fn new(assets: Assets, size: IVec2, tick_rate: u32) -> Self {
        let camera = Camera::new(Region::at(IVec2::ZERO, size));
        Screen { list: DrawList::new(), assets, tick_rate, size, ticks: 0, camera }
    }

    pub(crate) fn begin(&mut self, ticks: u32) {
        self.ticks = ticks;
        self.list.clear();
        self.list.set_clip(self.region());
        self.clear(Color::BLACK);
    }

    pub(crate) fn finish(&mut self, frame: &mut Bitmap) {
        self.list.render(frame);
    }

    /// The size of the back buffer.
    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// The whole back buffer.
    pub fn region(&self) -> Region {
        Region::at(IVec2::ZERO, self.size)
    }

    /// What can be seen, in the coordinates that drawing uses now.
    pub fn view(&self) -> Rect {
        self.camera.view()
    }

    /// How many ticks have been run: the clock for what blinks or shimmers without state.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// A file of the game's content, or `None` if it is missing or broken, which then stops the run.
    pub fn load<T: Asset>(&self, path: impl Into<Name>) -> Option<Data<T>> {
        self.assets.or_report(self.assets.load(path))
    }

    /// Paints all that can be seen.
    pub fn clear(&mut self, color: Color) {
        self.list.fill(self.list.clip(), color);
    }

    /// Draws the picture at this path, or a sheet's first frame, with its pivot or else its top left corner here.
    pub fn sprite(&mut self, path: impl Into<Name>, position: Vec2) {
        let Some(sheet) = self.load::<Sheet>(path) else { return };
        let style = Style::new().origin(sheet.pivot().unwrap_or_default().as_vec2());
        self.list.draw(sheet.frame(0), self.place(position), &style);
    }

    /// Draws a graphic with its pivot here.
    pub fn draw(&mut self, graphic: &Graphic, position: Vec2) {
        if let Some((sprite, style)) = self.assets.or_report(graphic.picture(&self.assets, self.tick_rate)) {
            self.list.draw(&sprite, self.place(position), &style);
        }
    }

    /// Draws through a camera: within `draw`, positions are the world's, and nothing falls outside the viewport.
    pub fn through(&mut self, camera: &Camera, draw: impl FnOnce(&mut Screen)) {
        let (outer, clip) = (std::mem::replace(&mut self.camera, *camera), self.list.clip());
        self.list.set_clip(clip.intersect(camera.viewport));
        draw(self);
        self.camera = outer;
        self.list.set_clip(clip);
    }

    /// Draws within a rectangle of the back buffer, whose top left corner is then the origin.
    pub fn within(&mut self, region: Region, draw: impl FnOnce(&mut Screen)) {
        self.through(&Camera::new(region), draw);
    }

    /// Where on the back buffer a position is. It is floored first, so that every camera shows the same pixels.
    pub(crate) fn place(&self, position: Vec2) -> Vec2 {
        if position.is_nan() { position } else { floor(position).saturating_add(self.camera.offset()).as_vec2() }
    }
}

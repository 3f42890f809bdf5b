//! One frame of a small tile map and of a huge one, which should cost the same.

use std::fmt::Write;

use blitpunk::prelude::*;
use blitpunk::{Bitmap, Files};
use harness::{Outcome, Race, Suite};

const SCREEN: IVec2 = ivec2(1280, 720);
const TILE: i32 = 16;
/// The tileset's side in tiles. Its upper half is opaque, and its lower half has holes.
const COLUMNS: i32 = 16;
/// For each layer, the share of cells that are filled and the tiles that fill them.
const LAYERS: [(f32, std::ops::Range<u32>); 3] = [(1.0, 0..128), (0.4, 64..192), (0.1, 128..256)];
const FRAMES: usize = 32;

#[derive(Clone, Serialize, Deserialize)]
struct Scroller {
    map: Tilemap,
    camera: Camera,
}

impl Game for Scroller {
    fn start(setup: &mut Setup) -> Result<Self> {
        Ok(Self { map: Tilemap::load(setup, "map.tmx")?, camera: Camera::covering(SCREEN) })
    }

    /// Scrolls on over cells that it has not just seen, as far as the map has any.
    fn update(&mut self, tick: &mut Tick) -> Result {
        let room = self.map.level().bounds.size() - SCREEN;
        self.camera.look_at((ivec2(7, 5) * tick.number() as i32 % room + SCREEN / 2).as_vec2());
        Ok(())
    }

    fn draw(&self, screen: &mut Screen) {
        screen.through(&self.camera, |screen| screen.tilemap(&self.map));
    }
}

pub fn run(suite: &mut Suite) -> Result {
    if !suite.includes("scroll-100") && !suite.includes("scroll-4000") {
        return Ok(());
    }
    let (mut small, mut large) = (start(100)?, start(4000)?);
    let race = Race::new("scroll-4000", || scroll(&mut large)).peer("scroll-100", || scroll(&mut small));
    let outcome = race.run().per(FRAMES);
    let small_ms = outcome.ours_ms * outcome.speedup().expect("it has a peer");
    suite.report(Outcome::new("scroll-100", small_ms).wrong(wrong_pixels(&mut small)));
    // The larger may cost 1.2 times as much, which as a speedup rounds up to this.
    suite.report(outcome.wrong(wrong_pixels(&mut large)).target(0.84));
    Ok(())
}

fn scroll(runner: &mut Runner<Scroller>) {
    for _ in 0..FRAMES {
        runner.wait(1).expect("it cannot fail");
        std::hint::black_box(runner.frame().expect("it cannot fail"));
    }
}

fn tileset_pixel(at: IVec2) -> Color {
    let hole = at.y >= TILE * COLUMNS / 2 && (at % TILE - TILE / 2).length_squared() > 50;
    if hole { Color::CLEAR } else { Color::rgb(at.x as u8, at.y as u8, 200) }
}

fn start(side: usize) -> Result<Runner<Scroller>> {
    let mut random = Random::new(1);
    let size = format!(r#"tilewidth="{TILE}" tileheight="{TILE}""#);
    let mut map = format!(r#"<map width="{side}" height="{side}" {size}>"#);
    map += &format!(r#"<tileset firstgid="1" {size}><image source="tiles.png"/></tileset>"#);
    for (share, tiles) in LAYERS {
        map += r#"<layer><data encoding="csv">"#;
        for _ in 0..side * side {
            _ = write!(map, "{},", if random.chance(share) { random.range(tiles.clone()) + 1 } else { 0 });
        }
        map += "</data></layer>";
    }
    map += "</map>";
    let tiles = Bitmap::from_fn(IVec2::splat(TILE * COLUMNS), tileset_pixel).to_png().map_err(Error::new)?;
    let files = Files::memory([("map.tmx", map.into_bytes()), ("tiles.png", tiles)]);
    Runner::start(Config::new("Scroll", SCREEN.x, SCREEN.y).assets(files), Launch::seed(0))
}

/// Checks the frame against one worked out pixel by pixel.
fn wrong_pixels(runner: &mut Runner<Scroller>) -> usize {
    let Scroller { map, camera } = runner.game().clone();
    let expected = |pixel: IVec2| {
        let at = camera.to_world(pixel.as_vec2()).as_ivec2();
        let tiles = (0..LAYERS.len()).rev().filter_map(|layer| map.tile(layer, at / TILE).index());
        let mut colors =
            tiles.map(|index| tileset_pixel(ivec2(index as i32 % COLUMNS, index as i32 / COLUMNS) * TILE + at % TILE));
        colors.find(|&color| color != Color::CLEAR)
    };
    let frame = runner.frame().expect("it cannot fail");
    frame.region().cells().filter(|&pixel| Some(frame.get(pixel)) != expected(pixel)).count()
}

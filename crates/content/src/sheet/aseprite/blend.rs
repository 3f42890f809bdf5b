//! Aseprite's blend modes, on straight alpha and with its rounding, so that a sprite looks as it did when drawn.

/// Red, green, blue and alpha, not premultiplied.
pub(super) type Pixel = [u8; 4];

type Rgb = [f64; 3];

/// How a layer's colour meets the one under it.
#[derive(Clone, Copy)]
pub(super) enum Mode {
    Normal,
    /// Channel by channel, from 0 to 255: under, then over.
    Channels(fn(i32, i32) -> i32),
    /// The colour as a whole, from 0 to 1.
    Whole(fn(Rgb, Rgb) -> Rgb),
}

impl Mode {
    pub(super) fn from_number(number: u16) -> Option<Mode> {
        use Mode::{Channels, Whole};
        Some(match number {
            0 => Mode::Normal,
            1 => Channels(scale),
            2 => Channels(screen),
            3 => Channels(|under, over| hard_light(over, under)),
            4 => Channels(i32::min),
            5 => Channels(i32::max),
            6 => Channels(|under, over| divide(under, 255 - over)),
            7 => Channels(|under, over| 255 - divide(255 - under, over)),
            8 => Channels(hard_light),
            9 => Channels(soft_light),
            10 => Channels(|under, over| (under - over).abs()),
            11 => Channels(|under, over| under + over - 2 * scale(under, over)),
            12 => Whole(|under, over| with_luminosity(with_saturation(over, saturation(under)), luminosity(under))),
            13 => Whole(|under, over| with_luminosity(with_saturation(under, saturation(over)), luminosity(under))),
            14 => Whole(|under, over| with_luminosity(over, luminosity(under))),
            15 => Whole(|under, over| with_luminosity(under, luminosity(over))),
            16 => Channels(|under, over| (under + over).min(255)),
            17 => Channels(|under, over| (under - over).max(0)),
            18 => Channels(divide),
            _ => return None,
        })
    }
}

pub(super) fn blend(mode: Mode, under: Pixel, over: Pixel, opacity: u8) -> Pixel {
    let plain = cover(under, over, opacity);
    let fractions = |pixel: Pixel| [0, 1, 2].map(|channel| f64::from(pixel[channel]) / 255.0);
    let [red, green, blue] = match mode {
        _ if under[3] == 0 || over[3] == 0 => return plain,
        Mode::Normal => return plain,
        Mode::Channels(mix) => [0, 1, 2].map(|channel| mix(under[channel].into(), over[channel].into()) as u8),
        Mode::Whole(mix) => mix(fractions(under), fractions(over)).map(|channel| (channel * 255.0) as u8),
    };
    // The mode counts for as much as there is under it to blend with.
    let mixed = cover(under, [red, green, blue, over[3]], opacity);
    let overlap = scale(under[3].into(), scale(over[3].into(), opacity.into()));
    between(between(plain, mixed, under[3].into()), mixed, overlap)
}

fn cover(under: Pixel, over: Pixel, opacity: u8) -> Pixel {
    let (below, above) = (i32::from(under[3]), scale(over[3].into(), opacity.into()));
    if below == 0 || above == 255 {
        return [over[0], over[1], over[2], above as u8];
    }
    let alpha = above + below - scale(below, above);
    let channel =
        |index: usize| i32::from(under[index]) + (i32::from(over[index]) - i32::from(under[index])) * above / alpha;
    [channel(0) as u8, channel(1) as u8, channel(2) as u8, alpha as u8]
}

fn between(from: Pixel, to: Pixel, amount: i32) -> Pixel {
    std::array::from_fn(|index| {
        (i32::from(from[index]) + scale(i32::from(to[index]) - i32::from(from[index]), amount)) as u8
    })
}

/// The product of two fractions of 255.
pub(super) fn scale(one: i32, other: i32) -> i32 {
    let product = one * other + 128;
    ((product >> 8) + product) >> 8
}

fn divide(under: i32, over: i32) -> i32 {
    match under {
        0 => 0,
        _ if under >= over => 255,
        _ => (under * 255 + over / 2) / over,
    }
}

fn screen(under: i32, over: i32) -> i32 {
    under + over - scale(under, over)
}

fn hard_light(under: i32, over: i32) -> i32 {
    if over < 128 { scale(under, 2 * over) } else { screen(under, 2 * over - 255) }
}

fn soft_light(under: i32, over: i32) -> i32 {
    let (under, over) = (f64::from(under) / 255.0, f64::from(over) / 255.0);
    let lighter = if under <= 0.25 { ((16.0 * under - 12.0) * under + 4.0) * under } else { under.sqrt() };
    let reach = if over <= 0.5 { under * (1.0 - under) } else { lighter - under };
    ((under + (2.0 * over - 1.0) * reach) * 255.0 + 0.5) as i32
}

fn luminosity([red, green, blue]: Rgb) -> f64 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

fn range([red, green, blue]: Rgb) -> (f64, f64) {
    (red.min(green).min(blue), red.max(green).max(blue))
}

fn saturation(color: Rgb) -> f64 {
    let (low, high) = range(color);
    high - low
}

fn with_luminosity(color: Rgb, wanted: f64) -> Rgb {
    let shift = wanted - luminosity(color);
    let color = color.map(|channel| channel + shift);
    let (middle, (low, high)) = (luminosity(color), range(color));
    color.map(|channel| if low < 0.0 { middle + (channel - middle) * middle / (middle - low) } else { channel }).map(
        |channel| if high > 1.0 { middle + (channel - middle) * (1.0 - middle) / (high - middle) } else { channel },
    )
}

/// Where two channels are equal, Aseprite takes one of them for two of lowest, middle and highest, and leaves the
/// other as it was. That shows in its pictures, so the ties here break as its own do.
fn with_saturation(mut color: Rgb, wanted: f64) -> Rgb {
    let lower = |one: usize, other: usize| if color[one] < color[other] { one } else { other };
    let higher = |one: usize, other: usize| if color[one] > color[other] { one } else { other };
    let (low, high) = (lower(0, lower(1, 2)), higher(0, higher(1, 2)));
    let middle = match (color[0] > color[1], color[1] > color[2]) {
        (true, false) => lower(2, 0),
        (false, true) => higher(2, 0),
        _ => 1,
    };
    let spread = color[high] - color[low];
    color[middle] = if spread > 0.0 { (color[middle] - color[low]) * wanted / spread } else { 0.0 };
    color[high] = if spread > 0.0 { wanted } else { 0.0 };
    color[low] = 0.0;
    color
}

//! Squares of cells as short text: arithmetic coding in Base64, which guesses each cell from those left of it and above.
//!
//! A compression library would not do. The text of a save is a part of the state, so it must be the same bytes on every
//! machine and in every release.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;
use glam::IVec2;

pub(super) const SIDE: usize = 32;
pub(super) const CELLS: usize = SIDE * SIDE;

/// Twice what the largest layer has, since its edges cut through squares.
const MAX_SQUARES: usize = 1 << 17;
/// The furthest square whose cells can be counted with room to spare.
const MAX_PLACE: u32 = 1 << 25;

type Square = [u32; CELLS];

/// Each square comes with its column and row.
pub(super) fn pack(squares: &mut dyn Iterator<Item = (IVec2, Square)>) -> String {
    let (mut coder, mut model) = (Coder::new(Vec::new(), None), Model::new());
    for (place, mut cells) in squares {
        coder.bit(true, &mut model.has_more);
        model.square(&mut coder, place, &mut cells);
    }
    coder.bit(false, &mut model.has_more);
    coder.bytes.extend(coder.low.to_be_bytes());
    BASE64.encode(coder.bytes)
}

/// `None` if the text is damaged, though not all damage shows here.
pub(super) fn unpack(text: &str, take: &mut dyn FnMut(IVec2, &Square)) -> Option<()> {
    let bytes = BASE64.decode(text).ok()?;
    let window = u32::from_be_bytes(*bytes.first_chunk()?);
    let (mut coder, mut model) = (Coder::new(bytes, Some((window, 4))), Model::new());
    for _ in 0..=MAX_SQUARES {
        if !coder.bit(false, &mut model.has_more) {
            return Some(());
        }
        let mut cells = [0; CELLS];
        let place = model.square(&mut coder, IVec2::ZERO, &mut cells);
        if coder.is_past_the_end() || place.x.unsigned_abs().max(place.y.unsigned_abs()) > MAX_PLACE {
            return None;
        }
        take(place, &cells);
    }
    None
}

/// How likely a bit is to be set, in 65,536ths.
type Chance = u16;

const EVEN: Chance = 1 << 15;

/// Writes bits, or reads them. Both go through the same calls, so the two cannot come to differ.
struct Coder {
    low: u32,
    high: u32,
    bytes: Vec<u8>,
    /// When reading, the last four bytes and the place of the next.
    reading: Option<(u32, usize)>,
}

impl Coder {
    fn new(bytes: Vec<u8>, reading: Option<(u32, usize)>) -> Self {
        Self { low: 0, high: u32::MAX, bytes, reading }
    }

    /// Writes `bit` and gives it back, or ignores it and gives the one that was read.
    fn bit(&mut self, bit: bool, chance: &mut Chance) -> bool {
        let middle = self.low + ((u64::from(self.high - self.low) * u64::from(*chance)) >> 16) as u32;
        let bit = self.reading.map_or(bit, |(window, _)| window <= middle);
        if bit {
            (self.high, *chance) = (middle, *chance + ((Chance::MAX - *chance) >> 4));
        } else {
            (self.low, *chance) = (middle + 1, *chance - (*chance >> 4));
        }
        while (self.low ^ self.high) >> 24 == 0 {
            match &mut self.reading {
                None => self.bytes.push((self.low >> 24) as u8),
                Some((window, next)) => {
                    *window = *window << 8 | u32::from(self.bytes.get(*next).copied().unwrap_or(0));
                    *next += 1;
                }
            }
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
        }
        bit
    }

    /// Each bit of a byte is guessed from those above it.
    fn number(&mut self, number: u32, chances: &mut [[Chance; 256]; 4]) -> u32 {
        let mut bytes = number.to_be_bytes();
        for (byte, chances) in bytes.iter_mut().zip(chances) {
            let mut known = 1;
            for shift in (0..8).rev() {
                known = known << 1 | usize::from(self.bit(*byte >> shift & 1 == 1, &mut chances[known]));
            }
            *byte = known as u8;
        }
        u32::from_be_bytes(bytes)
    }

    fn is_past_the_end(&self) -> bool {
        self.reading.is_some_and(|(_, next)| next > self.bytes.len())
    }
}

/// What the squares so far have been like.
struct Model {
    has_more: Chance,
    place: IVec2,
    steps: [[Chance; 256]; 4],
    /// By which of the cells before it are equal.
    is_like_left: [Chance; 32],
    is_like_above: [Chance; 32],
    values: [[Chance; 256]; 4],
}

impl Model {
    fn new() -> Self {
        let (pairs, numbers) = ([EVEN; 32], [[EVEN; 256]; 4]);
        Self {
            has_more: EVEN,
            place: IVec2::ZERO,
            steps: numbers,
            is_like_left: pairs,
            is_like_above: pairs,
            values: numbers,
        }
    }

    fn square(&mut self, coder: &mut Coder, place: IVec2, cells: &mut Square) -> IVec2 {
        let step = place.wrapping_sub(self.place).to_array();
        let step = step.map(|length| coder.number(length.cast_unsigned(), &mut self.steps).cast_signed());
        self.place = self.place.wrapping_add(step.into());
        for index in 0..CELLS {
            let before = |distance: usize| index.checked_sub(distance).map(|index| cells[index]);
            let left = before(if index % SIDE == 0 { SIDE } else { 1 }).unwrap_or(0);
            let [above, above_left, above_right, further] =
                [SIDE, SIDE + 1, SIDE - 1, 2].map(|distance| before(distance).unwrap_or(left));
            let likeness = [left == above, left == above_left, left == above_right, left == further, index < SIDE];
            let context = likeness.into_iter().fold(0, |bits, bit| bits << 1 | usize::from(bit));
            let value = cells[index];
            cells[index] = if coder.bit(value == left, &mut self.is_like_left[context]) {
                left
            } else if above != left && coder.bit(value == above, &mut self.is_like_above[context]) {
                above
            } else {
                coder.number(value, &mut self.values)
            };
        }
        self.place
    }
}

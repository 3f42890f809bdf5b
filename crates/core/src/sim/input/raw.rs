use super::InputFrame;

/// The parts of an [`InputFrame`], for the engine's crates to store and send. A game sees none of them.
#[derive(Clone, Copy, Debug)]
pub struct RawFrame {
    /// A bit for each action.
    pub held: u64,
    /// Two axes for each stick, from -127 to 127.
    pub sticks: [[i8; 2]; 2],
    /// With none, the pointer stays where it was.
    pub pointer: Option<[i16; 2]>,
    /// In notches.
    pub wheel: i8,
    /// Padded with NUL.
    pub typed: [char; 4],
}

impl RawFrame {
    /// Takes a frame apart.
    pub fn of(InputFrame { held, sticks, pointer, wheel, typed }: InputFrame) -> Self {
        RawFrame { held, sticks, pointer, wheel, typed }
    }

    /// Puts it together again.
    pub fn into_frame(self) -> InputFrame {
        let RawFrame { held, sticks, pointer, wheel, typed } = self;
        InputFrame { held, sticks, pointer, wheel, typed }
    }
}

//! Freezing a world, and showing its actors afterwards the input that they missed.

use serde::{Deserialize, Serialize};

use crate::sim::{Frames, MAX_PLAYERS, Tick};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct HitStop {
    ticks: u32,
    missed: [Missed; MAX_PLAYERS],
}

/// The actions of one player that went down, and that came up, unseen.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Missed {
    presses: u64,
    releases: u64,
}

/// The input of this tick and the last as it really was, if the actors are being shown something else.
pub(super) struct TrueInput(Option<(Frames, Frames)>);

impl HitStop {
    pub(super) fn is_over(&self) -> bool {
        *self == HitStop::default()
    }

    pub(super) fn is_frozen(&self) -> bool {
        self.ticks > 0
    }

    pub(super) fn extend_to(&mut self, ticks: u32) {
        self.ticks = self.ticks.max(ticks);
    }

    /// Gives `None` if the world is to stand still on this tick. Otherwise it puts what was missed into the tick.
    pub(super) fn begin_update(&mut self, tick: &mut Tick) -> Option<TrueInput> {
        if self.is_over() {
            return Some(TrueInput(None));
        }
        let true_input = TrueInput(Some((tick.frames, tick.timeline.before)));
        for ((missed, now), before) in self.missed.iter_mut().zip(&mut tick.frames).zip(&mut tick.timeline.before) {
            missed.presses |= now.held & !before.held;
            missed.releases |= before.held & !now.held;
            if self.ticks == 0 {
                // A whole tap is shown as a press now, and a release on the next update.
                let taps = missed.presses & !now.held;
                before.held = (before.held | missed.releases) & !missed.presses;
                now.held |= missed.presses;
                *missed = Missed { presses: 0, releases: taps };
            }
        }
        let runs = self.ticks == 0;
        self.ticks = self.ticks.saturating_sub(1);
        runs.then_some(true_input)
    }
}

impl TrueInput {
    pub(super) fn restore(self, tick: &mut Tick) {
        if let Some(frames) = self.0 {
            (tick.frames, tick.timeline.before) = frames;
        }
    }
}

#[cfg(test)]
mod tests {
    use blitpunk_content::Files;
    use glam::Vec2;

    use crate::sim::{Action, Actor, Body, Context, InputFrame, Tick, World};

    /// Writes down what it sees of one action on each update.
    struct Witness;

    impl Actor for Witness {
        type Shared = String;
        type Message = ();

        fn update(&mut self, cx: &mut Context<Self>) {
            let input = cx.tick.player(0);
            let signs =
                [(input.pressed(Action::UP), 'v'), (input.released(Action::UP), '^'), (input.held(Action::UP), '_')];
            cx.shared.push(signs.into_iter().find(|sign| sign.0).map_or('.', |sign| sign.1));
        }
    }

    /// The key is down on the ticks marked `#`, and the world is frozen for four ticks after the first.
    fn seen(key: &str) -> String {
        let (mut tick, mut seen) = (Tick::for_tests(Files::memory([("empty", Vec::new())])), String::new());
        let mut world = World::new(&tick);
        let witness = world.spawn(Body::at(Vec2::ZERO).velocity(Vec2::X), Witness);
        for (number, sign) in key.chars().enumerate() {
            let frame = InputFrame::NONE.hold_if(Action::UP, sign == '#');
            (tick.timeline.before[0], tick.frames[0]) = (tick.frames[0], frame);
            world.update(&mut tick, &mut seen);
            assert_eq!(tick.frames[0], frame);
            world.freeze(if number == 0 { 4 } else { 0 });
        }
        assert_eq!(world.body(witness).unwrap().position.x, key.len() as f32 - 4.0);
        seen
    }

    #[test]
    fn hit_stop_freezes_the_world_and_loses_no_press_or_release() {
        assert_eq!(seen("........"), "....");
        assert_eq!(seen("..#....."), ".v^.");
        assert_eq!(seen("..######"), ".v__");
        assert_eq!(seen("##......"), "v^..");
        assert_eq!(seen("##.#####"), "vv__");
        assert_eq!(seen("########"), "v___");
    }
}

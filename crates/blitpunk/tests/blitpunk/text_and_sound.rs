use blitpunk::prelude::*;
use blitpunk::{Files, Mixer};

/// Writes a changing score in two fonts, and asks for every kind of sound.
#[derive(Clone, Serialize, Deserialize)]
struct Busy(SoundLoop);

impl Game for Busy {
    fn start(setup: &mut Setup) -> Result<Self> {
        Ok(Busy(setup.start_loop("beep.sfx")))
    }

    fn update(&mut self, tick: &mut Tick) -> Result {
        tick.music("beep.sfx");
        tick.sustain("beep.sfx");
        tick.group_volume("music", 0.5, 10);
        tick.stop_loop(self.0);
        self.0 = tick.start_loop("beep.sfx");
        for _ in 0..1000 {
            tick.play("beep.sfx");
        }
        assert_eq!(tick.pages("one two three", TextStyle::new().wrap(30), 2).count(), 2);
        assert_eq!(tick.measure(tick.number(), TextStyle::new()).y, 10);
        Ok(())
    }

    fn draw(&self, screen: &mut Screen) {
        let (score, style) = (1000 + screen.ticks(), TextStyle::new().outline(Color::BLACK).wrap(40).centered());
        screen.text(format_args!("Score {score}"), Vec2::ZERO);
        screen.text_runs(&[(&"AV ", Color::WHITE), (&score, Color::BLACK)], vec2(32.0, 12.0), style.font("blocks.ttf"));
    }
}

fn busy() -> Result<Runner<Busy>> {
    let font = include_bytes!("../../../content/src/font/fixtures/blocks.ttf");
    let files = Files::memory([("beep.sfx", &b"<sound/>"[..]), ("blocks.ttf", font)]);
    Runner::start(Config::new("Busy", 64, 64).assets(files), Launch::seed(1))
}

fn play(runner: &mut Runner<Busy>, ticks: u32) -> Result {
    (0..ticks).try_for_each(|_| runner.wait(1).and_then(|()| runner.frame().map(drop)))
}

#[test]
fn a_steady_frame_of_text_and_sound_allocates_nothing() -> Result {
    let mut runner = busy()?;
    play(&mut runner, 12)?;
    assert_eq!(allocation_counter::measure(|| play(&mut runner, 30).unwrap()).count_total, 0);
    Ok(())
}

#[test]
fn a_game_is_the_same_whether_or_not_it_is_heard() -> Result {
    let (mut unheard, mut heard) = (busy()?, busy()?.heard_through(&Mixer::new()));
    play(&mut unheard, 10)?;
    play(&mut heard, 10)?;
    assert_eq!(heard.summary()?, unheard.summary()?);
    Ok(())
}

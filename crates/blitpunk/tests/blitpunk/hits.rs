//! Flashing, blinking, playing once and floating text, as they are seen frame by frame.

use blitpunk::prelude::*;

#[derive(Clone, Serialize, Deserialize)]
struct Dummy;

impl Actor for Dummy {
    type Shared = ();
    type Message = ();

    fn update(&mut self, cx: &mut Context<Self>) {
        let input = cx.tick.player(0);
        if input.pressed(Action::LEFT) {
            cx.flash(Color::RED, 3);
        }
        if input.pressed(Action::RIGHT) && !cx.is_blinking() {
            cx.blink(16);
        }
        if input.pressed(Action::UP) {
            cx.play_once(Graphic::new("hero.png").playing("attack"));
            cx.despawn();
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Yard(World<Dummy>, Particles);

const MIDDLE: Vec2 = vec2(32.0, 48.0);

impl Game for Yard {
    fn start(setup: &mut Setup) -> Result<Self> {
        let mut world = World::new(setup);
        world.spawn(Body::at(MIDDLE).graphic("hero.png"), Dummy);
        Ok(Yard(world, Particles::new()))
    }

    fn update(&mut self, tick: &mut Tick) -> Result {
        self.0.update(tick, &mut ());
        self.1.update();
        Ok(())
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(Color::BLACK);
        screen.world_with(&self.0, |screen, body, _, position| screen.body(body, position));
        screen.particles(&self.1);
    }
}

fn yard() -> Runner<Yard> {
    let config = Config::new("Yard", 64, 64).assets(embed!("examples/assets"));
    Runner::start(config, Launch::seed(1)).unwrap().self_checking()
}

/// The rows in which something is drawn, each with its colours.
fn drawn(runner: &mut Runner<Yard>) -> Vec<(usize, u32)> {
    let pixels = runner.frame().unwrap().pixels().iter().copied().enumerate();
    pixels.filter(|&(_, pixel)| pixel != 0xff00_0000).map(|(place, pixel)| (place / 64, pixel)).collect()
}

/// A letter for each tick of input gives a sign for each frame: nothing, a hero that is all one colour, or a plain one.
/// The state goes through bytes before every tick.
fn seen(runner: &mut Runner<Yard>, input: &str) -> String {
    let frame = |letter| {
        runner.restore(&runner.through_bytes(&runner.snapshot()).unwrap()).unwrap();
        let held = [('f', Action::LEFT), ('b', Action::RIGHT), ('p', Action::UP)];
        runner.step(&[held.iter().fold(InputFrame::NONE, |frame, key| frame.hold_if(key.1, key.0 == letter))]).unwrap();
        match &drawn(runner)[..] {
            [] => '.',
            [first, rest @ ..] if rest.iter().all(|pixel| pixel.1 == first.1) => '*',
            _ => '#',
        }
    };
    input.chars().map(frame).collect()
}

#[test]
fn a_flash_lasts_its_ticks_and_a_second_hit_starts_it_again() {
    assert_eq!(seen(&mut yard(), ".f....f.f...."), "#***##*****##");
}

#[test]
fn a_flash_holds_through_a_hit_stop() {
    let mut runner = yard();
    assert_eq!(seen(&mut runner, "f"), "*");
    runner.game_mut().0.freeze(4);
    assert_eq!(seen(&mut runner, "........"), "******##");
}

#[test]
fn blinking_is_four_ticks_on_and_four_off_and_ends_visible() {
    assert_eq!(seen(&mut yard(), "b.....b............."), "####....####....####");
}

#[test]
fn what_plays_once_is_seen_for_its_animation_and_leaves_its_slot_free() {
    let mut runner = yard();
    // Four frames at 15 a second are 16 ticks, and the sheet rounds each frame up to whole milliseconds.
    let frames = seen(&mut runner, "p...................");
    assert!((16..=17).contains(&frames.trim_end_matches('.').len()) && !frames.contains(".#"), "{frames}");
    assert!(runner.game().0.is_empty());

    let world = &mut runner.game_mut().0;
    for graphic in [Graphic::new("hero.png").playing("run"), Graphic::new("torch.png"), Graphic::default()] {
        world.play_once(Body::at(MIDDLE).graphic(graphic));
    }
    assert_eq!((world.len(), world.iter().count()), (3, 0));
    runner.wait(120).unwrap();
    assert!(runner.game().0.is_empty());
}

#[test]
fn a_number_floats_up_and_fades_and_too_much_text_is_cut() {
    let mut runner = yard();
    runner.game_mut().0.retain(|_, _| false);
    runner.game_mut().1.emit_text(25, MIDDLE, TextStyle::new());
    let first = drawn(&mut runner)[0];
    seen(&mut runner, &".".repeat(42));
    let last = drawn(&mut runner)[0];
    assert!(
        (15..=16).contains(&(first.0 - last.0)) && first.1 == 0xffff_ffff && last.1 < 0xff80_0000,
        "{first:x?} {last:x?}"
    );
    assert_eq!(seen(&mut runner, "..."), "**.");

    let mut particles = Particles::new();
    for position in [Vec2::NAN].into_iter().chain([MIDDLE; 300]) {
        particles.emit_text("é".repeat(99), position, TextStyle::new());
    }
    assert_eq!(particles.len(), 256);
    assert_eq!(serde_json::to_value(&particles).unwrap()["labels"][0]["text"], "é".repeat(15));
}

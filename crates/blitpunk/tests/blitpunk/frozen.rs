//! A replay as release 0.1.0 wrote it, with every kind of line. It is never recorded again.
//!
//! If it diverges, so will users' replays: `docs/architecture.md` says how a type can grow without that.

use blitpunk::prelude::*;

const RELEASED: &str = include_str!("fixtures/release-0.1.0.replay");

#[derive(Default, Serialize, Deserialize)]
struct Purse {
    coins: u32,
}

impl Save for Purse {}

#[derive(Clone, Serialize, Deserialize)]
struct Speck;

impl Actor for Speck {
    type Shared = ();
    type Message = ();

    fn update(&mut self, _: &mut Context<Self>) {}
}

/// It holds the engine's commonest types, so that a change to what they store shows here.
#[derive(Clone, Serialize, Deserialize)]
struct Sampler {
    told: Vec<String>,
    world: World<Speck>,
    camera: Camera,
    particles: Particles,
    tween: Tween<Vec2>,
}

impl Game for Sampler {
    fn start(setup: &mut Setup) -> Result<Self> {
        let coins = setup.saved::<Purse>("purse").unwrap_or_default().coins;
        let told = vec![format!("{} {} {coins}", setup.mode().unwrap_or_default(), setup.level().unwrap_or_default())];
        let (world, camera) = (World::new(setup), Camera::covering(setup.screen_size()));
        Ok(Sampler { told, world, camera, particles: Particles::new(), tween: Tween::new(Vec2::ZERO, Vec2::ONE, 90) })
    }

    fn update(&mut self, tick: &mut Tick) -> Result {
        let input = tick.player(0);
        if input.pressed(Action::CLICK) {
            self.world.spawn(Body::at(input.pointer()).velocity(math::direction(tick.random().angle())), Speck);
            self.particles.emit(Emitter::new(), input.pointer());
            self.camera.shake(2.0, 90);
        }
        self.told.extend(tick.take_save_error());
        self.world.update(tick, &mut ());
        self.particles.update();
        self.camera.update();
        self.tween.update();
        Ok(())
    }

    fn draw(&self, _: &mut Screen) {}
}

fn config() -> Config {
    Config::new("Sampler", 64, 64).modes(&["story"])
}

#[test]
fn a_replay_of_the_first_release_plays_with_its_launch_its_saves_and_its_failed_save() -> Result {
    let replay = blitpunk::Files::memory([("run.replay", RELEASED)]).load("run.replay")?;
    let runner = Runner::<Sampler>::replay(config(), replay)?.verified()?;
    assert_eq!(runner.game().told, ["story cave 12", "The disk is full"]);
    assert_eq!((runner.ticks(), runner.game().world.len()), (72, 1));
    Ok(())
}

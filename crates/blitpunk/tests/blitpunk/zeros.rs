//! `f32::min` and `max` may give either of two zeros. Which one depends on the processor and the optimiser, and a game
//! can tell them apart, as by `signum`. The engine gives one answer: that of release 0.1.0 on x86-64, or of its
//! optimised build where the builds differed.

use blitpunk::prelude::*;

#[derive(Clone, Serialize, Deserialize)]
struct Block;

impl Actor for Block {
    type Shared = ();
    type Message = ();

    fn update(&mut self, _: &mut Context<Self>) {}
}

#[derive(Clone, Serialize, Deserialize)]
struct Yard(World<Block>);

impl Game for Yard {
    fn start(setup: &mut Setup) -> Result<Self> {
        Ok(Yard(World::new(setup)))
    }

    fn update(&mut self, _: &mut Tick) -> Result {
        Ok(())
    }

    fn draw(&self, _: &mut Screen) {}
}

fn empty_world() -> World<Block> {
    Runner::<Yard>::start(Config::new("Yard", 64, 64), Launch::seed(1)).unwrap().game().0.clone()
}

/// A box that fills a gap, with walls against all four of its sides.
fn boxed_in(position: Vec2) -> (World<Block>, Handle) {
    let mut world = empty_world();
    let block = |position| Body::at(position).collider(Collider::sized(8.0, 8.0));
    for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        world.spawn(block(side * 8.0).tags(Tags::SOLID), Block);
    }
    let entity = world.spawn(block(position), Block);
    (world, entity)
}

/// A box at zero, against a wall whose edge is at minus zero.
fn against_minus_zero() -> (World<Block>, Handle) {
    let mut world = empty_world();
    let block = |x, left| Body::at(vec2(x, 0.0)).collider(Collider::rect(Rect::new(left, 0.0, 8.0, 8.0)));
    world.spawn(block(-0.0, -0.0).tags(Tags::SOLID), Block);
    let entity = world.spawn(block(0.0, -8.0), Block);
    (world, entity)
}

/// Text, since `==` does not tell the zeros apart.
fn signed(numbers: impl std::fmt::Debug) -> String {
    format!("{numbers:?}")
}

#[test]
fn a_body_that_is_stopped_on_zero_has_the_same_zero_everywhere() {
    for start in [0.0, -0.0] {
        let slid = [1.0, -1.0].map(|way| {
            let (mut world, entity) = boxed_in(Vec2::splat(start));
            world.slide(entity, Vec2::splat(way), Tags::SOLID);
            world.body(entity).unwrap().position.to_array()
        });
        assert_eq!(signed(slid), "[[0.0, 0.0], [-0.0, -0.0]]", "from {start:?}");
    }
    let (mut world, entity) = against_minus_zero();
    world.slide(entity, Vec2::X, Tags::SOLID);
    assert_eq!(signed(world.body(entity).unwrap().position.x), "-0.0");
}

#[test]
fn a_platformer_that_is_stopped_on_zero_has_the_same_zero_everywhere() {
    for start in [0.0, -0.0] {
        let walked = [1.0, -1.0].map(|way| {
            let ((mut world, entity), mut legs) = (boxed_in(Vec2::splat(start)), Platformer::new());
            legs.velocity = Vec2::splat(way);
            legs.update(&mut world, entity);
            world.body(entity).unwrap().position.to_array()
        });
        assert_eq!(signed(walked), "[[0.0, 0.0], [-0.0, 0.0]]", "from {start:?}");
    }
    let ((mut world, entity), mut legs) = (against_minus_zero(), Platformer::new());
    legs.velocity = Vec2::X;
    legs.update(&mut world, entity);
    assert_eq!(signed(world.body(entity).unwrap().position.x), "-0.0");
}

#[test]
fn a_landing_at_no_speed_is_not_negative() {
    let ((mut world, entity), mut legs) = (boxed_in(Vec2::ZERO), Platformer::new());
    legs.jump(0.0);
    legs.update(&mut world, entity);
    assert_eq!(signed((legs.contacts().ground, legs.contacts().landing)), "(true, 0.0)");
}

#[test]
fn a_random_number_between_zeros_is_the_same_everywhere() {
    let drawn = [0.0..=-0.0, -0.0..=0.0, -0.0..=-0.0].map(|range| Random::new(1).range::<f32>(range));
    assert_eq!(signed(drawn), "[0.0, 0.0, 0.0]");
}

#[test]
fn approaching_a_zero_ends_on_the_same_zero_everywhere() {
    let ends = [(1.0, -0.0), (-1.0, -0.0), (1.0, 0.0), (-1.0, 0.0)].map(|(from, to)| math::approach(from, to, 1.0));
    assert_eq!(signed(ends), "[0.0, 0.0, 0.0, 0.0]");
}

#[test]
fn steering_that_cannot_move_gives_the_same_zero_everywhere() {
    let mut mover = Mover::new(Vec2::ZERO, 1.0, -0.0).moving(vec2(-0.0, -0.0));
    assert_eq!(signed(mover.steer(Vec2::ONE).to_array()), "[0.0, 0.0]");

    let (mut wander, mover) = (Wander::new(0.0), Mover::new(Vec2::ZERO, 1.0, 1.0));
    mover.wander(&mut wander, &mut Random::new(1));
    assert!(signed(wander).contains("turning: 0.0"), "{wander:?}");
}

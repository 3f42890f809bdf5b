//! The quarry's entities: every kind of collider, and every way of moving.

use std::collections::BTreeMap;

use blitpunk::prelude::*;

tags!(pub(super) HERO, BALL, BLADE, BRICK);
actions!(pub(super) JUMP = "Jump", DIG = "Dig");

const SPARKS: Emitter = Emitter::new().count(6.5).life(20, 50).speed(0.3, 1.2).gravity(vec2(0.0, 0.03)).drag(0.02);

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Shared {
    pub(super) random: Random,
    pub(super) sparks: Particles,
    pub(super) goal: Vec2,
    pub(super) flow: FlowField,
    pub(super) sight: Option<Vec2>,
    /// How often each thing has happened, which shows that the round really does it.
    pub(super) tally: BTreeMap<Name, u32>,
    track: Path,
}

impl Shared {
    pub(super) fn new(random: Random) -> Self {
        let track = Path::chain([
            Path::curve([vec2(170.0, 70.0), vec2(200.0, 60.0), vec2(230.0, 80.0)]),
            Path::arc(vec2(215.0, 80.0), 15.0, 90.0, 120.0),
            Path::quadratic(vec2(200.0, 95.0), vec2(180.0, 100.0), vec2(175.0, 85.0)),
            Path::cubic(vec2(175.0, 85.0), vec2(160.0, 85.0), vec2(180.0, 75.0), vec2(172.0, 72.0)),
            Path::line(vec2(172.0, 72.0), vec2(170.0, 70.0)),
        ]);
        let (sparks, goal, flow, sight, tally) = Default::default();
        Shared { random, sparks, goal, flow, sight, tally, track }
    }

    fn count(&mut self, what: &str, has_happened: bool) {
        if has_happened {
            let count = self.tally.entry(what.into()).or_default();
            *count = count.wrapping_add(1);
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Thing {
    Hero { legs: Platformer, presses: Box<Presses>, pick: Cooldown },
    Lift(Tween<Vec2>),
    Raft(Sequence<f32>),
    Cart(Follower),
    Ball { fall: Vec2 },
    Bat { mover: Mover, route: Route, rethink: Alarm },
    Moth,
    Blade,
    Coin,
    Lamp(Trigger),
    Extra,
}

fn dot(color: u32) -> Graphic {
    Graphic::new("dot.png").styled(Style::new().tint(Color::hex(color)))
}

impl Resident for Thing {
    const CLASSES: &'static [Class<Self>] = &[
        Class::new("coin", |placed| {
            Ok(Some((
                Body::at(placed.position).graphic(dot(0xffcf57)).collider(Collider::pixels_of_frame(0)),
                Thing::Coin,
            )))
        }),
        Class::new("lamp", |placed| {
            let body = Body::at(placed.position).graphic(dot(0x555555)).collider(Collider::sized(8.0, 8.0));
            Ok(Some((body, Thing::Lamp(Trigger::default()))))
        }),
        Class::new("bat", |placed| {
            let (mover, rethink) = (Mover::new(placed.position, 0.6, 0.1), Alarm::every(45).first_after(1));
            Ok(Some((
                Body::at(placed.position).graphic(dot(0xb06cff)),
                Thing::Bat { mover, route: Route::default(), rethink },
            )))
        }),
        Class::new("blade", |placed| {
            let body = Body::at(placed.position).graphic(Graphic::new("blade.png").with_rotations(24));
            let tip = Part::new(dot(0xe8503f)).at(vec2(0.0, -9.0)).behind();
            Ok(Some((body.collider(Collider::pixels()).tags(BLADE).part(tip).layer(1), Thing::Blade)))
        }),
    ];
}

impl Thing {
    pub(super) fn spawn_hero(world: &mut World<Thing>) -> Handle {
        let body =
            Body::at(Vec2::ZERO).graphic("figure.png").collider(Collider::rect(Rect::new(-3.0, -11.0, 6.0, 11.0)));
        let hero = Thing::Hero { legs: Platformer::new().nudged(2), presses: Box::default(), pick: Cooldown::new(10) };
        world.spawn(body.tags(HERO), hero)
    }

    pub(super) fn spawn_machinery(world: &mut World<Thing>, raft: Tilemap, random: &mut Random) {
        let plank = Graphic::new("dot.png").styled(Style::new().stretch(vec2(6.0, 0.8)).tint(Color::hex(0xbe8c50)));
        let way = Tween::new(vec2(146.0, 133.0), vec2(158.0, 100.0), 50).ease(Ease::SineInOut).ping_pong().forever();
        let lift = Body::at(way.value()).graphic(plank).collider(Collider::sized(30.0, 4.0)).tags(Tags::ONE_WAY);
        world.spawn(lift, Thing::Lift(way));

        let drift = Tween::new(16.0, 48.0, 70)
            .ease(Ease::BackOut)
            .then(Tween::new(48.0, 16.0, 60).ease(Ease::BounceOut).delay(9));
        let raft = Body::at(vec2(16.0, 92.0)).collider(Collider::grid(raft)).tags(Tags::SOLID);
        world.spawn(raft, Thing::Raft(drift.forever()));

        let wheels = Collider::list([Collider::sized(10.0, 6.0), Collider::circle_at(vec2(6.0, 2.0), 5.0)]);
        let cart = Body::at(Vec2::ZERO).graphic("blade.png").collider(wheels).tags(BLADE);
        world.spawn(cart, Thing::Cart(Follower::new(0.9).looping()));

        for area in [Rect::new(40.0, 10.0, 40.0, 10.0), Rect::new(170.0, 10.0, 70.0, 10.0)].repeat(2) {
            let ball =
                Body::at(random.point_in(area)).velocity(math::direction(random.angle()) * 1.7).graphic(dot(0x5fcde4));
            let ball = ball.acceleration(vec2(0.0, 0.04)).drag(0.001).max_speed(3.0).collider(Collider::circle(2.5));
            world.spawn(ball.tags(BALL).blocked_by(Tags::SOLID), Thing::Ball { fall: Vec2::ZERO });
        }
        world.spawn(Body::at(vec2(132.0, 28.0)).graphic(dot(0xd9e5ec)), Thing::Moth);
    }
}

impl Actor for Thing {
    type Shared = Shared;
    /// A ball is told when it touches something.
    type Message = ();

    fn update(&mut self, cx: &mut Context<Self>) {
        let position = cx.position();
        match self {
            Thing::Hero { legs, presses, pick } => play(legs, presses, pick, cx),
            Thing::Lift(way) => {
                way.update();
                cx.haul(way.value() - position, HERO);
            }
            Thing::Raft(drift) => {
                drift.update();
                cx.body().position.x = drift.value();
            }
            Thing::Cart(follower) => {
                follower.update(&cx.shared.track);
                (cx.body().position, cx.body().angle) =
                    (follower.position(&cx.shared.track), follower.heading(&cx.shared.track));
            }
            Thing::Ball { fall } => *fall = cx.body().velocity,
            Thing::Bat { mover, route, rethink } => {
                if let Some(map) = cx.world.map().filter(|_| rethink.update()) {
                    map.nav().body(Vec2::splat(5.0)).route_into(position, cx.shared.goal, route);
                }
                mover.position = position;
                cx.body().velocity = mover.steer(mover.follow(route));
                cx.shared.count("route round a wall", route.points().len() > 2);
            }
            Thing::Moth => cx.body().velocity = cx.shared.flow.direction(position) * 0.4,
            Thing::Blade => cx.body().angle += 3.5,
            Thing::Coin if !cx.touching(HERO).is_empty() => {
                cx.shared.count("coin", true);
                cx.retire();
            }
            Thing::Lamp(trigger) => {
                if trigger.touched(cx, HERO) {
                    cx.body().graphic = dot(0xfff3a8);
                    cx.shared.count("lamp", true);
                    cx.mark();
                }
            }
            Thing::Coin | Thing::Extra => {}
        }
    }

    fn receive(&mut self, (): (), cx: &mut Context<Self>) {
        let position = cx.position();
        cx.shared.sparks.emit(SPARKS.count(1.0).sheet("dot.png").size(0.8, 0.2).alpha(1.0, 0.0), position);
        cx.body().velocity.x += cx.shared.random.range(-0.2..=0.2);
        cx.shared.count("ball touched", true);
    }

    fn blocked(&mut self, hit: Hit, cx: &mut Context<Self>) {
        let Thing::Ball { fall } = self else { return };
        cx.body().velocity += hit.normal * fall.dot(hit.normal).abs();
        cx.shared.sparks.emit(SPARKS.colors([Color::WHITE, Color::hex(0xe8503f)]), hit.point);
        cx.shared.count("bounce off the raft", hit.entity.is_some());
        if let Some((cell, map)) = hit.cell.filter(|_| hit.tags.any(BRICK)).zip(cx.world.map_mut()) {
            map.clear(cell, BRICK);
            cx.shared.count("brick broken", true);
        }
    }
}

fn play(legs: &mut Platformer, presses: &mut Presses, pick: &mut Cooldown, cx: &mut Context<Thing>) {
    let (input, me) = (cx.tick.player(0), cx.me());
    presses.update(input);
    pick.update();
    let climbs = legs.grab_ladder(cx.world, me, input.axes().y);
    legs.velocity = vec2(input.axes().x * 1.25, if climbs { input.axes().y } else { legs.velocity.y + 0.21 });
    if legs.was_on_ground_within(4) && presses.take(JUMP, 5) {
        let drops = input.held(Action::DOWN) && legs.drop_through();
        cx.shared.count(if drops { "drop" } else { "jump" }, true);
        if !drops {
            legs.jump(3.4);
        }
    }
    cx.walk(legs);

    let (contacts, position) = (legs.contacts(), cx.position());
    cx.body().graphic.play(if legs.velocity.x == 0.0 { "idle" } else { "walk" });
    cx.shared.count("climb", climbs);
    cx.shared.count("slope", contacts.clearance > 0.0);
    cx.shared.count("ride", contacts.platform.is_some());
    cx.shared.count("wall", contacts.right);
    if let Some(map) = cx.world.map_mut().filter(|_| input.held(DIG) && pick.trigger()) {
        for height in [4.0, 12.0] {
            map.clear(map.cell_at(position + vec2(6.0, -height)), BRICK);
        }
    }
}

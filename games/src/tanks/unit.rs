use blitpunk::prelude::*;

use super::{BREAKABLE, FIRE, WATER};

#[derive(Deserialize)]
pub(super) struct Stats {
    shell_speed: f32,
    wall_score: u32,
    player: Hull,
}

#[derive(Clone, Copy, Deserialize)]
struct Hull {
    turn: f32,
    acceleration: f32,
    top_speed: f32,
    reload: u32,
    size: f32,
    muzzle: f32,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Tally {
    pub(super) stats: Data<Stats>,
    pub(super) score: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Unit {
    Tank(Tank),
    Shell,
    Spark,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Tank {
    speed: f32,
    gun: Cooldown,
}

impl Unit {
    pub(super) fn tank(position: Vec2, stats: &Stats) -> (Body, Unit) {
        let Hull { size, reload, .. } = stats.player;
        let body = Body::at(position).graphic("sprites/player1.png").collider(Collider::sized(size, size));
        (body.blocked_by(Tags::SOLID | WATER), Unit::Tank(Tank { speed: 0.0, gun: Cooldown::new(reload) }))
    }
}

impl Actor for Unit {
    type Shared = Tally;
    type Message = ();

    fn update(&mut self, cx: &mut Context<Self>) {
        match self {
            Unit::Tank(tank) => tank.update(cx),
            Unit::Spark if cx.animation_ended() => cx.despawn(),
            Unit::Spark | Unit::Shell => {}
        }
    }

    fn blocked(&mut self, hit: Hit, cx: &mut Context<Self>) {
        let Unit::Shell = self else { return };
        cx.despawn();
        cx.spawn(Body::at(hit.point).graphic(Graphic::new("sprites/spark.png").playing("burst")), Unit::Spark);
        if let (Some(cell), Some(map), true) = (hit.cell, cx.world.map_mut(), hit.tags.any(BREAKABLE)) {
            map.clear(cell, BREAKABLE);
            cx.shared.score += cx.shared.stats.wall_score;
        }
    }
}

impl Tank {
    fn update(&mut self, cx: &mut Context<Unit>) {
        let (input, hull) = (cx.tick.player(0), cx.shared.stats.player);
        self.speed = math::approach(self.speed, -input.axes().y * hull.top_speed, hull.acceleration);
        let body = cx.body();
        body.angle = math::wrap_angle(body.angle + input.axes().x * hull.turn);
        let (angle, ahead) = (body.angle, math::direction(body.angle));
        body.velocity = ahead * self.speed;
        body.graphic.play(if self.speed == 0.0 { "idle" } else { "drive" });
        self.gun.update();
        if input.held(FIRE) && self.gun.trigger() {
            let shell = Body::at(cx.position() + ahead * hull.muzzle).graphic("sprites/shell.png").angle(angle);
            let shell = shell.velocity(ahead * cx.shared.stats.shell_speed).collider(Collider::sized(3.0, 3.0));
            cx.spawn(shell.blocked_by(Tags::SOLID), Unit::Shell);
        }
    }
}

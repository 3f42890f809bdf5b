//! The numbers in `stats.xml`, which explains them.

use blitpunk::prelude::*;

#[derive(Deserialize)]
pub(super) struct Stats {
    pub(super) gravity: f32,
    pub(super) top_fall: f32,
    pub(super) camera_lag: f32,
    pub(super) slide_time: u32,
    pub(super) door_time: u32,
    pub(super) mourning: u32,
    pub(super) hero: HeroStats,
    pub(super) jump: JumpStats,
    pub(super) dash: DashStats,
    pub(super) sword: SwordStats,
    pub(super) beetle: FoeStats,
    pub(super) spitter: FoeStats,
    pub(super) spore: SporeStats,
    pub(super) scores: Scores,
    pub(super) dust: Emitter,
    pub(super) trail: Emitter,
    pub(super) shards: Emitter,
    pub(super) glitter: Emitter,
    pub(super) embers: Emitter,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct HeroStats {
    pub(super) hearts: u32,
    pub(super) speed: f32,
    pub(super) grip: f32,
    pub(super) air_grip: f32,
    pub(super) climb: f32,
    pub(super) nudge: u8,
    pub(super) recoil: Vec2,
    pub(super) stun: u32,
    pub(super) mercy: u32,
    pub(super) hit_stop: u32,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct JumpStats {
    pub(super) speed: f32,
    pub(super) cut: f32,
    pub(super) coyote: u32,
    pub(super) buffer: u32,
    pub(super) wall_slide: f32,
    pub(super) wall_kick: f32,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct DashStats {
    pub(super) speed: f32,
    pub(super) time: u32,
    pub(super) rest: u32,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct SwordStats {
    pub(super) reach: Vec2,
    pub(super) time: u32,
    pub(super) windup: u32,
    pub(super) hit_stop: u32,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct FoeStats {
    pub(super) size: Vec2,
    pub(super) health: u32,
    pub(super) score: u32,
    pub(super) speed: f32,
    pub(super) sight: Vec2,
    pub(super) warning: u32,
    pub(super) attack_speed: f32,
    pub(super) attack_time: u32,
    pub(super) rest: u32,
    pub(super) recoil: Vec2,
    pub(super) stun: u32,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct SporeStats {
    pub(super) flight: f32,
    pub(super) gravity: f32,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct Scores {
    pub(super) gem: u32,
    pub(super) treasure: u32,
}

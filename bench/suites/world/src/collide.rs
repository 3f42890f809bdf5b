//! Moving boxes and finding every overlapping pair, beside parry's bounding volume hierarchy.

use std::collections::BTreeSet;

use blitpunk::prelude::*;
use harness::{Outcome, Race};
use parry2d::bounding_volume::Aabb;
use parry2d::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace};

use crate::swarm::{self, SIDE, Swarm};

const TICKS: u32 = 48;
/// parry is fastest when its tree is refitted on most ticks and built again on every twelfth.
const REBUILD_EVERY: u32 = 12;

struct Parry {
    boxes: Vec<(Vec2, Vec2)>,
    field: Rect,
    tree: Bvh,
    workspace: BvhWorkspace,
    ticks: u32,
    pairs: Vec<(u32, u32)>,
}

fn aabb(position: Vec2) -> Aabb {
    Aabb::new((position - SIDE / 2.0).to_array().into(), (position + SIDE / 2.0).to_array().into())
}

impl Parry {
    fn like<const COUNT: usize>(swarm: &Swarm<COUNT>) -> Self {
        let boxes: Vec<_> = swarm.world.bodies().map(|(_, body)| (body.position, body.velocity)).collect();
        let tree = Bvh::from_iter(BvhBuildStrategy::Binned, boxes.iter().map(|&(at, _)| aabb(at)).enumerate());
        Parry { boxes, field: swarm.field, tree, workspace: BvhWorkspace::default(), ticks: 0, pairs: Vec::new() }
    }

    fn tick(&mut self) {
        for (index, (position, velocity)) in (0..).zip(&mut self.boxes) {
            *velocity = swarm::bounce(*position, *velocity, self.field);
            *position += *velocity;
            self.tree.insert_or_update_partially(aabb(*position), index, 0.0);
        }
        self.ticks += 1;
        if self.ticks.is_multiple_of(REBUILD_EVERY) {
            self.tree.rebuild(&mut self.workspace, BvhBuildStrategy::Binned);
            self.tree.refit(&mut self.workspace);
        } else {
            self.tree.refit_without_opt();
        }
        self.pairs.clear();
        self.tree
            .traverse_bvtt_single_tree::<false>(&mut self.workspace, &mut |one, other| self.pairs.push((one, other)));
    }

    /// parry counts boxes that only touch, and the engine does not.
    fn overlapping(&self, handles: &[Handle]) -> BTreeSet<(Handle, Handle)> {
        let rect = |index: u32| Rect::centered(self.boxes[index as usize].0, Vec2::splat(SIDE));
        let pairs = self.pairs.iter().filter(|&&(one, other)| rect(one).overlaps(rect(other)));
        pairs.map(|&(one, other)| (handles[one.min(other) as usize], handles[one.max(other) as usize])).collect()
    }
}

pub fn race<const COUNT: usize>(scene: &str) -> Result<Outcome> {
    let mut runner = Runner::<Swarm<COUNT>>::start(swarm::config(), Launch::seed(1))?;
    let mut parry = Parry::like(runner.game());
    let handles: Vec<Handle> = runner.game().world.bodies().map(|(handle, _)| handle).collect();
    let mut wrong = 0;
    for _ in 0..TICKS {
        runner.wait(1)?;
        parry.tick();
        let ours: BTreeSet<_> = runner.game().pairs.iter().copied().collect();
        wrong +=
            ours.symmetric_difference(&parry.overlapping(&handles)).count() + runner.game().pairs.len() - ours.len();
    }
    let race = Race::new(scene, || runner.wait(TICKS)).peer("parry", || (0..TICKS).for_each(|_| parry.tick()));
    Ok(race.run().per(TICKS as usize).wrong(wrong).target(2.0))
}

//! Taking and restoring a snapshot of many entities on a large map, beside a plain copy of the entities' bytes.

use std::hint::black_box;

use blitpunk::prelude::*;
use blitpunk::{Bitmap, Files};
use harness::{Outcome, Race};

use crate::swarm::{self, Bouncer, MAP, Swarm};

const COUNT: usize = 10_000;
const MAP_SIDE: usize = 1000;

fn content() -> Result<Files> {
    let cells = vec!["1"; MAP_SIDE * MAP_SIDE].join(",");
    let map = format!(
        r#"<map orientation="orthogonal" width="{MAP_SIDE}" height="{MAP_SIDE}" tilewidth="8" tileheight="8">
          <tileset firstgid="1" name="tiles" tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>
          <layer name="ground" width="{MAP_SIDE}" height="{MAP_SIDE}"><data encoding="csv">{cells}</data></layer>
        </map>"#
    );
    let tiles = Bitmap::filled((8, 8), Color::WHITE).to_png().map_err(Error::new)?;
    Ok(Files::memory([(MAP, map.into_bytes()), ("tiles.png", tiles)]))
}

pub fn race(scene: &str) -> Result<Outcome> {
    let mut runner = Runner::<Swarm<COUNT>>::start(swarm::config().assets(content()?), Launch::seed(1))?;
    runner.wait(1)?;
    let (before, snapshot) = (runner.summary()?, runner.snapshot());
    runner.wait(5)?;
    runner.restore(&snapshot)?;
    let wrong = usize::from(runner.summary()? != before);

    let mut live = vec![1_u8; COUNT * size_of::<(Body, Bouncer)>()];
    let mut saved = live.clone();
    let ours = || {
        let snapshot = runner.snapshot();
        runner.restore(&snapshot)
    };
    let plain_copy = || {
        black_box(&mut saved).copy_from_slice(&live);
        black_box(&mut live).copy_from_slice(&saved);
    };
    Ok(Race::new(scene, ours).peer("memcpy", plain_copy).run().wrong(wrong).target(0.25))
}

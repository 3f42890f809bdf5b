use blitpunk_content::Files;
use glam::{Vec2, vec2};
use serde::Deserialize;

use super::*;
use crate::sim::{Collider, Hit, Tags, Tilemap};

crate::tags!(THING);

type Script = fn(&mut Context<Puppet>);

/// Does what its script says, and writes each call in the shared log.
#[derive(Clone)]
struct Puppet(char, Script);

/// Is passed back and forth so many more times.
struct Ball(Handle, u32);

impl Actor for Puppet {
    type Shared = String;
    type Message = Ball;

    fn update(&mut self, cx: &mut Context<Self>) {
        cx.shared.push(self.0);
        self.1(cx);
    }

    fn receive(&mut self, Ball(from, passes): Ball, cx: &mut Context<Self>) {
        cx.shared.push(self.0.to_ascii_uppercase());
        if passes > 0 {
            cx.send(from, Ball(cx.me(), passes - 1));
        }
    }

    fn blocked(&mut self, _: Hit, cx: &mut Context<Self>) {
        cx.shared.push('!');
    }
}

const IDLE: Script = |_| {};

fn thing() -> Body {
    Body::at(Vec2::ZERO).collider(Collider::sized(4.0, 4.0)).tags(THING)
}

fn world_of(puppets: &[(char, Script)]) -> (World<Puppet>, Tick, Vec<Handle>) {
    let tick = Tick::for_tests(Files::default());
    let mut world = World::new(&tick);
    let handles = puppets.iter().map(|&(name, script)| world.spawn(thing(), Puppet(name, script))).collect();
    (world, tick, handles)
}

fn log_of_update(world: &mut World<Puppet>, tick: &mut Tick) -> String {
    let mut log = String::new();
    world.update(tick, &mut log);
    log
}

#[test]
fn update_order_is_spawn_order_even_in_reused_slots() {
    let (mut world, mut tick, handles) = world_of(&[('a', IDLE), ('b', IDLE), ('c', IDLE)]);
    world.despawn(handles[0]);
    assert_eq!(world.spawn(thing(), Puppet('d', IDLE)).slot(), handles[0].slot());
    assert_eq!(log_of_update(&mut world, &mut tick), "bcd");
}

#[test]
fn a_reused_slot_keeps_nothing_of_its_last_owner() {
    let (mut world, ..) = world_of(&[]);
    let worn = thing().velocity(Vec2::ONE).angle(40.0).layer(3).graphic("old.png").blocked_by(THING);
    let old = world.spawn(worn, Puppet('a', IDLE));
    assert_eq!(*world.find(Vec2::ZERO, THING), [old]);
    world.despawn(old);
    let new = world.spawn(Body::at(Vec2::ZERO), Puppet('b', IDLE));
    assert_eq!(new.slot(), old.slot());
    assert_eq!(format!("{:?}", world.body(new).unwrap()), format!("{:?}", Body::at(Vec2::ZERO)));
    assert!(world.find(Vec2::ZERO, Tags::ALL).is_empty());
    assert!(world.body(old).is_none() && world.actor(old).is_none());
    world.despawn(old);
    assert_eq!((world.actor(new).unwrap().0, world.len()), ('b', 1));
}

#[test]
fn a_new_entity_first_updates_next_tick_and_a_removed_one_leaves_at_once() {
    let replace_the_rest: Script = |cx| {
        for other in cx.touching(THING) {
            cx.world.despawn(other);
        }
        cx.despawn();
        assert!(cx.world.tagged(THING).is_empty());
        cx.spawn(Body::at(Vec2::ONE), Puppet('n', IDLE));
        cx.spawn(Body::at(Vec2::ONE), Puppet('m', IDLE));
        assert_eq!(cx.body().position, Vec2::ZERO);
    };
    let (mut world, mut tick, _) = world_of(&[('a', replace_the_rest), ('b', IDLE)]);
    assert_eq!([(); 2].map(|()| log_of_update(&mut world, &mut tick)), ["a", "nm"]);
}

#[test]
fn messages_reach_the_sender_too_and_arrive_before_the_next_update() {
    let serve: Script = |cx| cx.touching(THING).for_each(|other| cx.send(other, Ball(cx.me(), 1)));
    let (mut world, mut tick, handles) = world_of(&[('a', serve), ('b', IDLE), ('c', IDLE)]);
    assert_eq!(log_of_update(&mut world, &mut tick), "aBCAAbc");
    let mut log = String::new();
    world.despawn(handles[1]);
    world.send(handles[2], Ball(handles[1], 5), &mut tick, &mut log);
    assert_eq!(log, "C");
}

#[test]
fn messages_without_end_are_an_error_and_not_a_hang() {
    let (mut world, mut tick, _) = world_of(&[('a', |cx| cx.send(cx.me(), Ball(cx.me(), u32::MAX)))]);
    log_of_update(&mut world, &mut tick);
    assert!(tick.assets.take_fault().unwrap_err().message().contains("without end"));
}

#[test]
#[should_panic(expected = "asked the world for itself")]
fn asking_for_the_lent_actor_is_a_loud_error() {
    let (mut world, mut tick, _) = world_of(&[('a', |cx| _ = cx.world.actor(cx.me()))]);
    log_of_update(&mut world, &mut tick);
}

#[test]
fn a_blocked_body_is_told_and_loses_its_speed_on_that_axis() {
    let (mut world, mut tick, _) = world_of(&[('a', IDLE)]);
    let body = Body { position: vec2(-9.0, 0.0), ..thing() }.velocity(vec2(8.0, 1.0)).blocked_by(THING);
    let mover = world.spawn(body, Puppet('b', IDLE));
    assert_eq!(log_of_update(&mut world, &mut tick), "ab!");
    let body = world.body(mover).unwrap();
    assert_eq!((body.position, body.velocity), (vec2(-4.0, 1.0), vec2(0.0, 1.0)));
}

#[test]
fn a_level_is_spawned_by_class_and_those_kept_keep_their_handles() {
    const LEVEL: &str = r#"<map orientation="orthogonal" width="4" height="4" tilewidth="8" tileheight="8">
        <objectgroup name="things">
          <object id="1" type="Bat" x="8" y="8" width="8" height="4"/>
          <object id="2" type="bat" name="dead" x="0" y="0"/>
          <object id="3" type="dragon" x="0" y="0"/>
          <object id="4" x="0" y="0"/>
        </objectgroup></map>"#;
    const CLASSES: &[Class<Puppet>] = &[Class::new("bat", |placed| {
        Ok((placed.object.name != *placed.shared).then(|| (Body::at(placed.position), Puppet('b', IDLE))))
    })];
    let mut tick = Tick::for_tests(Files::memory([("cave.tmx", LEVEL)]));
    let mut world = World::new(&tick);
    let [hero, _] = ['h', 'x'].map(|name| world.spawn(thing(), Puppet(name, IDLE)));
    world.retain(|_, puppet| puppet.0 == 'h');
    let map = Tilemap::load(&tick, "cave.tmx").unwrap();
    world.populate(&map, CLASSES, &mut tick, &mut "dead".to_owned()).unwrap();
    let placed: Vec<_> = world.iter().map(|(entity, body, puppet)| (entity == hero, body.position, puppet.0)).collect();
    assert_eq!(placed, [(true, Vec2::ZERO, 'h'), (false, vec2(12.0, 10.0), 'b')]);
    assert!(matches!(&tick.effects[..], [crate::sim::Effect::Warn(warning)] if warning.contains("`dragon`")));
}

#[test]
fn tiles_of_a_class_in_the_table_are_spawned_once_and_leave_the_map() {
    const LEVEL: &str = r#"<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" name="set" tilewidth="8" tileheight="8" tilecount="2" columns="0">
          <tile id="0" type="moss"/>
          <tile id="1" type="Bat"><properties><property name="letter" value="q"/></properties></tile>
        </tileset>
        <layer name="walls" width="3" height="1"><data encoding="csv">2,1,2</data></layer></map>"#;
    const CLASSES: &[Class<Puppet>] = &[Class::new("bat", |placed| {
        let letter = placed.object.properties.value("letter")?.unwrap_or('?');
        Ok(Some((Body::at(placed.position), Puppet(letter, IDLE))))
    })];
    let mut tick = Tick::for_tests(Files::memory([("cave.tmx", LEVEL)]));
    let (mut map, mut world) = (Tilemap::load(&tick, "cave.tmx").unwrap(), World::new(&tick));
    for _ in 0..2 {
        world.populate_tiles(&mut map, CLASSES, &mut tick, &mut String::new()).unwrap();
    }
    let placed: Vec<_> = world.iter().map(|(_, body, puppet)| (body.position, puppet.0)).collect();
    assert_eq!(placed, [(vec2(4.0, 4.0), 'q'), (vec2(20.0, 4.0), 'q')]);
    let left = [0, 1, 2].map(|x| Some(map.tile("walls", glam::ivec2(x, 0))).filter(|tile| !tile.is_empty()));
    assert_eq!(left, [None, map.level().tile_of_class("Moss"), None]);
    assert!(left[1].is_some() && tick.effects.is_empty());
}

#[test]
fn a_property_of_the_wrong_type_is_blamed_on_its_object_and_level() {
    const LEVEL: &str = r#"<map orientation="orthogonal" width="4" height="4" tilewidth="8" tileheight="8">
        <objectgroup><object id="7" type="bat"><properties><property name="speed" value="fast"/></properties></object>
        </objectgroup></map>"#;
    const CLASSES: &[Class<Puppet>] =
        &[Class::new("bat", |placed| placed.object.properties.value::<f32>("speed").map(|_| None))];
    let mut tick = Tick::for_tests(Files::memory([("cave.tmx", LEVEL)]));
    let map = Tilemap::load(&tick, "cave.tmx").unwrap();
    let error = World::new(&tick).populate(&map, CLASSES, &mut tick, &mut String::new()).unwrap_err();
    assert!(error.file() == Some("cave.tmx") && error.message().starts_with("object 7 (`bat`): "), "{error}");
}

#[test]
fn a_world_that_went_through_bytes_hands_out_the_same_handles() {
    #[derive(Clone, Serialize, Deserialize)]
    struct Rock;

    impl Actor for Rock {
        type Shared = ();
        type Message = ();

        fn update(&mut self, _: &mut Context<Self>) {}
    }

    let tick = Tick::for_tests(Files::default());
    let mut world = World::new(&tick);
    let rocks = [(); 5].map(|()| world.spawn(thing(), Rock));
    [3, 0, 2].into_iter().for_each(|index| world.despawn(rocks[index]));
    let bytes = rmp_serde::to_vec_named(&world).unwrap();
    let mut copy: World<Rock> = tick.assets.bind(|| rmp_serde::from_slice(&bytes)).unwrap();
    assert_eq!([(); 4].map(|()| copy.spawn(thing(), Rock)), [(); 4].map(|()| world.spawn(thing(), Rock)));
    assert_eq!(*copy.find(Vec2::ZERO, THING), *world.find(Vec2::ZERO, THING));
}

#[test]
fn an_actor_with_no_fields_comes_back_from_a_save() {
    #[derive(serde::Serialize, serde::Deserialize)]
    struct Speck;

    impl Actor for Speck {
        type Shared = ();
        type Message = ();

        fn update(&mut self, _: &mut Context<Self>) {}
    }

    let tick = Tick::for_tests(Default::default());
    let mut world = World::new(&tick);
    let [gone, kept] = [(); 2].map(|()| world.spawn(Body::at(glam::Vec2::ZERO), Speck));
    world.despawn(gone);
    let text = serde_json::to_string(&world).unwrap();
    let world: World<Speck> = tick.assets.bind(|| serde_json::from_str(&text)).unwrap();
    assert!(world.iter().map(|(entity, ..)| entity).eq([kept]));
    assert_eq!(serde_json::to_string(&world).unwrap(), text);
}

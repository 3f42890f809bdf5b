use super::*;

#[test]
fn a_walk_goes_round_cliffs_by_the_ford_one_axis_at_a_time() {
    let mut tick = tick_with(&scene("<c cmd='move' unit='ria' x='5' speed='6'/>"));
    let (mut show, mut trail) = (Show::start(&mut tick), Vec::new());
    while show.finale.is_none() {
        show.watch(&mut tick);
        trail.push(show.place("ria"));
    }
    assert_eq!((trail.len(), trail.last()), (111, Some(&vec2(5.0, 0.0))), "11 tiles at 6 a second");
    assert!(trail.iter().all(|place| place.x.fract() == 0.0 || place.y.fract() == 0.0));
    assert!(trail.iter().filter(|place| place.x > 2.0 && place.x < 4.0).all(|place| place.y == 3.0));
}

#[test]
fn offsets_count_from_the_last_goal_however_far_the_unit_has_got() {
    let body = "<c cmd='move' unit='ria' x='2' wait='false'/><c cmd='wait' dur='0.1'/>
                <c cmd='move'><m unit='ria' byY='2'/><m unit='ria, hero' byX='-0.5' path='straight'/></c>";
    let (show, ..) = played(&scene(body));
    assert_eq!((show.place("ria"), show.place("hero")), (vec2(1.5, 2.0), vec2(-0.5, 0.0)));
    assert!(show.body("ria").graphic.style.flip.horizontal);
}

#[test]
fn a_unit_strides_while_it_walks_unless_the_script_has_posed_it() {
    let mut tick = tick_with(&scene("<c cmd='anim' unit='hero' name='wave'/><c cmd='move' unit='ria,hero' x='2'/>"));
    let mut show = Show::start(&mut tick);
    let poses = |show: &Show| ["ria", "hero"].map(|unit| show.body(unit).graphic.animation().unwrap().as_str());
    show.watch(&mut tick);
    assert_eq!(poses(&show), ["walk", "wave"]);
    show.watch_to_the_end(&mut tick);
    assert_eq!(poses(&show), ["idle", "wave"]);
}

#[test]
fn a_cutscene_lasts_as_long_as_what_it_waits_for_or_has_started() {
    let cases = [
        ("<c cmd='wait' dur='1'/><c cmd='wait' dur='0.5'/>", 90),
        ("<c cmd='wait' dur='1' wait='false'/><c cmd='wait' dur='0.5'/>", 60),
        ("<c cmd='cam' type='pan' x='1' y='1'/><c cmd='fade' type='out'/>", 60),
        ("<c cmd='cam' type='pan' x='1' y='1' wait='true'/><c cmd='fade' type='out'/>", 90),
        ("<c cmd='cam' type='pan' x='1' y='1' dur='9'/><c cmd='cam' type='set' x='2' y='2'/>", 0),
        ("<c cmd='fade' type='out' unit='ria' dur='9'/><c cmd='fade' type='in' unit='ria'/>", 30),
        ("<c cmd='move'><m unit='ria' x='2'/><m unit='hero' y='1'/></c>", 30),
        ("<c cmd='play' file='a.sfx'/>", 0),
        ("<c cmd='play' file='a.sfx' wait='true'/>", 30),
        ("<c cmd='anim' unit='ria' name='fall'/>", 12),
        ("<c cmd='shake' ticks='5'/><c cmd='shake' ticks='7' wait='true'/><c cmd='shake' ticks='2'/>", 9),
        ("<c cmd='wait' dur='1' if='never'/>", 0),
    ];
    for (body, ticks) in cases {
        assert_eq!(played(&scene(body)).2, ticks + 1, "{body}");
    }
}

#[test]
fn the_first_next_that_holds_is_taken_and_only_same_keeps_units_and_camera() {
    for same in [true, false] {
        let (show, ..) = played(&format!(
            "<cutscenes><cast units='hero'/><level id='0'><cutscene id='0'>
               <pos unit='ria' x='1' y='1'/><c cmd='cam' type='set' x='5' y='2'/>
               <c cmd='choice'><option text='No' flag='a' value='0' if='rich'/><option text='Yes' flag='a' value='b'/></c>
               <next goto='wrong' if='!a'/><next id='x' level='1' same='{same}' if='a=b'/><next goto='wrong'/>
             </cutscene></level><level id='1'><cutscene id='x'><next goto='right'/></cutscene></level></cutscenes>"
        ));
        assert_eq!(show.finale.unwrap().goto.unwrap(), "right");
        assert_eq!(show.boards.world.map().unwrap().level().name, "1");
        assert_eq!(show.boards.world.len(), if same { 2 } else { 1 });
        assert_eq!(show.boards.camera.center(), if same { vec2(132.0, 60.0) } else { vec2(84.0, 48.0) });
    }
}

#[test]
fn the_camera_keeps_between_the_units_that_it_follows() {
    let (show, ..) =
        played(&scene("<c cmd='cam' type='follow' unit='ria, hero'/><c cmd='move' unit='ria' x='2' y='2'/>"));
    assert_eq!(show.boards.camera.center(), vec2(36.0, 36.0));
}

#[test]
fn a_goal_that_cannot_be_reached_is_jumped_to_with_a_warning() {
    let (show, tick, ticks) = played(&scene("<c cmd='move' unit='ria' x='6' y='1'/>"));
    assert_eq!((show.place("ria"), ticks), (vec2(6.0, 1.0), 1));
    assert!(tick.effects.contains(&Effect::Warn("story.xml: `ria` cannot reach 6,1 and is put there".into())));
}

fn checked(script: &str) -> Vec<(usize, String)> {
    let tick = tick_with(script);
    let map = Tilemap::load(&tick.assets, "maps.xml").unwrap();
    let error = Cutscene::check(&tick.load("story.xml").unwrap(), Some(&map)).err();
    error.iter().flat_map(|error| error.faults()).map(|fault| (fault.line().unwrap(), fault.message().into())).collect()
}

#[test]
fn check_finds_goals_that_no_turn_of_the_story_can_reach() {
    let script = scene(
        "<c cmd='move' unit='ria' x='6' y='0' if='a'/><c cmd='move' unit='ria' byX='1'/>
         <c cmd='move' unit='hero' byX='50'/><c cmd='move' unit='hero' x='9' y='0' path='straight'/>
         <c cmd='move' unit='ria' x='1' y='1'/><next id='1' same='true'/></cutscene><cutscene id='1'>
         <c cmd='move' unit='ria' byX='5'/>
         <c cmd='move' unit='hero' x='0' y='0'/>",
    );
    let expected = [(5, "`ria` cannot reach 6,1 from 1,1".into()), (6, "`hero` cannot reach 0,0 from 9,0".into())];
    assert_eq!(checked(&script), expected);
    assert_eq!(checked(&scene("<c cmd='move' unit='ria' x='6' y='1'/>").replace("<level", "<level climb='7'")), []);
    assert!(checked(&scene("<c cmd='cam' type='pan' x='1' y='1' ease='qaud-in'/>"))[0].1.contains("qaud-in"));
}

#[test]
fn what_only_the_game_can_know_is_reported_where_the_script_says_it() {
    let cases = [
        ("<c cmd='odd'/>", 1, "the game has no command `odd`"),
        ("<c cmd='pay' gold='lots'/>", 20, "`gold` is \"lots\""),
        ("<c cmd='anim' unit='ria' name='wvae'/>", 32, "has no animation `wvae`"),
        ("<c cmd='play' file='c.sfx'/>", 1, "there is no file `c.sfx`"),
    ];
    for (body, column, message) in cases {
        let mut tick = tick_with(&scene(body));
        let error = Show::start(&mut tick).step(&mut tick, InputFrame::NONE).unwrap_err();
        assert_eq!((error.line(), error.column()), (Some(2), Some(column)), "{error}");
        assert!(error.message().contains(message), "{error}");
    }
}

#[test]
fn a_snapshot_from_any_tick_of_a_walk_or_a_line_resumes_exactly() {
    let mut tick = tick_with(&scene(
        "<c cmd='cam' type='follow' unit='ria' dur='0.3'/><c cmd='move' unit='ria' x='5' speed='13' wait='false'/>
         <c cmd='dia' speaker='ria' text='Wait for me.'/><c cmd='fade' type='out' unit='hero'/>
         <c cmd='choice' text='Well?'><option text='Go' flag='go'/></c>",
    ));
    let (mut show, mut history) = (Show::start(&mut tick), Vec::new());
    while show.finale.is_none() {
        show.watch(&mut tick);
        history.push(rmp_serde::to_vec_named(&show).unwrap());
    }
    assert!(history.len() > 50);
    for (taken, bytes) in history.iter().enumerate() {
        let mut resumed: Show = tick.assets.bind(|| rmp_serde::from_slice(bytes)).unwrap();
        for expected in &history[taken + 1..] {
            resumed.watch(&mut tick);
            assert!(rmp_serde::to_vec_named(&resumed).unwrap() == *expected, "from tick {taken}");
        }
    }
}

#[test]
fn a_side_view_keeps_a_cast_unit_on_its_own_pixel_row() {
    let mut tick = tick_with(&scene("<c cmd='move' unit='hero' x='4' path='straight'/>"));
    let mut show = Show::start(&mut tick);
    show.cutscene = show.cutscene.standing_at(vec2(0.0, 12.0));
    let hero = show.cutscene.units().next().unwrap().1;
    show.boards.world.body_mut(hero).unwrap().position = vec2(7.0, 55.0);
    show.watch_to_the_end(&mut tick);
    assert_eq!((show.body("hero").position, show.body("ria").position), (vec2(108.0, 55.0), vec2(12.0, 24.0)));
}

use blitpunk::Files;

use super::*;

fn aged(emitter: Emitter, ticks: u32) -> Particles {
    let mut particles = Particles::new();
    particles.emit(emitter, MIDDLE + 0.5);
    (0..ticks).for_each(|_| particles.update());
    particles
}

#[test]
fn a_particle_flies_as_a_body_stepped_tick_by_tick_does() -> Result {
    staged(|setup| {
        for drag in [0.0, 0.1, 1.0] {
            let (gravity, wind) = (vec2(0.0, 0.13), vec2(0.0, -1.0));
            let emitter = Emitter::new().heading(90.0).spread(0.0).speed(2.0, 2.0).velocity(wind).gravity(gravity);
            let (mut position, mut velocity) = (MIDDLE + 0.5, vec2(2.0, 0.0) + wind);
            for age in 0..20 {
                let seen = picture(setup, |screen| screen.particles(&aged(emitter.drag(drag), age)));
                assert_eq!(inked(&seen), [math::floor(position)], "drag {drag}, age {age}");
                velocity += gravity;
                position += velocity;
                velocity *= 1.0 - drag;
            }
        }
        Ok(())
    })
}

#[test]
fn colour_alpha_and_size_change_over_a_life_that_then_ends() -> Result {
    staged(|setup| {
        let emitter = Emitter::new().speed(0.0, 0.0).life(4, 4).colors([RED, BLUE, RED]).alpha(1.0, 0.0).size(1.0, 5.0);
        let looks = [0, 2, 4].map(|age| {
            let seen = picture(setup, |screen| screen.particles(&aged(emitter, age)));
            (seen.get((48, 32)), inked(&seen).len())
        });
        assert_eq!(looks, [(RED, 1), (BLUE.with_alpha(0.5), 9), (Color::CLEAR, 0)]);
        Ok(())
    })
}

#[test]
fn lives_are_spread_between_the_least_and_the_most() {
    let alive = [9, 14, 19, 20].map(|age| aged(Emitter::new().count(1100.0).life(10, 20), age).len());
    assert!(alive[0] == 1100 && (540..660).contains(&alive[1]) && (60..140).contains(&alive[2]) && alive[3] == 0);
}

#[test]
fn a_fractional_count_makes_a_thin_stream() {
    let mut particles = Particles::new();
    (0..2000).for_each(|_| particles.emit(Emitter::new().count(0.25), Vec2::ZERO));
    assert!((440..560).contains(&particles.len()), "{}", particles.len());
}

#[test]
fn a_snapshot_does_not_grow_with_the_count_and_the_total_is_bounded() {
    let stored = |count| serde_json::to_string(&aged(Emitter::new().count(count), 0)).unwrap();
    assert_eq!(stored(1000.0).len(), stored(9000.0).len());
    assert_eq!(serde_json::from_str::<Particles>(&stored(9.0)).unwrap(), aged(Emitter::new().count(9.0), 0));

    let mut particles = Particles::new();
    (0..9000).for_each(|_| particles.emit(Emitter::new(), Vec2::ZERO));
    assert_eq!(particles.len(), 8192);
    (0..9).for_each(|_| particles.emit(Emitter::new().count(f32::INFINITY), Vec2::ZERO));
    assert_eq!(particles.len(), 65_535);
}

#[test]
fn a_steady_stream_allocates_nothing_even_if_its_type_keeps_changing() {
    let mut particles = Particles::new();
    let mut stream = |ticks: std::ops::Range<u16>| {
        for tick in ticks {
            particles.update();
            particles.emit(Emitter::new().count(3.0).speed(0.0, tick.into()), Vec2::ZERO);
        }
    };
    stream(0..100);
    assert_eq!(allocation_counter::measure(|| stream(100..1000)).count_total, 0);
}

#[test]
fn an_emitter_reads_from_xml_or_json_and_a_fault_is_located() {
    let files = Files::memory([
        ("a.xml", r##"<sparks count="9" life="5, 8" gravity="0, 0.5" colors="#ff0000, #0000FF" blend="add"/>"##),
        ("a.json", r##"{"count":9, "life":[5,8], "gravity":[0,0.5], "colors":["#ff0000","#0000ff"], "blend":"add"}"##),
        ("misspelt.xml", "<sparks\n gravty='0, 1'/>"),
        ("colorless.json", r#"{"colors": []}"#),
    ]);
    let expected = Emitter::new().count(9.0).life(5, 8).gravity(vec2(0.0, 0.5)).colors([RED, BLUE]).blend(Blend::Add);
    assert_eq!(["a.xml", "a.json"].map(|path| files.data::<Emitter>(path).unwrap()), [expected; 2]);
    let fault = |path| files.data::<Emitter>(path).unwrap_err().to_string();
    assert!(fault("misspelt.xml").contains("misspelt.xml:2"), "{}", fault("misspelt.xml"));
    assert!(fault("colorless.json").contains("1 to 8 colours"));
}

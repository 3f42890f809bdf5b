//! A random place for a box, wholly inside an object's outline.

use blitpunk_content::level::{Object, Shape};
use glam::{Vec2, vec2};

use crate::math::Rect;
use crate::sim::Random;
use crate::sim::collider::Line;
use crate::sim::tilemap::covers;

const TRIES: usize = 256;
/// A box that touches the outline from within is inside it.
const TOUCH: f32 = 1.0 / 64.0;

/// The centre of a box of this size, or `None` if no place was found for it.
pub(super) fn inside(shape: &Object, size: Vec2, random: &mut Random) -> Option<Vec2> {
    let bounds = shape.points().map(|point| Rect { min: point, max: point }).reduce(Rect::union)?;
    let room = Rect::centered(bounds.center(), (bounds.size() - size).max(Vec2::ZERO));
    // The middle comes last, for a box that only just fits.
    let tries = std::iter::repeat_with(|| random.point_in(room)).take(TRIES);
    tries.chain([room.center()]).find(|&center| holds(shape, Rect::centered(center, (size - TOUCH).max(Vec2::ZERO))))
}

fn holds(shape: &Object, area: Rect) -> bool {
    let edges = || shape.points().zip(shape.points().skip(1).chain(shape.points().next()));
    let corners = [area.min, area.max, vec2(area.min.x, area.max.y), vec2(area.max.x, area.min.y)];
    // Only a polygon can have a notch that reaches in between the corners.
    let is_notched = || edges().any(|(from, to)| Line { from, to }.enters_rect(area).is_some());
    corners.into_iter().all(|corner| covers(shape, edges(), corner))
        && !(matches!(shape.shape, Shape::Polygon(_)) && is_notched())
}

#[cfg(test)]
mod tests {
    use blitpunk_content::{Files, Levels};

    use super::*;

    fn places(object: &str, size: Vec2) -> Vec<Option<Rect>> {
        let map = format!(
            r#"<map orientation="orthogonal" width="9" height="9" tilewidth="8" tileheight="8">
            <objectgroup>{object}</objectgroup></map>"#
        );
        let levels: Levels = Files::memory([("map.tmx", map)]).load("map.tmx").unwrap();
        let (shape, mut random) = (levels.first().objects().next().unwrap(), Random::new(1));
        (0..200).map(|_| inside(shape, size, &mut random).map(|center| Rect::centered(center, size))).collect()
    }

    #[test]
    fn a_box_stays_within_a_circle() {
        let circle = r#"<object id="1" x="0" y="0" width="40" height="40"><ellipse/></object>"#;
        for place in places(circle, vec2(16.0, 8.0)).into_iter().map(Option::unwrap) {
            assert!((place.min - 20.0).abs().max((place.max - 20.0).abs()).length() < 20.02, "{place:?}");
        }
    }

    #[test]
    fn a_box_keeps_clear_of_a_notch_in_a_polygon() {
        let cleft =
            r#"<object id="1" x="0" y="0"><polygon points="0,0 19,0 19,30 21,30 21,0 40,0 40,40 0,40"/></object>"#;
        let notch = Rect::new(19.0, 0.0, 2.0, 30.0).grown(-TOUCH);
        assert!(places(cleft, vec2(8.0, 8.0)).into_iter().all(|place| !place.unwrap().overlaps(notch)));
    }

    #[test]
    fn a_box_of_the_size_of_its_rectangle_fits_and_a_larger_one_does_not() {
        let rectangle = r#"<object id="1" x="4" y="4" width="16" height="8"/>"#;
        assert_eq!(places(rectangle, vec2(16.0, 8.0))[0], Some(Rect::new(4.0, 4.0, 16.0, 8.0)));
        assert_eq!(places(rectangle, vec2(17.0, 8.0))[0], None);
    }
}

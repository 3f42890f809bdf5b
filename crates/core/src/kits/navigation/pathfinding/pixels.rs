//! The questions that are asked in pixels: sight, fit, and routes.

use std::iter::once;

use glam::{IVec2, Vec2, ivec2};

use super::{Nav, Route, Trail, sweep};

impl<R: Fn(IVec2, IVec2) -> Option<f32>> Nav<'_, R> {
    /// The cell that the agent is on when its centre is at `position`.
    pub fn cell_at(&self, position: Vec2) -> IVec2 {
        self.layout.cell_at(position)
    }

    /// Where the agent's centre is when it stands squarely on `cell`.
    pub fn cell_center(&self, cell: IVec2) -> Vec2 {
        self.layout.cell_center(cell)
    }

    /// Whether no wall is on the line between two points. It is the same both ways, and nothing is seen through the
    /// point where two walls meet. The body, the rule and the grid's edge play no part.
    pub fn can_see(&self, from: Vec2, to: Vec2) -> bool {
        from.is_finite()
            && to.is_finite()
            && !sweep::any_cell(self.in_cells(from, to), Vec2::ZERO, self.terrain.area(), |cell| {
                self.terrain.is_wall(cell)
            })
    }

    /// Whether the body's centre can go straight between two points without the box overlapping a wall or leaving the
    /// grid. The rule plays no part.
    pub fn fits(&self, from: Vec2, to: Vec2) -> bool {
        self.stays_on_grid(from, to) && !self.touches(from, to, |cell| self.terrain.is_wall(cell))
    }

    /// The way between two points in as few straight runs as the body fits through. See [`find`](Self::find).
    ///
    /// It ends at `to` if the body can get there, and otherwise squarely on the nearest cell.
    pub fn route(&self, from: Vec2, to: Vec2) -> Route {
        let mut route = Route::default();
        self.route_into(from, to, &mut route);
        route
    }

    /// As [`route`](Self::route), in the memory of an earlier one.
    pub fn route_into(&self, from: Vec2, to: Vec2, route: &mut Route) {
        let (start, goal) = (self.cell_at(from), self.cell_at(to));
        self.search_with(|ground, search| self.smooth(search.complete(ground, start, goal), from, to, route));
    }

    /// Makes `route` of a trail that was found from the cell at `from` to the cell at `to`, as by a [`Search`](super::Search).
    ///
    /// No corner is cut across a step that the rule forbids or makes heavier.
    pub fn smooth(&self, trail: &Trail, from: Vec2, to: Vec2, route: &mut Route) {
        let corners = trail.corners().iter().map(|&cell| self.cell_center(cell));
        let exact_end = (trail.reaches_goal() && self.fits(self.cell_center(trail.end()), to)).then_some(to);
        let points = once(from).chain(corners).chain(exact_end);
        route.straighten(points, trail.reaches_goal(), |from, to| self.fits(from, to) && self.is_plain(from, to));
    }

    /// Whether the rule has nothing to say about any step in the direction of a straight run, into a cell under it.
    fn is_plain(&self, from: Vec2, to: Vec2) -> bool {
        let Some(rule) = &self.rule else { return true };
        let sign = |offset: f32| i32::from(offset > 0.0) - i32::from(offset < 0.0);
        let steps = [ivec2(sign(to.x - from.x), 0), ivec2(0, sign(to.y - from.y))];
        !self.touches(from, to, |cell| {
            let mut sources = steps.iter().map(|step| cell - step).filter(|&source| source != cell);
            sources
                .any(|source| !self.terrain.is_wall(source) && !rule(source, cell).is_some_and(|weight| weight <= 1.0))
        })
    }

    fn stays_on_grid(&self, from: Vec2, to: Vec2) -> bool {
        let area = self.terrain.area();
        let margin = (self.layout.body_in_cells() / 2.0 - sweep::SKIN as f32).max(Vec2::ZERO);
        let (first, end) = (area.position().as_vec2(), (area.position() + area.size()).as_vec2());
        self.in_cells(from, to).iter().all(|point| {
            (point - margin).cmpge(first).all() && (point + margin).cmple(end).all() && point.cmplt(end).all()
        })
    }

    fn touches(&self, from: Vec2, to: Vec2, test: impl FnMut(IVec2) -> bool) -> bool {
        sweep::any_cell(self.in_cells(from, to), self.layout.body_in_cells(), self.terrain.area(), test)
    }

    fn in_cells(&self, from: Vec2, to: Vec2) -> [Vec2; 2] {
        [from, to].map(|point| self.layout.in_cells(point))
    }
}

//! Sets the fighters out for a battle.

use blitpunk::prelude::*;

use super::board::{Board, Fighter, Side, distance};
use super::data::{self, Lineup, Posting};
use super::field::{Field, feet};

impl Board {
    pub(super) fn muster(lineup: &Lineup, field: &mut Field, tick: &mut Tick) -> Result<Board> {
        let props = lineup.props().filter(|_| !field.is_skirmish).map(|(cell, _)| cell).collect();
        let mut board = Board { map: field.map.clone(), props, fighters: Vec::new(), rules: field.units.rules };
        for (side, postings) in [(Side::Heroes, &lineup.heroes), (Side::Foes, &lineup.foes)] {
            for posting in postings {
                if posting.turns_up(&field.flags) {
                    let cell = if field.is_skirmish { board.room_for(side) } else { None }.unwrap_or(posting.at);
                    board.post(posting, side, cell, field, tick).map_err(|error| error.in_file(data::BATTLES))?;
                }
            }
        }
        Ok(board)
    }

    fn is_free(&self, cell: IVec2) -> bool {
        self.is_open(cell) && self.at(cell).is_none()
    }

    /// The free cell nearest to the middle of a side's edge of the map.
    fn room_for(&self, side: Side) -> Option<IVec2> {
        let cells = self.map.cells();
        let edge = ivec2(if side == Side::Heroes { cells.x } else { cells.right() - 1 }, cells.y + cells.height / 2);
        let all = (cells.y..cells.bottom()).flat_map(|y| (cells.x..cells.right()).map(move |x| ivec2(x, y)));
        all.filter(|&cell| self.is_free(cell)).min_by_key(|&cell| distance(cell, edge))
    }

    fn post(&mut self, posting: &Posting, side: Side, cell: IVec2, field: &mut Field, tick: &mut Tick) -> Result {
        let &Posting { unit: id, level, wakes, leader, .. } = posting;
        if !self.is_free(cell) {
            return Err(Error::new(format_args!("`{id}` cannot stand on {},{} in `{}`", cell.x, cell.y, field.level)));
        }
        let (mut unit, gained) = (*field.units.find(id.as_str())?, u16::from(level.saturating_sub(1)));
        unit.health = unit.health.saturating_add(gained * u16::from(self.rules.health_a_level));
        unit.attack = unit.attack.saturating_add(gained * u16::from(self.rules.attack_a_level));
        let figure = field.enter(id, tick)?;
        if let Some(body) = field.world.body_mut(figure) {
            (body.position, body.graphic.style.flip.horizontal) = (feet(cell), side == Side::Foes);
        }
        let (health, change) = (unit.health.into(), (0, u32::MAX));
        self.fighters.push(Fighter {
            unit,
            level,
            side,
            cell,
            health,
            has_acted: false,
            wakes,
            leader,
            figure,
            change,
        });
        Ok(())
    }
}

//! What is saved, and the three slots that it is saved in.

use blitpunk::level::ObjectId;
use blitpunk::prelude::*;

use super::classes::START;

const SLOTS: [(&str, &str); 3] = [("slot-1", "Slot 1"), ("slot-2", "Slot 2"), ("slot-3", "Slot 3")];
const MENU_TOP: IVec2 = ivec2(160, 62);

/// The name of a slot, or none for the item that leaves the saves alone.
pub(super) type Slot = Option<Name>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Progress {
    pub(super) memory: Memory,
    pub(super) flags: Flags,
    pub(super) score: u32,
    pub(super) extra_hearts: u32,
    pub(super) shrine: Option<ObjectId>,
    pub(super) room: Option<Name>,
}

impl Save for Progress {}

impl Progress {
    /// Where the hero wakes: at the shrine. If the world has lost that, at the start of its room, or of the first.
    pub(super) fn place(&self, first: &Tilemap) -> Result<(Tilemap, Vec2)> {
        let shrine = self.shrine.and_then(|shrine| first.levels().object(shrine));
        let named = || first.levels().index_of(self.room?.as_str());
        let room = first.with_level(shrine.map(|(room, _)| room).or_else(named).unwrap_or(0))?;
        let spot = shrine.map(|(_, shrine)| shrine).or_else(|| room.objects().find(|object| object.class == START));
        let foot = spot.map(|spot| spot.center() + Vec2::Y * spot.size / 2.0).or_else(|| open_ground(&room));
        let foot = foot.unwrap_or(room.bounds().center());
        Ok((room, foot))
    }
}

/// The place to stand that is nearest to the middle of a room.
fn open_ground(room: &Tilemap) -> Option<Vec2> {
    let (cells, middle) = (room.cells(), room.bounds().center());
    let is_solid = |x, y| room.tags_at(ivec2(x, y)).any(Tags::SOLID);
    let all = (cells.y..cells.bottom()).flat_map(|y| (cells.x..cells.right()).map(move |x| (x, y)));
    let floors = all.filter(|&(x, y)| is_solid(x, y + 1) && !is_solid(x, y) && !is_solid(x, y - 1));
    let feet = floors.map(|(x, y)| room.cell_rect(ivec2(x, y))).map(|cell| vec2(cell.center().x, cell.max.y));
    feet.min_by(|one, other| one.distance(middle).total_cmp(&other.distance(middle)))
}

pub(super) fn save_menu(tick: &mut Tick) -> Menu<Slot> {
    slots(true, tick).item("Go on", None)
}

/// There is nothing to ask until something has been saved.
pub(super) fn load_menu(tick: &mut Tick) -> Option<Menu<Slot>> {
    let (slot, _) = SLOTS.into_iter().find(|(slot, _)| tick.saved::<Progress>(slot).is_some())?;
    let mut menu = slots(false, tick).item("New game", None);
    menu.select(&Some(slot.into()));
    Some(menu)
}

fn slots(offers_empty: bool, tick: &mut Tick) -> Menu<Slot> {
    SLOTS.into_iter().fold(Menu::at(MENU_TOP).row_size(190, 14), |menu, (slot, label)| {
        let saved = tick.saved::<Progress>(slot);
        let detail = saved.as_ref().map_or("Empty".to_owned(), |saved| {
            format!("{}, {} rooms, {}", saved.room.unwrap_or_default(), saved.memory.rooms_seen(), saved.score)
        });
        menu.with(MenuItem::new(label, Some(slot.into())).detail(detail).enabled_if(offers_empty || saved.is_some()))
    })
}

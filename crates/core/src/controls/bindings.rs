use super::Key;
use crate::sim::{Action, MAX_PLAYERS};

const DEFAULTS: [(Action, &[Key]); 8] = [
    (Action::LEFT, &[Key::Left, Key::A, Key::PadLeft]),
    (Action::RIGHT, &[Key::Right, Key::D, Key::PadRight]),
    (Action::UP, &[Key::Up, Key::W, Key::PadUp]),
    (Action::DOWN, &[Key::Down, Key::S, Key::PadDown]),
    (Action::CONFIRM, &[Key::Enter, Key::Space, Key::NumpadEnter, Key::PadSouth]),
    (Action::CANCEL, &[Key::Escape, Key::PadEast]),
    (Action::PAUSE, &[Key::Escape, Key::P, Key::PadStart]),
    (Action::CLICK, &[Key::MouseLeft]),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Binding {
    pub player: usize,
    pub action: Action,
    pub key: Key,
}

/// Which keys give which player which action.
#[derive(Clone, Debug, PartialEq)]
pub struct Bindings(Vec<Binding>);

impl Default for Bindings {
    /// Player 0 has the keyboard and the mouse, and every player has a pad.
    fn default() -> Self {
        let for_player = |player| {
            let all = DEFAULTS
                .iter()
                .flat_map(move |&(action, keys)| keys.iter().map(move |&key| Binding { player, action, key }));
            all.filter(move |binding| player == 0 || binding.key.is_on_pad())
        };
        Bindings((0..MAX_PLAYERS).flat_map(for_player).collect())
    }
}

impl Bindings {
    /// Gives the player's action these keys in place of those it had on the same devices. A key serves one player, so
    /// it is taken from any other.
    pub fn bind(&mut self, player: usize, action: Action, keys: &[Key]) {
        self.0.retain(|old| {
            let same_device = keys.is_empty() || keys.iter().any(|key| key.is_on_pad() == old.key.is_on_pad());
            let replaced = old.player == player && old.action == action && same_device;
            let taken = old.player != player && !old.key.is_on_pad() && keys.contains(&old.key);
            !replaced && !taken
        });
        self.0.extend(keys.iter().map(|&key| Binding { player, action, key }));
    }

    /// Gives the player's action exactly these keys, whatever else has them.
    pub fn set(&mut self, player: usize, action: Action, keys: &[Key]) {
        self.0.retain(|old| (old.player, old.action) != (player, action));
        self.0.extend(keys.iter().map(|&key| Binding { player, action, key }));
    }

    /// A player's own choice of a key. An action that loses its only key to this gets the one that is freed.
    pub fn rebind(&mut self, player: usize, action: Action, key: Key) {
        let same_device = |other: &Key| other.is_on_pad() == key.is_on_pad();
        let freed = self.keys(player, action).filter(same_device).find(|&old| old != key);
        // One key can well confirm in menus and fire in play.
        let is_for_menus = |action| [Action::CONFIRM, Action::CANCEL, Action::CLICK].contains(&action);
        let clashes = |other: &Binding| {
            let shared = other.key == key && (other.player == player || !key.is_on_pad());
            shared
                && (other.player, other.action) != (player, action)
                && is_for_menus(other.action) == is_for_menus(action)
        };
        let losers: Vec<Binding> = self.0.extract_if(.., |other| clashes(other)).collect();
        self.0.retain(|old| (old.player, old.action) != (player, action) || !same_device(&old.key));
        self.0.push(Binding { player, action, key });
        for loser in losers {
            if !self.keys(loser.player, loser.action).any(|key| same_device(&key)) {
                self.0.extend(freed.map(|key| Binding { key, ..loser }));
            }
        }
    }

    pub fn keys(&self, player: usize, action: Action) -> impl Iterator<Item = Key> {
        self.iter()
            .filter(move |binding| (binding.player, binding.action) == (player, action))
            .map(|binding| binding.key)
    }

    pub fn iter(&self) -> impl Iterator<Item = Binding> {
        self.0.iter().copied()
    }

    /// Every action that has a key, once each, by number.
    pub fn actions(&self) -> Vec<Action> {
        let mut actions: Vec<Action> = self.iter().map(|binding| binding.action).collect();
        actions.sort_by_key(|action| action.bit());
        actions.dedup();
        actions
    }

    /// The name of each of those actions, with its bit in an input frame.
    pub fn action_bits(&self) -> impl Iterator<Item = (&'static str, u32)> + use<> {
        self.actions().into_iter().map(|action| (action.name(), action.bit()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_given_to_one_player_leaves_the_other_and_pads_stay_bound() {
        let mut bindings = Bindings::default();
        bindings.bind(1, Action::LEFT, &[Key::A]);
        let left = |player| {
            let own = bindings.iter().filter(|binding| binding.player == player && binding.action == Action::LEFT);
            own.map(|binding| binding.key).collect::<Vec<_>>()
        };
        assert_eq!([left(0), left(1)], [[Key::Left, Key::PadLeft], [Key::PadLeft, Key::A]]);
    }

    #[test]
    fn rebinding_takes_a_key_from_its_rival_which_is_not_left_without_one() {
        let (fire, mut bindings) = (Action::numbered(0, "Fire"), Bindings::default());
        bindings.bind(0, fire, &[Key::X, Key::PadWest]);
        let mut rebind = |action, key| {
            bindings.rebind(0, action, key);
            [fire, Action::UP, Action::CONFIRM]
                .map(|action| bindings.keys(0, action).map(Key::label).collect::<String>())
        };
        assert_eq!(rebind(fire, Key::W), ["XW", "↑↑", "EnterSpaceNum EnterA"]);
        assert_eq!(rebind(fire, Key::Up), ["X↑", "↑W", "EnterSpaceNum EnterA"]);
        assert_eq!(rebind(fire, Key::Space), ["XSpace", "↑W", "EnterSpaceNum EnterA"]);
    }
}

//! The interfaces that stop the game: cards, the bag, the shop and the workbench. Each says whether it is done.

use blitpunk::prelude::*;
use blitpunk::{Phrase, Widgets};

use super::bag::{PLACES, WORN};
use super::den::Den;
use super::mole::Mole;
use super::stats::{Gift, Stats};
use super::thing::Expedition;
use crate::arcade::palette;

pub(super) type Hand = [Option<Name>; 3];

/// Different cards, none of which this mole has all of.
pub(super) fn deal(mole: &Mole, stats: &Stats, luck: &mut Random) -> Hand {
    let mut deck: Vec<_> = stats.cards.iter().collect();
    luck.shuffle(&mut deck);
    let mut useful = deck.into_iter().filter(|card| card.count_in(&mole.gifts) < card.most);
    std::array::from_fn(|_| useful.next().map(|card| card.id))
}

pub(super) fn cards(ui: &mut Widgets, hand: Hand, mole: &mut Mole, stats: &Stats) -> bool {
    let mut is_done = hand == Hand::default();
    ui.row(|ui| {
        for card in hand.iter().filter_map(|&id| stats.gift(id?)) {
            let face = ui.card(|ui| {
                ui.picture(card.icon());
                ui.label(&*card.name).centered().color(palette::GOLD);
                ui.label(&*card.about).centered();
            });
            if face.width(104).height(84).named(card.id).chosen() {
                mole.gifts.push(card.id);
                is_done = true;
            }
        }
    });
    is_done
}

pub(super) fn bag(ui: &mut Widgets, mole: &mut Mole, stats: &Stats) -> bool {
    window(ui, "Bag", |ui| {
        ui.label("Worn").color(palette::SILVER);
        ui.grid(WORN as u32, |ui| (0..WORN).for_each(|place| slot(ui, place, mole, stats))).named("worn");
        ui.label("Carried").color(palette::SILVER);
        ui.grid(WORN as u32, |ui| (WORN..PLACES).for_each(|place| slot(ui, place, mole, stats))).named("carried");
        ui.row(|ui| {
            let bin = Graphic::new("sprites/icons.png").playing("bin");
            if let Some(from) = ui.slot(Some(bin)).tooltip("Drop a thing here to throw it away.").dropped() {
                mole.bag.0[from] = None;
            }
        });
    })
}

fn slot(ui: &mut Widgets, place: usize, mole: &mut Mole, stats: &Stats) {
    let item = mole.bag.0[place].and_then(|id| stats.gift(id));
    let mut slot = ui.slot(item.map(Gift::icon));
    if let Some(item) = item {
        let tooltip = Phrase::new("{name}\n{about}").with("name", &*item.name).with("about", &*item.about);
        slot = slot.tooltip(tooltip).draggable(place);
    }
    match (slot.dropped(), item.filter(|_| slot.chosen())) {
        (Some(from), _) => mole.bag.0.swap(from, place),
        (_, Some(charm)) if charm.gives.is_some() => mole.bag.toggle(place),
        (_, Some(tonic)) if tonic.heals > 0 && mole.wounds > 0 => {
            mole.heal(tonic.heals);
            mole.bag.0[place] = None;
            ui.tick().play("sounds/gain.sfx").group("alerts");
        }
        _ => {}
    }
}

pub(super) fn shop(ui: &mut Widgets, player: usize, expedition: &mut Expedition) -> bool {
    let Expedition { stats, wares, amber, moles, .. } = expedition;
    let bag = &mut moles[player].bag;
    window(ui, "The snail's wares", |ui| {
        purse(ui, *amber);
        for ware in wares {
            // One that is sold keeps its row, so that a second click buys nothing else.
            let Some(item) = ware.and_then(|id| stats.gift(id)) else {
                ui.row(|ui| {
                    ui.slot(None).enabled_if(false);
                    ui.button("Sold").enabled_if(false).width(110);
                });
                continue;
            };
            if offer(ui, item, Some(item.price.into()).filter(|_| bag.has_room()), *amber) {
                bag.add(item.id, item.gives.is_some());
                (*amber, *ware) = (*amber - u32::from(item.price), None);
            }
        }
        if !bag.has_room() {
            ui.label("Your bag is full.").color(palette::RED);
        }
    })
}

pub(super) fn workbench(ui: &mut Widgets, den: &mut Den, stats: &Stats) -> bool {
    let price = |upgrade: &Gift, den: &Den| {
        let owned = upgrade.count_in(&den.upgrades);
        (owned < upgrade.most).then(|| u32::from(upgrade.price) * (owned as u32 + 1))
    };
    window(ui, "Lasting upgrades", |ui| {
        purse(ui, den.amber);
        for upgrade in &stats.upgrades {
            if offer(ui, upgrade, price(upgrade, den), den.amber) {
                den.change(ui.tick(), |den| {
                    if let Some(left) = price(upgrade, den).and_then(|price| den.amber.checked_sub(price)) {
                        den.amber = left;
                        den.upgrades.push(upgrade.id);
                    }
                });
            }
        }
    })
}

/// Says whether it has been closed.
fn window(ui: &mut Widgets, title: &str, contents: impl FnOnce(&mut Widgets)) -> bool {
    let mut is_closed = false;
    ui.modal(|ui| {
        ui.label(title).centered().color(palette::GOLD);
        contents(ui);
        is_closed = ui.button("Close").named("close").chosen() || ui.cancelled();
    });
    is_closed
}

fn purse(ui: &mut Widgets, amber: u32) {
    ui.label(Phrase::new("You have {amber} amber.").with("amber", amber)).centered();
}

/// Says whether it is bought. With no price, it cannot be.
fn offer(ui: &mut Widgets, gift: &Gift, price: Option<u32>, amber: u32) -> bool {
    let mut is_bought = false;
    ui.row(|ui| {
        ui.slot(Some(gift.icon())).enabled_if(false);
        let detail = price.map_or(Phrase::new("-"), |price| Phrase::new("{price}").with("price", price));
        let button = ui.button(&*gift.name).detail(detail).width(110).named(gift.id);
        is_bought = button.enabled_if(price.is_some_and(|price| price <= amber)).chosen();
        ui.label(&*gift.about).color(palette::SILVER).width(130);
    });
    if is_bought {
        ui.tick().play("sounds/amber.sfx");
    }
    is_bought
}

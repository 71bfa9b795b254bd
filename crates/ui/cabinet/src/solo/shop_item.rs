//! The items that a shop sells, and how a career buys, wears and consumes them.

use std::str::FromStr;

use super::Career;
use crate::Wording;

/// One row of a shop.
pub struct ShopCategory {
    /// A message id.
    pub title: &'static str,
    pub items: &'static [ShopItem],
}

#[derive(Debug)]
pub struct ShopItem {
    /// The item's key in the profile.
    pub id: &'static str,
    /// A message id.
    pub name: &'static str,
    pub description: Wording,
    pub kind: ItemKind,
}

#[derive(Clone, Copy, Debug)]
pub enum ItemKind {
    /// An upgrade is kept for good, and has a price for each level.
    Upgrade { prices: &'static [u32] },
    /// A consumable is kept until it is used.
    Consumable { price: u32 },
    /// One outfit is worn in each slot. The free one is worn until another is chosen.
    Outfit { slot: &'static str, price: u32 },
    /// An outfit that only a goal gives.
    Prize { slot: &'static str },
    /// An outfit that comes with the rank for this many goals.
    RankPrize { slot: &'static str, goals_done: usize },
}

/// What a player can do with an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemStatus {
    Buy {
        price: u32,
    },
    Wear,
    Worn,
    /// No more can be owned.
    Maxed,
    Locked,
}

impl ShopItem {
    /// The most that can be owned of one consumable.
    pub const MAX_STOCK: u32 = 99;

    pub const fn outfit(
        slot: &'static str,
        id: &'static str,
        name: &'static str,
        price: u32,
        description: &'static str,
    ) -> Self {
        Self {
            id,
            name,
            description: Wording::Fixed(description),
            kind: ItemKind::Outfit { slot, price },
        }
    }

    pub fn slot(&self) -> Option<&'static str> {
        match self.kind {
            ItemKind::Outfit { slot, .. }
            | ItemKind::Prize { slot }
            | ItemKind::RankPrize { slot, .. } => Some(slot),
            ItemKind::Upgrade { .. } | ItemKind::Consumable { .. } => None,
        }
    }
}

impl Career {
    pub fn count(&self, item: &ShopItem) -> u32 {
        self.owned.get(item.id).copied().unwrap_or(0)
    }

    /// The outfit worn in a slot. An outfit from a later version shows as the free one.
    pub fn outfit<T: FromStr + Default>(&self, slot: &str) -> T {
        self.worn.get(slot).and_then(|id| id.parse().ok()).unwrap_or_default()
    }

    pub fn item_status(&self, item: &ShopItem) -> ItemStatus {
        let count = self.count(item);
        match item.kind {
            ItemKind::Upgrade { prices } => prices
                .get(count as usize)
                .map_or(ItemStatus::Maxed, |&price| ItemStatus::Buy { price }),
            ItemKind::Consumable { .. } if count >= ShopItem::MAX_STOCK => ItemStatus::Maxed,
            ItemKind::Consumable { price } => ItemStatus::Buy { price },
            ItemKind::Outfit { price, .. } if price > 0 && count == 0 => ItemStatus::Buy { price },
            ItemKind::Prize { .. } if count == 0 => ItemStatus::Locked,
            ItemKind::RankPrize { goals_done, .. } if self.goals_done.len() < goals_done => {
                ItemStatus::Locked
            }
            ItemKind::Outfit { slot, .. }
            | ItemKind::Prize { slot }
            | ItemKind::RankPrize { slot, .. } => {
                let is_free = matches!(item.kind, ItemKind::Outfit { price: 0, .. });
                let is_worn = self.worn.get(slot).map_or(is_free, |worn| worn == item.id);
                if is_worn { ItemStatus::Worn } else { ItemStatus::Wear }
            }
        }
    }

    pub fn can_afford(&self, item: &ShopItem) -> bool {
        matches!(self.item_status(item), ItemStatus::Buy { price } if price <= self.coins)
    }

    /// Buys the item, or changes nothing: another copy of the program may have spent the coins, or
    /// bought this level, since the player saw the price.
    pub fn buy(&mut self, item: &ShopItem, price: u32) {
        if self.item_status(item) == (ItemStatus::Buy { price }) && price <= self.coins {
            self.coins -= price;
            *self.owned.entry(item.id.into()).or_default() += 1;
            self.wear(item);
        }
    }

    pub fn wear(&mut self, item: &ShopItem) {
        if let Some(slot) = item.slot()
            && self.item_status(item) == ItemStatus::Wear
        {
            self.worn.insert(slot.into(), item.id.into());
        }
    }

    pub fn consume(&mut self, item: &ShopItem) {
        if let Some(count) = self.owned.get_mut(item.id) {
            *count = count.saturating_sub(1);
        }
    }
}

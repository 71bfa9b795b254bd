//! What a shop sells, and what buying it does.

use std::str::FromStr;

use super::Career;
use crate::Wording;

/// One row of a shop.
pub struct Shelf {
    pub title: &'static str,
    pub wares: &'static [Ware],
}

#[derive(Debug)]
pub struct Ware {
    /// Its name in the profile.
    pub id: &'static str,
    pub name: &'static str,
    pub blurb: Wording,
    pub terms: Terms,
}

#[derive(Clone, Copy, Debug)]
pub enum Terms {
    /// Kept for good, with a price for each level.
    Upgrade { prices: &'static [u32] },
    /// Kept until it is used.
    Supply { price: u32 },
    /// Worn one to a slot. The free one is worn until another is.
    Outfit { slot: &'static str, price: u32 },
    /// An outfit that only a goal gives.
    Prize { slot: &'static str },
}

/// Where a player stands with a ware.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Buy {
        price: u32,
    },
    Wear,
    Worn,
    /// No more can be owned.
    Full,
    Locked,
}

impl Ware {
    /// The most that can be owned of a supply.
    pub const FULL_STOCK: u32 = 99;

    pub const fn outfit(
        slot: &'static str,
        id: &'static str,
        name: &'static str,
        price: u32,
        blurb: &'static str,
    ) -> Self {
        Self { id, name, blurb: Wording::Fixed(blurb), terms: Terms::Outfit { slot, price } }
    }

    fn slot(&self) -> Option<&'static str> {
        match self.terms {
            Terms::Outfit { slot, .. } | Terms::Prize { slot } => Some(slot),
            Terms::Upgrade { .. } | Terms::Supply { .. } => None,
        }
    }
}

impl Career {
    pub fn count(&self, ware: &Ware) -> u32 {
        self.owned.get(ware.id).copied().unwrap_or(0)
    }

    /// What is worn in a slot. One from a later version shows as the free one.
    pub fn outfit<T: FromStr + Default>(&self, slot: &str) -> T {
        self.worn.get(slot).and_then(|id| id.parse().ok()).unwrap_or_default()
    }

    pub fn offer(&self, ware: &Ware) -> Offer {
        let count = self.count(ware);
        match ware.terms {
            Terms::Upgrade { prices } => {
                prices.get(count as usize).map_or(Offer::Full, |&price| Offer::Buy { price })
            }
            Terms::Supply { .. } if count >= Ware::FULL_STOCK => Offer::Full,
            Terms::Supply { price } => Offer::Buy { price },
            Terms::Outfit { price, .. } if price > 0 && count == 0 => Offer::Buy { price },
            Terms::Prize { .. } if count == 0 => Offer::Locked,
            Terms::Outfit { slot, .. } | Terms::Prize { slot } => {
                let is_worn = self.worn.get(slot).map_or(count == 0, |worn| worn == ware.id);
                if is_worn { Offer::Worn } else { Offer::Wear }
            }
        }
    }

    pub fn can_afford(&self, ware: &Ware) -> bool {
        matches!(self.offer(ware), Offer::Buy { price } if price <= self.coins)
    }

    /// Pays and receives, or does neither: another copy of the program may have spent the coins, or
    /// bought this level, since the player saw the price.
    pub fn buy(&mut self, ware: &Ware, price: u32) {
        if self.offer(ware) == (Offer::Buy { price }) && price <= self.coins {
            self.coins -= price;
            *self.owned.entry(ware.id.into()).or_default() += 1;
            self.wear(ware);
        }
    }

    pub fn wear(&mut self, ware: &Ware) {
        if let Some(slot) = ware.slot().filter(|_| self.offer(ware) == Offer::Wear) {
            self.worn.insert(slot.into(), ware.id.into());
        }
    }

    pub fn use_up(&mut self, ware: &Ware) {
        if let Some(count) = self.owned.get_mut(ware.id) {
            *count = count.saturating_sub(1);
        }
    }
}

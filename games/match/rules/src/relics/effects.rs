//! Gives the ship a relic, counts each held relic's trigger, and applies its effects. An effect
//! reports its own events, which may trigger other relics.

use crate::board::{Cell, GemKind, Region};
use crate::rules::{Effect, RelicAction, Trigger};
use crate::{BulletHell, Colour, Event, Power, Relic, Stat};

impl BulletHell {
    pub(crate) fn take_relic(&mut self, relic: Relic) {
        let rules = self.rules.relic(relic);
        let ship = &mut self.field.ship;
        self.relics.insert(relic);
        ship.stats.apply(rules.stats);
        ship.lives = ship.lives.saturating_add_signed(rules.lives).clamp(1, self.rules.max_lives);
        self.board.flame_reach =
            ship.stats.scale(Stat::FlameReach, self.rules.flame_reach.into()) as u8;
    }

    pub(crate) fn trigger_relics(&mut self, event: Event, events: &mut Vec<Event>) {
        if self.relics.is_empty() {
            return;
        }
        for relic in self.relics.iter() {
            let Some(RelicAction { trigger, every, effects }) = self.rules.relic(relic).action
            else {
                continue;
            };
            let count = &mut self.relic_counts[relic as usize];
            *count += u16::from(is_trigger(trigger, event, self.field.ship.colour));
            if *count == every {
                *count = 0;
                events.push(Event::RelicTriggered(relic));
                for &effect in effects {
                    self.apply_effect(effect, event, events);
                }
            }
        }
    }

    fn apply_effect(&mut self, effect: Effect, cause: Event, events: &mut Vec<Event>) {
        let colour = self.field.ship.colour;
        let ship = self.field.ship.position.now;
        let bullets = &mut self.field.bullets;
        let from = if let Event::Matched(clear) = cause { clear.centre } else { Cell::MIDDLE };
        match effect {
            Effect::RecolourGem => self.board.recolour_gem(colour, events),
            Effect::FillColumn => self.board.fill_column(self.field.ship.column(), colour, events),
            Effect::GiveGem(special) => self.board.give_special_gem(special, events),
            Effect::Blast => self.board.blast(events),
            Effect::LiftCurses => self.board.remove_curses(events),
            Effect::Curse(kind) => self.board.lay_curse(kind, events),
            Effect::Fire(colour, power) => self.send_charge(colour, Power::whole(power), from),
            Effect::FireOwnColour(power) => self.send_charge(colour, Power::whole(power), from),
            Effect::FreezeBullets(time) => {
                self.field.freeze = self.field.freeze.max(time);
                events.push(Event::BulletsFrozen);
            }
            Effect::RecolourBullets(radius) => bullets.recolour(ship, radius, colour),
            Effect::EraseNear(radius) => bullets.erase(ship, radius, events),
            Effect::EraseLane(reach) => {
                bullets.erase_where(|at| (at.x - ship.x).abs() < reach, events)
            }
            Effect::EraseBelow(reach) => bullets.erase_where(|at| at.y > ship.y - reach, events),
            Effect::Safety(time) => {
                self.field.ship.invulnerability = self.field.ship.invulnerability.max(time)
            }
            Effect::Gauge(amount) => self.gauge.add(amount),
            Effect::ShieldPower(power) => self.add_shield_power(Power::whole(power), events),
        }
    }
}

/// `ship_colour` is the ship's colour before the event.
fn is_trigger(trigger: Trigger, event: Event, ship_colour: Colour) -> bool {
    match (trigger, event) {
        (Trigger::Graze, Event::Grazed(_))
        | (Trigger::Absorb, Event::Absorbed { .. })
        | (Trigger::Erase, Event::BulletErased { .. })
        | (Trigger::Swap, Event::Swapped { .. })
        | (Trigger::Recolour, Event::Recoloured(_))
        | (
            Trigger::LongLine,
            Event::SpecialGemMade { kind: GemKind::Flame(_) | GemKind::Prism, .. },
        )
        | (Trigger::Corner, Event::SpecialGemMade { kind: GemKind::Star(_), .. })
        | (Trigger::Detonation, Event::Detonated { .. })
        | (Trigger::Kill, Event::EnemyDestroyed { .. })
        | (Trigger::Counter, Event::Countered)
        | (Trigger::Hit, Event::Hit | Event::ShieldBroke)
        | (Trigger::Start, Event::StageBegan(_) | Event::PhaseBegan(_)) => true,
        (Trigger::SameColour, Event::Swapped { colour, .. }) => colour == Some(ship_colour),
        (Trigger::Chain(colour), Event::Matched(clear)) => clear.colour == colour,
        (Trigger::ChainAcross, Event::Matched(clear)) => clear.runs_across(),
        (Trigger::ChainDown, Event::Matched(clear)) => clear.runs_down(),
        (Trigger::ChainAtTop, Event::Matched(clear)) => clear.cells.overlaps(Region::Top.cells()),
        (Trigger::Cascade, Event::Matched(clear)) => clear.depth > 0,
        (Trigger::CurseLifted, _) => event.lifted_curse().is_some(),
        _ => false,
    }
}

//! What the board and the field do to each other: swaps recolour the ship, chains fire weapons and
//! fill meters, grazes earn flame gems, and a fuse or a thorn fires a volley.

use quarters_rules::Ticks;

use crate::board::{Cell, CellSet, Clear, CurseKind, SIDE};
use crate::expedition::{Expedition, ROWS_PER_ACT};
use crate::field::{BulletShape, Shooter};
use crate::rules::BoardRule;
use crate::{BulletHell, Charge, Colour, Event, Power, Stat};

impl BulletHell {
    pub(crate) fn apply_interaction(&mut self, event: Event, events: &mut Vec<Event>) {
        match event {
            Event::Swapped { colour: Some(colour), .. } => {
                self.field.ship.set_colour(colour, events);
                self.board.ship_colour = colour;
            }
            Event::Matched(clear) => {
                self.gauge.add(self.rules.gauge_per_match);
                self.send_chain(clear, events);
            }
            Event::Fired(charge) => self.fire(charge, events),
            Event::Grazed(_) => {
                self.gauge.add(self.rules.gauge_per_graze);
                self.grazes_toward_flame += 1;
                if self.grazes_toward_flame >= self.rules.grazes_per_flame
                    && self.board.make_flame_gem(events)
                {
                    self.grazes_toward_flame -= self.rules.grazes_per_flame;
                }
            }
            Event::FuseRanOut(_) | Event::ThornCleared(_) => self.fire_fuse_volley(events),
            Event::Hit | Event::ShieldBroke => self.field_clock.hit_pause = self.rules.hit_pause,
            Event::StageBegan(_)
                if self.field.ship.extra_life.is_full() && self.is_at_start_of_act() =>
            {
                self.field.ship.extra_life.empty()
            }
            _ => {}
        }
    }

    pub(crate) fn fly_charges(&mut self, events: &mut Vec<Event>) {
        self.charges.retain_mut(|charge| {
            let has_arrived = charge.remaining.count_down();
            if has_arrived {
                events.push(Event::Fired(*charge));
            }
            !has_arrived
        });
    }

    /// Outside an expedition, each stage is an act.
    fn is_at_start_of_act(&self) -> bool {
        self.expedition.as_ref().is_none_or(|it| it.route.row().is_multiple_of(ROWS_PER_ACT))
    }

    fn power_of(&self, clear: Clear) -> Power {
        let leeches = self.board.cursed_with(CurseKind::Leech).len() as u32;
        let power = Power::of(clear).percent(100 - leeches * self.rules.curses.leech_percent);
        if clear.cells.overlaps(CellSet::row(i32::from(SIDE) - 1)) {
            power.percent(self.field.ship.stats.percent(Stat::BottomRowPower))
        } else {
            power
        }
    }

    /// Sends a chain to the ship. A ship that keeps chains sends the one before it instead.
    fn send_chain(&mut self, clear: Clear, events: &mut Vec<Event>) {
        let Clear { colour, centre, depth, .. } = clear;
        let power = self.power_of(clear);
        let (BoardRule::KeepsChain { pair_percent }, 0) = (self.board.bent_rule, depth) else {
            self.send_charge(colour, power, centre);
            return;
        };
        if let Some(kept) = self.kept_chain.take_if(|kept| kept.colour == colour) {
            self.send_charge(colour, (kept.power + power).percent(pair_percent), centre);
            return;
        }
        let chain = Charge { colour, power, from: centre, remaining: self.rules.charge_flight };
        self.charges.extend(self.kept_chain.replace(chain));
        events.push(Event::ChainKept(chain));
    }

    pub(crate) fn send_charge(&mut self, colour: Colour, power: Power, from: Cell) {
        self.charges.push(Charge { colour, power, from, remaining: self.rules.charge_flight });
    }

    fn fire(&mut self, charge: Charge, events: &mut Vec<Event>) {
        let weapon = self.ship_rules().weapon(charge.colour);
        let field = &mut self.field;
        let stats = field.ship.stats;
        let mut damage = stats.scale(Stat::Damage, charge.power.times(self.rules.damage_per_power));
        if !field.freeze.is_zero() {
            damage = stats.scale(Stat::FrozenDamage, damage);
        }
        field.weapons.fire(
            weapon,
            charge,
            damage,
            field.ship.position.now,
            &mut field.enemies,
            events,
        );
        match charge.colour {
            Colour::Blue => {
                self.add_shield_power(charge.power.percent(stats.percent(Stat::ShieldGain)), events)
            }
            Colour::Green => self.add_life_power(charge.power, events),
            _ => {}
        }
    }

    pub(crate) fn add_shield_power(&mut self, power: Power, events: &mut Vec<Event>) {
        let percent = self.expedition.as_ref().map_or(100, Expedition::shield_percent);
        if self.field.ship.shield.add(power.percent(percent)) {
            events.push(Event::ShieldGained);
        }
    }

    /// The meter stays full until the next act, so an act gives one life at most.
    fn add_life_power(&mut self, power: Power, events: &mut Vec<Event>) {
        if self.field.ship.extra_life.add(power) {
            self.gain_life(events);
        }
    }

    pub(crate) fn gain_life(&mut self, events: &mut Vec<Event>) {
        if self.field.ship.lives < self.rules.max_lives {
            self.field.ship.lives += 1;
            events.push(Event::LifeGained);
        }
    }

    fn fire_fuse_volley(&mut self, events: &mut Vec<Event>) {
        let Some(enemy) = self.field.enemies.first() else { return };
        let shooter = Shooter {
            muzzle: enemy.position.now,
            colours: enemy.colours,
            shapes: [BulletShape::Gem; 2],
            clock: Ticks::ZERO,
        };
        self.field.fire(shooter, events, self.rules.fuse_attack);
    }
}

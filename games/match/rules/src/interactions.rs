//! What the board and the field do to each other: swaps recolour the ship, chains fire weapons and
//! fill meters, grazes earn flame gems, and a fuse that runs out fires a volley.

use quarters_rules::Ticks;

use crate::field::Shooter;
use crate::{BulletHell, Charge, Colour, Event, Power};

impl BulletHell {
    pub(crate) fn apply_interaction(&mut self, event: Event, events: &mut Vec<Event>) {
        match event {
            Event::Swapped { colour: Some(colour), .. } => {
                self.field.ship.set_colour(colour, events);
            }
            Event::Matched(clear) => {
                self.gauge.add(self.rules.gauge_per_match);
                self.charges.push(Charge {
                    colour: clear.colour,
                    power: Power::of(clear),
                    from: clear.centre,
                    remaining: self.rules.charge_flight,
                });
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
            Event::FuseRanOut(_) => self.fire_fuse_volley(events),
            Event::Hit | Event::ShieldBroke => self.field_clock.hit_pause = self.rules.hit_pause,
            Event::StageBegan(_) if self.field.ship.extra_life.is_full() => {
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

    fn fire(&mut self, Charge { colour, power, .. }: Charge, events: &mut Vec<Event>) {
        let field = &mut self.field;
        let ship = &mut field.ship;
        field.weapons.fire(colour, power, ship.position.now, &mut field.enemies, events);
        if colour == Colour::Blue && ship.shield.add(power) {
            events.push(Event::ShieldGained);
        }
        // The meter stays full until the next stage, so a stage gives one life at most.
        if colour == Colour::Green
            && ship.extra_life.add(power)
            && ship.lives < self.rules.max_lives
        {
            ship.lives += 1;
            events.push(Event::LifeGained);
        }
    }

    fn fire_fuse_volley(&mut self, events: &mut Vec<Event>) {
        let Some(enemy) = self.field.enemies.first() else { return };
        let shooter =
            Shooter { muzzle: enemy.position.now, colours: enemy.colours, clock: Ticks::ZERO };
        self.field.fire(shooter, events, self.rules.fuse_attack);
    }
}

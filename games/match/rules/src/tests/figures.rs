//! Tests of what the phases fire: their shapes, and how they change with the difficulty.

use super::*;
use crate::attacks::Attack;

fn attacks() -> impl Iterator<Item = &'static Attack> {
    rules().stages.iter().flat_map(|stage| stage.attacks()).map(|(_, attack)| attack)
}

/// One barrage's bullets as they are fired, at Normal's count, speed and rate.
fn fired(attack: &Attack, difficulty: Difficulty) -> Vec<Bullet> {
    let mut field = empty_game().field;
    field.difficulty = difficulty;
    for clock in (0..rules().bosses.barrage_time.0).map(Ticks) {
        let muzzle = rules().bosses.home;
        let shooter = Shooter { muzzle, colours: attack.colours, shapes: attack.shapes, clock };
        field.fire(shooter, &mut Vec::new(), attack.fire);
    }
    field.bullets.iter().collect()
}

#[test]
fn there_are_forty_phases_each_with_a_counter_and_twelve_shapes_among_them() {
    assert!(attacks().count() >= 40 && attacks().all(|attack| attack.counter.is_some()));
    for &shape in BulletShape::VARIANTS.iter().filter(|&&shape| shape != BulletShape::Gem) {
        assert!(attacks().any(|attack| attack.shapes.contains(&shape)), "{shape:?}");
    }
}

#[test]
fn the_two_colours_of_a_phase_never_share_a_shape() {
    for attack in attacks() {
        assert_ne!(attack.shapes[0], attack.shapes[1], "{}", attack.id);
    }
}

#[test]
fn only_red_bullets_are_hearts_as_only_red_gems_are() {
    for attack in attacks() {
        for (colour, shape) in attack.colours.into_iter().zip(attack.shapes) {
            assert!(shape != BulletShape::Heart || colour == Red, "{}", attack.id);
        }
    }
    assert!(rules().stages.iter().all(|stage| !stage.bullet_shapes.contains(&BulletShape::Heart)));
}

#[test]
fn each_difficulty_changes_a_phases_figure_even_at_one_intensity() {
    for attack in attacks() {
        let figures = Difficulty::ALL.map(|difficulty| fired(attack, difficulty));
        assert!(figures.windows(2).all(|pair| pair[0] != pair[1]), "{}", attack.id);
    }
}

#[test]
fn no_bullet_appears_on_top_of_the_ship_or_lingers_for_ever() {
    for attack in attacks() {
        let mut game = empty_game();
        game.field.ship.invulnerability = Ticks(u32::MAX);
        for bullet in fired(attack, Difficulty::Lunatic) {
            assert!(bullet.position.distance(rules().start) > 60.0, "{}", attack.id);
            game.field.bullets.push(bullet);
        }
        wait(&mut game, 1_000);
        assert_eq!(game.field.bullets.len(), 0, "{}", attack.id);
    }
}

#[test]
fn a_waiting_bullet_hangs_and_then_flies_at_its_speed() {
    let mut game = empty_game();
    let shooter = Shooter {
        muzzle: vec2(100.0, 100.0),
        colours: [Red; 2],
        shapes: [BulletShape::Orb; 2],
        clock: Ticks::ZERO,
    };
    game.field.fire(shooter, &mut Vec::new(), |emitter| {
        emitter.shoot(emitter.coloured(0, 2.0).waiting(30), 0.0)
    });
    let mut fallen_after = |ticks| {
        wait(&mut game, ticks);
        (game.field.bullets.iter().next().unwrap().position.y - 100.0).round()
    };
    assert_eq!([fallen_after(30), fallen_after(10)], [1.0, 21.0]);
}

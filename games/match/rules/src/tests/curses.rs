//! Tests of each stage's curse on the board.

use super::*;

/// A game whose board has a move at (3, 0), and a curse on one cell.
fn cursed(at: Cell, curse: Curse) -> BulletHell {
    let mut game = empty_game();
    // The blue move keeps the board from being shuffled when the red one is blocked.
    set_gems(&mut game, "R R . R\n\n\nB B . B");
    game.board[at].as_mut().unwrap().curse = Some(curse);
    game
}

fn make_the_match(game: &mut BulletHell) -> Vec<Event> {
    play_swap(game, swap(3, 0, Direction::Left))
}

#[test]
fn each_stage_has_a_curse_of_its_own() {
    let curses = Vec::from_iter(rules().stages.iter().map(|stage| stage.curse.unwrap().0));
    assert_eq!(curses, CurseKind::VARIANTS);
}

#[test]
fn an_ember_drains_the_gauge_until_a_match_beside_it() {
    let mut game = cursed(cell(0, 1), Curse::Ember);
    wait(&mut game, 600);
    assert!(game.gauge.fraction() < 0.95);
    assert_eq!(count(&make_the_match(&mut game), "curse_lifted"), 1);
    assert!(game.board.cursed_with(CurseKind::Ember).is_empty());
}

#[test]
fn a_vine_stops_a_swap_but_not_a_match_and_spreads() {
    let vine = Curse::Vine(rules().curses.vine_spread_time);
    assert_eq!(count(&make_the_match(&mut cursed(cell(3, 0), vine)), "refused"), 1);
    assert_eq!(count(&make_the_match(&mut cursed(cell(0, 0), vine)), "curse_lifted"), 1);
    let mut game = cursed(cell(5, 5), vine);
    wait(&mut game, 2 * rules().curses.vine_spread_time.0 + 2);
    assert_eq!(game.board.cursed_with(CurseKind::Vine).len(), 4);
}

#[test]
fn a_thorn_fires_a_volley_if_it_is_cleared_before_it_withers() {
    let time = rules().curses.thorn_time;
    for (patience, volleys) in [(0, 1), (time.0, 0)] {
        let mut game = cursed(cell(0, 0), Curse::Thorn(time));
        add_target(&mut game, vec2(100.0, 100.0), Red);
        wait(&mut game, patience);
        assert_eq!(count(&make_the_match(&mut game), "volley"), volleys);
    }
}

#[test]
fn a_leech_weakens_chains_until_it_is_cleared() {
    let power = |at| {
        let mut game = cursed(at, Curse::Leech);
        make_the_match(&mut game);
        game.charges[0].power.value()
    };
    assert_eq!([power(cell(5, 5)), power(cell(0, 0))], [2.5, 3.0]);
}

#[test]
fn a_stone_does_not_match_and_crumbles_on_the_bottom_row() {
    let game = cursed(cell(0, 0), Curse::Stone);
    assert_eq!(game.board.preview(swap(3, 0, Direction::Left)), None);
    assert_eq!(count(&wait(&mut cursed(cell(5, 6), Curse::Stone), 5), "curse_lifted"), 0);
    assert_eq!(count(&wait(&mut cursed(cell(5, 7), Curse::Stone), 5), "curse_lifted"), 1);
}

#[test]
fn no_curse_takes_the_last_move() {
    for seed in (0..20).map(Seed) {
        let mut game = empty_game();
        game.board.rng = seed.stream("board");
        set_gems(&mut game, "R R . R");
        for &kind in CurseKind::VARIANTS.iter().cycle().take(100) {
            game.board.lay_curse(kind, &mut Vec::new());
        }
        assert!(game.board.cells_where(Gem::is_locked).len() > 20);
        assert!(game.board.moves().next().is_some());
    }
}

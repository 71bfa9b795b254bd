//! Gives a local run the assist that the settings ask for, and offers one after several setbacks.
//! Assists are for one person playing alone or against the computer.

use quarters_cabinet::{Assist, AssistKind, Cabinet};
use quarters_rules::{Game, Seat};
use quarters_session::Run;
use quarters_text::{lookup, text};

use crate::context::Context;
use crate::run::{Helper, LocalRun, RunLoop, TickSource};
use crate::settings::Settings;

/// An assist is offered on every so many setbacks in a row, so that it never nags.
const SETBACKS_PER_OFFER: u32 = 3;

/// Turns each assist that is a matter of rules on or off in a run that is about to start.
pub fn change_setup<C: Cabinet>(run: &mut Run<C::Game>, settings: &Settings) {
    let people = Seat::all().zip(&run.occupants).filter(|(_, who)| who.is_person());
    let [(seat, _)] = Vec::from_iter(people)[..] else { return };
    for assist in C::ASSISTS {
        let AssistKind::Setup { turn, .. } = assist.kind else { continue };
        let mut setup = run.setup.clone();
        turn(&mut setup, seat, settings.assist::<C>().is_some_and(|it| it.id == assist.id));
        if C::Game::check_setup(run.rules, &setup).is_ok() {
            run.setup = setup;
        }
    }
}

/// Follows the settings, which may change in the middle of a run, and marks the run if it has help.
pub fn update<C: Cabinet>(run: &mut RunLoop<C, LocalRun<C::Game>>, settings: &Settings) {
    let source = &mut run.source;
    let assist = settings.assist::<C>().filter(|_| source.people() == 1);
    if run.helper.as_ref().map(|helper| helper.id) != assist.map(|assist| assist.id) {
        run.helper = assist.and_then(|assist| Helper::of(assist, source.session.run().seed));
    }
    source.has_hints = assist.is_some_and(|assist| matches!(assist.kind, AssistKind::Hints));
    let has_easier_rules = C::ASSISTS.iter().any(|assist| match assist.kind {
        AssistKind::Setup { is_on, .. } => is_on(&source.session.run().setup),
        AssistKind::Bot { .. } | AssistKind::Hints => false,
    });
    if run.helper.is_some() || source.has_hints || has_easier_rules {
        source.slowest = source.slowest.assisted();
    }
}

/// Counts a finished run. Returns the assist that its results should offer.
pub fn offer<C: Cabinet>(
    run: &LocalRun<C::Game>,
    context: &mut Context,
) -> Option<&'static Assist<C>> {
    let is_setback = run.earns_progress() && run.people() == 1 && C::is_setback(run.frame());
    let setbacks = &mut context.data.slot::<C>().setbacks;
    *setbacks = if is_setback { *setbacks + 1 } else { 0 };
    let is_due = is_setback && setbacks.is_multiple_of(SETBACKS_PER_OFFER);
    C::ASSISTS.first().filter(|_| is_due && context.data.settings.assist::<C>().is_none())
}

pub fn accept_offer<C: Cabinet>(context: &mut Context) {
    let Some(Assist { id, label, about, .. }) = C::ASSISTS.first() else { return };
    context.data.settings.change(|settings| settings.set_assist(C::Game::ID, Some(id)));
    context.notices.info(text!("shell-assist-on", assist = lookup(label), about = lookup(about)));
}

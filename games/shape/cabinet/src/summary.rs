//! What the results screen says about a run, and which run follows it.

use quarters_cabinet::{Launch, Stat, Summary, grouped};
use quarters_text::{message_id, text};
use shape_rules::{CourseRun, Phase, Runner, SetCourse};

use crate::lobby::courses::next_course;
use crate::save::{Save, recorded_course};
use crate::scene::Scene;
use crate::{COURSES, EDITOR, Frame, course_title};

pub fn of(scene: &Scene, save: &Save, frame: Frame) -> Summary {
    let summary = match &frame.game.course_run {
        Some(run) => of_course(scene, save, frame, run),
        None => of_endless_run(scene, save, frame),
    };
    scene.progress_tracker.announcing_rank(save, summary)
}

fn of_endless_run(scene: &Scene, save: &Save, frame: Frame) -> Summary {
    let Runner { age, stats, style, rules, .. } = frame.game;
    let mut rows = vec![
        Stat::one(text!("shape-stat-time"), age),
        Stat::one(text!("shape-stat-transformations"), stats.transformations),
    ];
    if rules.style.is_some() {
        let is_best =
            scene.best_style_before > 0 && u64::from(style.points) > scene.best_style_before;
        let label =
            if is_best { text!("shape-stat-style-best") } else { text!("shape-stat-style") };
        rows.push(Stat::one(label, grouped(style.points.into())));
    }
    scene.progress_tracker.summary(save, frame, rows)
}

fn of_course(scene: &Scene, save: &Save, frame: Frame, run: &CourseRun) -> Summary {
    let game = frame.game;
    let is_finished = game.phase == Phase::Finished;
    let percent = game.percent().unwrap_or(0);
    let mut rows = vec![
        Stat::one(
            text!("shape-stat-gems"),
            format!("{} / {}", run.gem_count(), run.course.gems().count()),
        ),
        Stat::one(text!("shape-stat-style"), grouped(game.style.points.into())),
    ];
    if game.setup.practice {
        rows.push(Stat::one(text!("shape-stat-crashes"), run.crashes));
    } else if save.record_for(game).tries > 0 {
        rows.push(Stat::one(text!("shape-stat-tries"), save.record_for(game).tries));
    }

    let title = course_title(&run.course);
    let best = scene.record_before.best_percent.overall();
    let caption = if game.setup.practice {
        text!("shape-course-practised", title = title)
    } else if best.value == 0 {
        title.into()
    } else if u64::from(percent) > best.value {
        text!("shape-course-new-best", title = title)
    } else {
        let best = best.speed.marking(text!("shape-percent", percent = best.value));
        text!("shape-course-best", title = title, best = best)
    };
    let again = if game.setup.practice {
        message_id!("shape-for-real")
    } else if following_course(save, game).is_some() {
        message_id!("shape-next-course")
    } else {
        message_id!("shape-try-again")
    };
    let change = match run.course.name() {
        Some(_) => (message_id!("shape-courses"), COURSES),
        None => (message_id!("shape-back-to-editor"), EDITOR),
    };
    Summary {
        headline: if is_finished {
            text!("shape-finished").into()
        } else {
            text!("shape-percent", percent = percent)
        },
        caption,
        celebrate: is_finished,
        again: Some(again),
        change: Some(change),
        ..scene.progress_tracker.summary(save, frame, rows)
    }
}

fn following_course(save: &Save, game: &Runner) -> Option<SetCourse> {
    next_course(save, recorded_course(game).filter(|_| game.phase == Phase::Finished)?)
}

/// A finished set course leads to the next, and a finished practice to the real thing.
pub fn next_course_run(save: &Save, game: &Runner, mut last: Launch<Runner>) -> Launch<Runner> {
    if let Some(next) = following_course(save, game) {
        last.setup.course = Some(next);
    }
    last.setup.practice &= game.phase != Phase::Finished;
    last.setup.time_of_day = game.setup.time_of_day.after(game.age);
    last
}

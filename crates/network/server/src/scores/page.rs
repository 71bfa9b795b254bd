//! The web page of a board. Its links are relative, so that it works under any path.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use quarters_scores::{Board, Entry, Page, PageQuery, Period, Who};

use super::{ListedMode, Scores};

const STYLE: &str = include_str!("page.css");

pub struct View<'a> {
    pub scores: &'a Scores,
    pub listed: &'a ListedMode,
    pub query: &'a PageQuery,
    pub page: &'a Page,
    /// Whether the server has a web build to watch and race in.
    pub has_web_build: bool,
}

/// The names of games and modes need no escaping in an address.
pub fn query_for(Board { game, mode, rules, period }: &Board) -> String {
    format!("game={game}&mode={mode}&rules={rules}&period={period}")
}

impl View<'_> {
    pub fn render(&self) -> Markup {
        let title = (self.listed.game.labels.title)();
        let Page { board, entries, neighbours, players, .. } = self.page;
        let last = entries.last().filter(|_| entries.len() == self.query.length as usize);
        html! {
            (DOCTYPE)
            html lang="en" {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " high scores · Quarters" }
                style { (PreEscaped(STYLE)) }
                h1 { "High scores" }
                (self.navigation())
                main {
                    h2 { (title) ": " (self.listed.title) }
                    p { (period_title(board.period)) " · Players: " (players) }
                    @if entries.is_empty() { p { "There are no entries here yet." } } @else { (self.table(entries)) }
                    @if let Some(last) = last {
                        p { a href={ "?" (query_for(board)) "&after=" (last.id) } { "Next page" } }
                    }
                    (self.search_form())
                    @if !neighbours.is_empty() {
                        (self.table(neighbours))
                    } @else if self.query.player.is_some() {
                        p { "Nobody of that name is on this board." }
                    }
                }
                footer {
                    "The server has played each entry's replay. That proves that the run is possible, "
                    "and not that a person played it."
                }
            }
        }
    }

    fn navigation(&self) -> Markup {
        let Board { game, mode, rules, period } = &self.page.board;
        let all = &self.scores.modes;
        let mut games: Vec<_> = all.iter().collect();
        games.dedup_by_key(|it| it.game.id);
        let modes = all.iter().filter(|it| it.game.id == game && it.rules == *rules);
        let versions = all.iter().filter(|it| it.game.id == game && it.mode.name == mode);
        let periods = Period::containing(self.scores.today());
        html! {
            nav aria-label="Games" {
                @for it in games { (link(&it.board(*period), (it.game.labels.title)(), it.game.id == game)) }
            }
            nav aria-label="Modes" {
                @for it in modes { (link(&it.board(*period), &it.title, it.mode.name == mode)) }
            }
            nav aria-label="Periods and rules" {
                @for (it, label) in periods.into_iter().zip(["Today", "This week", "All time"]) {
                    (link(&self.listed.board(it), label, it == *period))
                }
                @for it in versions { (link(&it.board(*period), &format!("Rules {}", it.rules), it.rules == *rules)) }
            }
        }
    }

    fn table(&self, entries: &[Entry]) -> Markup {
        html! {
            table {
                tr { th { "Rank" } th { "Name" } th { "Result" } th.day { "Day" } th { "Run" } }
                @for entry in entries {
                    tr.own[Some(entry.id) == self.page.own] {
                        td { (entry.rank) }
                        td { bdi { (entry.name) } }
                        td { ((self.listed.game.labels.score)(self.page.measure, entry.score)) }
                        td.day { (entry.day) }
                        td {
                            @if self.has_web_build {
                                a href={ "./#watch-run=" (entry.id) } { "Watch" } " "
                                a href={ "./#race-run=" (entry.id) } { "Race" } " "
                            }
                            a href={ "scores/replays/" (entry.id) } { "File" }
                        }
                    }
                }
            }
        }
    }

    fn search_form(&self) -> Markup {
        let Board { game, mode, rules, period } = &self.page.board;
        let name = if let Some(Who::Name(name)) = &self.query.player { name } else { "" };
        html! {
            form id="find" action="#find" {
                input type="hidden" name="game" value=(game);
                input type="hidden" name="mode" value=(mode);
                input type="hidden" name="rules" value=(rules);
                input type="hidden" name="period" value=(period);
                label { "Find a player " input name="player" value=(name); }
                " " button { "Find" }
            }
        }
    }
}

fn link(board: &Board, label: &str, is_current: bool) -> Markup {
    html! { a href={ "?" (query_for(board)) } aria-current=[is_current.then_some("page")] { (label) } }
}

fn period_title(period: Period) -> String {
    match period {
        Period::Day(day) => day.to_string(),
        Period::Week { year, number } => format!("Week {number} of {year}"),
        Period::AllTime => "All time".into(),
    }
}

//! `stats` and `top`.

use crate::game::Mode;
use crate::matches::Player;
use crate::solver::Lesson;
use crate::standings::{ContestStats, Leaderboard, Leaderboards, ModeStats, Period, Points, Rank, Score, Stats};
use crate::ui::{Accent, Block, Composer, Control, NAME_IN_A_LIST, Row, Screen, Text, lines, say, telling_width};
use crate::vocabulary::{Button, Context, Verb};

const LONGEST_BAR: usize = 12;
/// The chart has at most this many bars, so that the fullest stats fit one phone screen. The last bar takes in all
/// longer games.
const BARS: usize = 7;

pub fn stats(ui: &Composer, player: &Player, stats: &Stats) -> Screen {
    let games = stats.played();
    let won = stats.won();
    let mut texts =
        vec![say!(ui, "stats-title", name = ui.player(player)), say!(ui, "stats-in-all", played = games, won = won)];
    if stats.streak.best > 0 {
        texts.push(say!(ui, "stats-streak", days = stats.streak.current, best = stats.streak.best));
    }
    if stats.cracked + stats.held > 0 {
        texts.push(say!(ui, "stats-challenges", cracked = stats.cracked, held = stats.held));
    }
    if let ContestStats { played: played @ 1.., won } = stats.races {
        texts.push(say!(ui, "stats-races", won = won, played = played));
    }
    if let ContestStats { played: played @ 1.., won } = stats.duels {
        texts.push(say!(ui, "stats-duels", won = won, played = played));
    }
    if let ContestStats { played: played @ 1.., won } = stats.parties {
        texts.push(say!(ui, "stats-parties", won = won, played = played));
    }
    if let ContestStats { played: played @ 1.., won } = stats.puzzles {
        texts.push(say!(ui, "stats-puzzles", won = won, played = played));
    }
    if stats.best_run > 0 {
        texts.push(say!(ui, "stats-run", solved = stats.best_run));
    }
    if stats.lessons_passed > 0 {
        texts.push(say!(ui, "stats-lessons", passed = stats.lessons_passed, lessons = Lesson::ALL.len()));
    }
    texts.extend(stats.against_bot.iter().map(|(&level, &score)| ui.score_against_bot(level, score)));
    texts.extend(stats.rating.map(|points| say!(ui, "stats-rating", points = rating(ui, points))));
    for (mode, of_mode) in &stats.modes {
        let score = of_mode.score();
        let wins = say!(ui, "stats-mode", mode = mode.name(), won = score.won, played = score.played);
        let average = score.average().map(|average| say!(ui, "stats-average", average = ui.decimal(average)));
        texts.push(Text::dotted([wins].into_iter().chain(average)));
    }
    if stats.unranked > 0 {
        texts.push(say!(ui, "stats-unranked", games = stats.unranked));
    }
    if games == 0 && stats.best_run == 0 {
        texts.push(say!(ui, "stats-empty", start = ui.command(Verb::Start), daily = ui.command(Verb::Daily)));
    }
    let with_wins = stats.modes.iter().filter(|(_, of_mode)| !of_mode.wins.is_empty());
    let favourite = with_wins.rev().max_by_key(|(_, of_mode)| of_mode.score().won).filter(|_| !ui.words);
    let chart = favourite.map(|(mode, of_mode)| {
        vec![Block::Note(say!(ui, "stats-chart", mode = mode.name())), Block::Verbatim(chart(of_mode))]
    });
    // Someone who asked by a button may have no commands, so they get a button for their data.
    let data =
        ui.asker.and_then(Context::source).map(|_| Control::new(say!(ui, "button-my-data"), Button::Forget(false)));
    Screen::card(Accent::Quiet, lines(texts), chart.unwrap_or_default()).with_buttons(Vec::from_iter(data))
}

/// Writes a rating for a sentence. A provisional rating is called that, since no legend is at hand to explain a
/// question mark.
fn rating(ui: &Composer, points: Points) -> Text {
    let value = points.value.to_string();
    if points.is_sure { value.into() } else { say!(ui, "rating-provisional", points = value) }
}

pub fn top(ui: &Composer, period: Period, mode: Option<Mode>, tables: &Leaderboards) -> Screen {
    let title = [say!(ui, "top-banner", period = period.name())].into_iter().chain(mode.map(|mode| mode.name().into()));
    let titled = [
        (say!(ui, "top-contests"), &tables.contests),
        (say!(ui, "top-dailies"), &tables.dailies),
        (say!(ui, "top-games"), &tables.games),
    ];
    let mut state = Vec::new();
    let mut has_table_of_wins = false;
    for (title, table) in titled.into_iter().filter(|(_, table)| !table.top.is_empty()) {
        state.extend([Block::Line(title), Block::List(rows_of(ui, table))]);
        if is_rated(table) {
            state.push(Block::Note(say!(ui, "top-legend-rated")));
        } else {
            has_table_of_wins = true;
        }
    }
    if has_table_of_wins {
        state.push(Block::Note(say!(ui, "top-legend")));
    }
    if !tables.runs.top.is_empty() {
        state.extend([Block::Line(say!(ui, "top-runs")), Block::List(run_table(ui, &tables.runs))]);
    }
    if state.is_empty() {
        let start = ui.command(Verb::Start);
        let daily = ui.command(Verb::Daily);
        state.push(Block::Line(say!(ui, "top-empty", start = start, daily = daily)));
    }
    Screen::card(Accent::Quiet, vec![Block::Banner(Text::dotted(title))], state)
        .with_buttons(vec![Control::new(say!(ui, "button-my-stats"), Button::OwnStats)])
}

fn run_table(ui: &Composer, table: &Leaderboard) -> Vec<Row> {
    let ranks = || table.top.iter().chain(&table.own);
    let name_width = telling_width(ranks().filter_map(|rank| rank.name.as_deref()), NAME_IN_A_LIST);
    let width = ranks().map(|rank| rank.place.to_string().len()).max().unwrap_or(0);
    let row = |rank: &Rank| {
        let place = rank.place;
        let solved = rank.score.won;
        let name = ui.name(rank.name.as_deref(), name_width);
        if ui.words {
            Row::Sentence(say!(ui, "top-run-row-in-words", place = place, name = name, solved = solved))
        } else {
            Row::Figures(format!("{place:>width$}  {solved:>3}"), name)
        }
    };
    ranks().map(row).collect()
}

fn rows_of(ui: &Composer, table: &Leaderboard) -> Vec<Row> {
    let ranks = || table.top.iter().chain(&table.own);
    let name_width = telling_width(ranks().filter_map(|rank| rank.name.as_deref()), NAME_IN_A_LIST);
    let name = |rank: &Rank| ui.name(rank.name.as_deref(), name_width);
    if ui.words {
        let sentence = |rank: &Rank| {
            let place = rank.place;
            let name = name(rank);
            let Score { won, played, .. } = rank.score;
            if let Some(points) = rank.rating {
                return say!(ui, "top-rated-row-in-words", place = place, name = name, points = rating(ui, points));
            }
            let average = rank.score.average().map(|average| ui.decimal(average));
            let average = average.map(|average| say!(ui, "top-average-in-words", average = average));
            let wins = say!(ui, "top-row-in-words", place = place, name = name, won = won, played = played);
            Text::join([wins].into_iter().chain(average), " ")
        };
        return ranks().map(sentence).map(Row::Sentence).collect();
    }
    let figures = |rank: &Rank| {
        let last = match (is_rated(table), rank.rating, rank.score.average()) {
            (true, Some(points), _) => points.to_string(),
            (false, _, Some(average)) => ui.decimal(average),
            _ => "-".into(),
        };
        [rank.place.to_string(), format!("{}/{}", rank.score.won, rank.score.played), last]
    };
    let last = if is_rated(table) { say!(ui, "top-column-rating") } else { say!(ui, "top-column-average") };
    let header = ["#".into(), say!(ui, "top-column-won").plain(), last.plain()];
    let rows: Vec<_> =
        [(header, Text::default())].into_iter().chain(ranks().map(|rank| (figures(rank), name(rank)))).collect();
    let width = |column: usize| rows.iter().map(|(cells, _)| cells[column].chars().count()).max().unwrap_or(0);
    let first = width(0);
    let second = width(1);
    let third = width(2).max(4);
    let aligned = |([place, won, last], name): &([String; 3], Text)| {
        Row::Figures(format!("{place:>first$}  {won:>second$}  {last:>third$}"), name.clone())
    };
    let mut rows: Vec<_> = rows.iter().map(aligned).collect();
    if table.own.is_some() {
        rows.insert(rows.len() - 1, Row::Sentence("…".into()));
    }
    rows
}

fn is_rated(table: &Leaderboard) -> bool {
    table.top.iter().any(|rank| rank.rating.is_some())
}

/// How many wins took each number of guesses.
fn chart(stats: &ModeStats) -> Vec<String> {
    let (Some(&fewest), Some(&longest)) = (stats.wins.keys().next(), stats.wins.keys().last()) else {
        return Vec::new();
    };
    let last = longest.min(fewest + BARS - 1);
    let wins = |guesses| {
        let most_guesses = if guesses == last { longest } else { guesses };
        stats.wins.range(guesses..=most_guesses).map(|(_, wins)| wins).sum()
    };
    let most: usize = (fewest..=last).map(wins).max().unwrap_or(0);
    let bar = |guesses| {
        let more = if guesses == last && last < longest { '+' } else { ' ' };
        let length = (wins(guesses) * LONGEST_BAR).div_ceil(most.max(LONGEST_BAR));
        format!("{guesses:>2}{more}│{} {}", "█".repeat(length), wins(guesses))
    };
    (fewest..=last).map(bar).collect()
}

//! `stats` and `top`.

use super::style::name_in_block;
use super::{Voice, grouped};
use crate::command::Verb;
use crate::record::{Ladder, ModeStats, Period, Rank, Stats};

const LONGEST_BAR: usize = 12;
const NAME_WIDTH: usize = 12;

impl Voice<'_> {
    pub(super) fn stats(&self, name: &str, stats: &Stats) -> String {
        let style = self.style;
        let scores = || stats.modes.values().map(ModeStats::score);
        let played: usize = scores().map(|score| score.played).sum();
        let unranked = if stats.unranked > 0 { format!(" ({} not ranked)", stats.unranked) } else { String::new() };
        let mut lines = vec![
            style.bold(&format!("Stats for {}", style.name(Some(name)))),
            format!("Played: {played}{unranked}"),
            format!("Won: {}", scores().map(|score| score.won).sum::<usize>()),
            format!("Streak: {} (best {})", stats.streak.current, stats.streak.best),
            format!("Challenges: {} cracked, {} held", stats.cracked, stats.held),
        ];
        for (mode, of_mode) in &stats.modes {
            let score = of_mode.score();
            let Some(average) = score.average() else { continue };
            lines.push(format!(
                "{} · won {} of {} · {average:.1} guesses on average",
                style.bold(mode.name()),
                score.won,
                score.played
            ));
            lines.push(style.block(&chart(of_mode)));
        }
        if played == 0 {
            lines.push(format!("Get going with {} or {}.", style.command(Verb::Start), style.command(Verb::Daily)));
        }
        lines.join("\n")
    }

    pub(super) fn top(&self, period: Period, dailies: &Ladder, games: &Ladder) -> String {
        let style = self.style;
        let mut lines = vec![style.banner(match period {
            Period::Week => "Top this week",
            Period::Month => "Top this month",
            Period::All => "Top of all time",
        })];
        for (title, ladder, verb) in [("Daily", dailies, Verb::Daily), ("Channel games", games, Verb::Start)] {
            lines.push(style.bold(title));
            lines.push(match ladder.top[..] {
                [] => format!("Nobody yet. Be the first with {}.", style.command(verb)),
                _ => style.block(&table(ladder)),
            });
        }
        lines.push(style.small("Ranked by wins, then by fewest guesses to a win (avg)."));
        lines.join("\n")
    }
}

/// How many wins took each number of guesses.
fn chart(stats: &ModeStats) -> Vec<String> {
    let most = stats.wins.values().copied().max().unwrap_or(1).max(LONGEST_BAR);
    let (Some(&fewest), Some(&longest)) = (stats.wins.keys().next(), stats.wins.keys().last()) else {
        return Vec::new();
    };
    let bar = |guesses| {
        let wins = stats.wins.get(&guesses).copied().unwrap_or(0);
        format!("{guesses:>2} │{} {}", "█".repeat((wins * LONGEST_BAR).div_ceil(most)), grouped(wins))
    };
    (fewest..=longest).map(bar).collect()
}

/// Names come last, since their width on screen cannot be known.
fn table(ladder: &Ladder) -> Vec<String> {
    let wins = |rank: &Rank| format!("{}/{}", rank.score.won, rank.score.played);
    let ranks = || ladder.top.iter().chain(&ladder.own);
    let place_width = ranks().map(|rank| rank.place.to_string().len()).max().unwrap_or(1);
    let wins_width = ranks().map(|rank| wins(rank).len()).max().unwrap_or(0).max(3);
    let row = |rank: &Rank| {
        let average = rank.score.average().map_or("-".into(), |average| format!("{average:.1}"));
        let name = name_in_block(rank.name.as_deref(), NAME_WIDTH);
        format!("{:>place_width$}  {:>wins_width$}  {average:>4}  {name}", rank.place, wins(rank))
    };
    let mut lines = vec![format!("{:>place_width$}  {:>wins_width$}   avg", "#", "won")];
    lines.extend(ladder.top.iter().map(row));
    lines.extend(ladder.own.iter().flat_map(|own| ["…".into(), row(own)]));
    lines
}

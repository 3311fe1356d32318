use jiff::Timestamp;
use proptest::prelude::*;
use rand::{SeedableRng, rngs::StdRng};

use super::*;
use crate::command::{Audience, Challenge, DailyOverview, Form, Offer, Via, View};
use crate::game::{Game, Mode, Rules};
use crate::ids::{ChannelId, DayId, GameId, PlayerId, ServerId, Ticket};
use crate::record::{Finisher, Home, ModeStats, Origin, Place, Player, Stats, Table, Turn};
use crate::solver::{Review, Step, Verdict};
use crate::testing::{any_rules, clues, code, seeded};

const LIMIT: usize = 2000;

/// The name that grows most when it is escaped.
fn worst_name() -> String {
    "*".repeat(32)
}

fn context(name: &str) -> Context {
    Context {
        player: Player { id: PlayerId(1), name: name.into() },
        moderator: false,
        place: Place { server: Some(ServerId(1)), channel: ChannelId(1) },
        via: Via::Message,
        bots: Vec::new(),
        ticket: Ticket(1),
        now: Timestamp::UNIX_EPOCH,
    }
}

fn on_discord(reply: &Reply) -> Page {
    let style = Style { markup: Markup::Discord, dialect: Dialect::Prefix("!".into()) };
    Voice { style: &style, context: &context(&worst_name()) }.say(reply)
}

#[track_caller]
fn fitted(reply: &Reply) -> String {
    let text = on_discord(reply).text(LIMIT);
    assert!(text.encode_utf16().count() <= LIMIT, "{text}");
    text
}

/// A set code, guessed at random until the game is over.
fn played_out(rules: Rules, seed: u64, name: &str) -> Table {
    let mut rng = StdRng::seed_from_u64(seed);
    let context = context(name);
    let mut table =
        Table::new(GameId(1), Home::Channel(context.place), Game::new(rules, rules.draw(&mut rng)), context.now);
    table.origin = Origin::SetForAll;
    table.sit(&Player { id: PlayerId(2), name: name.into() });
    let turn = Turn { seat: table.sit(&context.player), at: context.now };
    while table.is_running() {
        let _ = table.guess(turn, &rules.draw(&mut rng).expose().into());
    }
    table
}

#[test]
fn the_longest_game_shows_its_latest_rows() {
    for mode in Mode::ALL {
        let rules = mode.rules().with_length(6).unwrap().with_attempts(99).unwrap();
        let text = fitted(&Reply::Guessed(View::of(&played_out(rules, 1, &worst_name()))));
        assert!(text.contains(" earlier\n") && text.contains("\n98  ") && text.contains("\n70  "), "{text}");
    }
}

#[test]
fn the_wordiest_review_fits() {
    let rules = Mode::Colors.rules();
    let mut review = Review::of(rules, &clues(rules, "3632", &["3632"]), |guess| rules.score(code("3632"), guess));
    review.rules = rules.with_length(6).unwrap();
    let clue = clues(review.rules, "123456", &["123465"])[0];
    let mut judged = review.shown[0];
    (judged.round, judged.step) = (98, Step { clue, before: 151_200, after: 151_200 });
    (judged.verdict, judged.against, judged.better) = (Verdict::Wasted, Some((97, clue)), Some(clue.guess));
    (review.shown, review.guesses) = (vec![judged; 10], 99);
    assert!(fitted(&Reply::Review { review, audience: Audience::Channel }).contains("The 10 of 99 guesses"));
}

#[test]
fn the_fullest_stats_and_daily_fit() {
    let of_mode = ModeStats { played: 9_999_999, wins: (1..=10).map(|guesses| (guesses, 999_999)).collect() };
    let stats = Stats { modes: Mode::ALL.map(|mode| (mode, of_mode.clone())).into(), unranked: 9, ..Stats::default() };
    fitted(&Reply::Stats { name: worst_name(), stats });
    let finishers = Some(vec![Finisher { name: worst_name(), guesses: None }; 500]);
    let overview = DailyOverview { day: DayId(1), mode: Mode::Colors, ends_at: Timestamp::MAX, finishers, own: None };
    assert!(fitted(&Reply::DailyOverview(overview)).contains("and 485 more"));
}

#[test]
fn help_fits_a_phone_and_leads_with_start_and_guess() {
    let help = fitted(&Reply::Help(None));
    let lines: Vec<_> = help.lines().collect();
    assert!(lines[0].contains("!mastermind start") && lines[1].contains("!guess"));
    let lines_on_a_phone: usize = lines.iter().map(|line| line.chars().count().div_ceil(40).max(1)).sum();
    assert!(lines_on_a_phone <= 16, "{lines_on_a_phone}");
    for verb in crate::command::Verb::ALL {
        assert!(help.contains(verb.name()), "{verb:?}");
    }
}

#[test]
fn plurals_and_thousands() {
    let said = [count(0, "bull"), count(1, "cow"), count(2, "guess"), count(151_200, "code"), count(1_001_001, "win")];
    assert_eq!(said, ["0 bulls", "1 cow", "2 guesses", "151,200 codes", "1,001,001 wins"]);
}

#[test]
fn pages_of_different_games_are_not_merged() {
    let page = |id| {
        on_discord(&Reply::Guessed(View { id: GameId(id), ..View::of(&played_out(Mode::Classic.rules(), id, "ann")) }))
    };
    assert!(page(1).merged(&page(2), LIMIT).is_none());
    assert!(page(1).merged(&page(1), LIMIT).is_some());
    assert!(page(1).merged(&"x".repeat(LIMIT).into(), LIMIT).is_none());
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_name_cannot_break_out_of_its_line_or_block(name in "([`*_~|<>@#:\\\\\n\u{1b}\u{202e}]|everyone|\\PC){0,32}") {
        let rules = Mode::Classic.rules().with_attempts(2).unwrap();
        let ending = |name| fitted(&Reply::Guessed(View::of(&played_out(rules, 1, name))));
        let (text, tame) = (ending(&name), ending("ann"));
        prop_assert_eq!(text.lines().count(), tame.lines().count());
        prop_assert_eq!(text.matches("```").count(), 2);
        prop_assert!(!text.contains("@everyone") && !text.contains(['\u{1b}', '\u{202e}']), "it pings or steers");
        let markup = |text: &str| {
            let unescaped = text.split("```").next().unwrap().replace("\\\\", "");
            "`*_~|<".chars().map(|c| unescaped.replace(&format!("\\{c}"), "").matches(c).count()).collect::<Vec<_>>()
        };
        prop_assert_eq!(markup(&text), markup(&tame));
    }

    #[test]
    fn every_modal_fits_discords_limits(rules in any_rules()) {
        let challenge = Challenge { setter: PlayerId(1), friend: None, rules, offer: Offer::Rematch(GameId(1)) };
        for form in [Form::Guess(GameId(1), rules), Form::Secret(challenge), Form::Daily(DayId(u64::MAX), rules.mode)] {
            let prompt = prompt(form);
            prop_assert!(prompt.title.len() <= 45 && prompt.label.len() <= 45 && prompt.placeholder.len() <= 100);
        }
    }
}

use jiff::Timestamp;
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::Value;

use super::*;
use crate::features::admin::screen::AdminCard;
use crate::features::daily::recap::Recap;
use crate::features::daily::screen::DailyOverview;
use crate::features::{self, admin, channel_game, daily, menu, puzzle, review, standings};
use crate::game::{Difficulty, Mode, Rules, SymbolNotes};
use crate::ids::{ChannelId, DayId, MatchId, PlayerId};
use crate::language::Language;
use crate::matches::contest::{self, Boards, Clock, CodeSource, Round};
use crate::matches::puzzle::Riddle;
use crate::matches::{
    BoardView, ChannelCode, Contest, ContestView, Format, Kind, Match, NotAllowed, Origin, Player, PuzzleView, Viewer,
};
use crate::preferences::{MOST_BANS, MOST_CHANNELS, RecapPlace, RecapSetting, ServerSettings};
use crate::solver::{Advantage, Hindsight, Narrowing, Puzzle, Review, Verdict};
use crate::standings::{Finisher, Leaderboard, Leaderboards, ModeStats, Period, Points, Rank, Score, Stats};
use crate::testing::{any_rules, changed, clues, code, context, seeded};
use crate::ui::{Composer, Dialect, Prompt};
use crate::vocabulary::{Challenge, Explained, Explanation, Form, Pad, PadNote, Shown, TextBox, Verb};

/// The name that grows most when it is escaped.
fn worst_name() -> String {
    "*".repeat(32)
}

fn screen(compose: impl Fn(&Composer) -> Screen, language: Language, words: bool) -> Screen {
    let (asker, dialect) = (context(&worst_name()), Dialect::Prefix("!".into()));
    compose(&Composer::for_asker(language, &dialect, words, &asker))
}

fn components(parent: &Value) -> Vec<&Value> {
    let children = parent["components"].as_array().into_iter().flatten().chain(parent.get("accessory"));
    children.flat_map(|child| [child].into_iter().chain(components(child))).collect()
}

/// Checks the screen against Discord's limits in every language and form, and gives the text of its usual card.
#[track_caller]
fn fitted(compose: impl Fn(&Composer) -> Screen) -> String {
    let card_text = |language, words| {
        let body =
            |layout| serde_json::to_value(Message::new(&screen(&compose, language, words), layout, false)).unwrap();
        let (card, plain) = (body(Layout::Card), body(Layout::Plain));
        let text: Vec<_> = components(&card).iter().filter_map(|part| part["content"].as_str()).collect();
        assert!(
            length(&text.concat()) <= 4000 && text.concat().len() < 10_000 && components(&card).len() <= 40,
            "{card}"
        );
        assert!(
            length(plain["content"].as_str().unwrap()) <= 2000 && plain["components"].as_array().unwrap().len() <= 5,
            "{plain}"
        );
        text.join("\n")
    };
    Language::all().for_each(|language| drop([true, false].map(|words| card_text(language, words))));
    card_text(Language::default(), false)
}

/// Each player guesses at random until their board is over.
fn played_out(kind: Kind, rules: Rules, players: u64, seed: u64, name: &str) -> Match {
    let (mut rng, now) = (StdRng::seed_from_u64(seed), Timestamp::UNIX_EPOCH);
    let player = |id| Player { id: PlayerId(id), name: name.into() };
    let mut played = Match::new(MatchId(seed), kind, rules, &player(0), now);
    let secret = played.kind.riddle().map_or_else(|| rules.draw(&mut rng), |riddle| riddle.secret);
    for id in 1..=players {
        let owner = played.contest().is_some().then(|| played.sit(&player(id)));
        played.open_board(owner, secret, now);
    }
    for id in 1..=players {
        // In a hard game nearly every guess is refused, and the secret ends it.
        for guess in (0..300).map(|_| rules.draw(&mut rng)).chain([secret]) {
            let _ = played.guess(&player(id), guess.expose(), now);
        }
    }
    played
}

fn race() -> Kind {
    let secret = Mode::Super.rules().check_secret(&[7, 8, 1, 7, 1]).unwrap();
    let round = Round::new(CodeSource::Drawn(secret), Boards::OnJoining);
    Kind::Contest(Contest::of_one_round(round, Clock::Minutes(10)))
}

fn ended(rules: Rules, seed: u64, name: &str) -> BoardView {
    let played = played_out(Kind::Channel(ChannelCode::SetByStarter), rules, 1, seed, name);
    played.board_view(&played.boards[0], Viewer::Channel)
}

fn fitted_ending(rules: Rules, name: &str) -> String {
    let view = ended(rules, 1, name);
    fitted(|ui| channel_game::screen::guessed(ui, &view))
}

fn fitted_results(view: &ContestView) -> String {
    let rating_changes = (1..=50).map(|id| (PlayerId(id), -100)).collect();
    fitted(|ui| features::contest::ending::results(ui, view, None, &rating_changes, &[]))
}

#[test]
fn the_longest_game_shows_its_latest_rows() {
    let mut is_any_cut = false;
    for mode in Mode::ALL {
        let rules = changed(mode, |rules| (rules.length, rules.attempts) = (6, 99));
        let text = fitted_ending(rules, &worst_name());
        is_any_cut |= text.contains("\n…\n");
        let (_, rows) = text.split_once("99 guesses.").unwrap();
        let clues = ended(rules, 1, &worst_name()).clues();
        assert!(clues[60..].iter().all(|clue| rows.contains(&clue.guess.to_string())), "{text}");
    }
    assert!(is_any_cut);
}

#[test]
fn the_fullest_race_names_every_runner() {
    let view = played_out(race(), Mode::Super.rules(), 50, 1, "a usual name").contest_view().unwrap();
    assert_eq!(fitted_results(&view).matches("a usual name** · ").count(), 50);
    let mut view = played_out(race(), Mode::Super.rules(), 50, 1, &worst_name()).contest_view().unwrap();
    fitted_results(&view);
    view.cause = None;
    fitted(|ui| features::contest::card::live(ui, &view));
}

#[test]
fn the_fullest_party_names_every_player_on_each_card() {
    let (rules, now) = (Mode::Super.rules(), Timestamp::UNIX_EPOCH);
    let secret = rules.check_secret(&[7, 8, 1, 7, 1]).unwrap();
    let player = |id| Player { id: PlayerId(id), name: format!("a usual name {id}") };
    let round = Round::new(CodeSource::Drawn(secret), Boards::ForEachMember);
    let party = Contest::with_lobby(vec![round; 2], Clock::Minutes(3));
    let mut played = Match::new(MatchId(1), Kind::Contest(party), rules, &player(1), now);
    let names_all = |played: &Match| {
        let card = fitted(|ui| features::contest::card::live(ui, &played.contest_view().unwrap()));
        assert!(card.matches("a usual name").count() >= 50, "{card}");
    };
    (2..=50).for_each(|id| played.join(&player(id), now).unwrap());
    for _ in 0..2 {
        names_all(&played);
        contest::start_next_round(&mut played, now).unwrap();
        names_all(&played);
        (1..=50).for_each(|id| played.guess(&player(id), secret.expose(), now).unwrap());
    }
    let podium = fitted_results(&played.contest_view().unwrap());
    assert!((1..=50).all(|id| podium.contains(&format!("**a usual name {id}** · "))), "{podium}");
    // The banner names the winner once more.
    assert_eq!(podium.matches("a usual name").count(), 51);
}

#[test]
fn the_wordiest_review_fits() {
    let rules = Mode::Colors.rules();
    let mut review = Review::of(rules, &clues(rules, "3632", &["3632"]), |guess| rules.score(code("3632"), guess));
    let rules = changed(Mode::Colors, |rules| rules.length = 6);
    let view = ended(rules, 1, "ann");
    let clue = clues(rules, "123456", &["123465"])[0];
    let mut judged = review.shown.remove(0);
    (judged.row, judged.step) = (98, Narrowing { clue, before: 151_200, after: 151_200 });
    let advantage = Advantage::LeavesFewerAtWorst { better: 99_999, own: 151_200 };
    (judged.verdict, judged.better) = (Verdict::Wasted, Some((clue.guess, advantage)));
    judged.hindsight = Some(Hindsight::of(rules, &view.clues(), clue.guess));
    judged.possible = vec![clue.guess; 6];
    fitted(|ui| review::screen::of_guess(ui, &judged, &view));
    (review.steps, review.shown) = (vec![judged.step; 99], vec![judged; 10]);
    assert!(fitted(|ui| review::screen::overview(ui, &review, &view)).contains("The 10 of 99 guesses"));
}

#[test]
fn a_much_solved_puzzle_fits_and_so_does_each_page_of_an_explanation() {
    for (seed, mode) in (0..15).zip(Mode::ALL.into_iter().cycle()) {
        let rules = Puzzle::rules(mode, Difficulty::Hard);
        let Puzzle { clues, secret, .. } = Puzzle::draw(rules, Difficulty::Hard, &mut StdRng::seed_from_u64(seed));
        let given = clues.iter().map(|clue| clue.guess).collect();
        let kind = Kind::OpenPuzzle(Riddle { difficulty: Difficulty::Hard, secret, given });
        let played = played_out(kind, rules, 1, seed, &worst_name());
        let view = played.public_board().unwrap();
        let solvers = vec![view.starter.clone(); 500];
        let card = PuzzleView { solvers, ..played.puzzle_view().unwrap() };
        assert!(fitted(|ui| puzzle::screen::card(ui, &card)).contains("and 480 more"));
        let whole = Explanation::new(Explained::Puzzle(view.id), rules, clues, 0);
        for page in 0..whole.inferences.len() {
            let page = Explanation { page, ..whole.clone() };
            assert!(!fitted(|ui| ui.explanation(&page)).contains('…'));
        }
    }
}

#[test]
fn the_fullest_stats_fit_a_phone_and_the_fullest_tables_fit_a_message() {
    let of_mode = ModeStats { played: 9_999_999, wins: (1..=12).map(|guesses| (guesses, 99_999)).collect() };
    let mut stats = Stats {
        modes: Mode::ALL.map(|mode| (mode, of_mode.clone())).into(),
        rating: Some(Points { is_sure: false, value: 1200 }),
        ..Stats::default()
    };
    (stats.races.played, stats.duels.played, stats.parties.played, stats.puzzles.played) = (9, 9, 9, 9);
    stats.against_bot = crate::game::Difficulty::EACH.map(|level| (level, Default::default())).into();
    let text = fitted(|ui| standings::screen::stats(ui, &context(&worst_name()).player, &stats));
    assert!(text.lines().count() <= 28 && text.contains(" 7+│"), "{text}");

    let finishers =
        Some(vec![
            Finisher { id: MatchId(1), name: worst_name(), guesses: None, skill: Some(100), shows_guesses: true };
            500
        ]);
    let overview = DailyOverview { day: DayId(1), rules: Mode::Super.rules(), ends_at: Timestamp::MAX, finishers };
    assert!(fitted(|ui| daily::screen::overview(ui, &overview, None)).contains("and 485 more"));

    let score = Score { played: 999_999, won: 999_999, guesses: 9_999_999 };
    let rank = Rank { place: 99_999, name: Some(worst_name()), score, rating: None };
    let table = || Leaderboard { top: vec![rank.clone(); 10], own: Some(rank.clone()) };
    let tables = Leaderboards { dailies: table(), games: table(), contests: table(), runs: table() };
    fitted(|ui| standings::screen::top(ui, Period::All, Some(Mode::Codebreaker), &tables));
}

#[test]
fn the_fullest_recap_and_admin_card_fit() {
    let finisher = |nth: usize| Finisher {
        id: MatchId(1),
        name: worst_name(),
        guesses: (nth < 1200).then_some(1 + nth / 100),
        skill: Some(100),
        shows_guesses: true,
    };
    let champion =
        Rank { place: 1, name: Some(worst_name()), score: Score { played: 7, won: 7, guesses: 30 }, rating: None };
    let rules = Mode::Super.rules();
    let finishers: Vec<_> = (0..1300).map(finisher).collect();
    let today =
        DailyOverview { day: DayId(10_000), rules, ends_at: Timestamp::MAX, finishers: Some(finishers.clone()) };
    let recap = Recap {
        day: DayId(9999),
        rules,
        code: code("78171"),
        finishers,
        boards: Vec::new(),
        streak: 9999,
        bot_guesses: 6,
        best_of_week: vec![champion; 10],
        is_last_of_week: true,
    };
    let morning = |today: &DailyOverview| {
        fitted(|ui| {
            let mut card = daily::screen::overview(ui, today, None);
            card.state.extend(daily::recap::blocks(ui, &recap, today.day));
            card
        })
    };
    assert!(morning(&today).contains("Last week's champions"));
    assert!(morning(&DailyOverview { finishers: Some(Vec::new()), ..today }).contains("**not cracked**"));

    let ids = |count: usize| (0..count as u64).map(|nth| u64::MAX - nth);
    let settings = ServerSettings {
        channels: ids(MOST_CHANNELS).map(ChannelId).collect(),
        banned: ids(MOST_BANS).map(PlayerId).collect(),
        recap: RecapSetting { place: RecapPlace::Chosen(ChannelId(u64::MAX)), done_up_to: None, has_failed: true },
        ..ServerSettings::default()
    };
    let card = AdminCard {
        settings,
        mode: Mode::Codebreaker,
        prefix: "!".repeat(8),
        language: Language::default(),
        changes: Vec::new(),
    };
    assert!(fitted(|ui| admin::screen::card(ui, &card)).contains("and 990 more"));
}

#[test]
fn help_leads_with_start_and_guess_and_every_command_is_a_press_away() {
    let help = fitted(menu::help::overview);
    let lines: Vec<_> = help.lines().collect();
    assert!(lines[0].contains("!mastermind start") && lines[1].contains("!guess"));
    assert!(lines.len() <= 9, "a line must be left for the link to add it to an account");
    let all = fitted(menu::help::all_commands);
    for verb in Verb::ALL.into_iter().filter(|verb| !matches!(verb, Verb::Help | Verb::Menu)) {
        assert!(all.contains(verb.name()), "{verb:?}");
    }
    fitted(|ui| menu::screen::menu(ui, Mode::Codebreaker));
}

#[test]
fn screens_of_different_games_are_not_merged_and_nor_is_too_much_text() {
    let of_game = |id| {
        screen(
            |ui| channel_game::screen::guessed(ui, &ended(Mode::Classic.rules(), id, "ann")),
            Language::default(),
            false,
        )
    };
    assert!(of_game(1).merged(&of_game(2)).is_none());
    assert!(of_game(1).merged(&of_game(1)).is_some_and(|merged| has_room(&merged)));
    let long = crate::ui::Text::from("x".repeat(LONGEST_MESSAGE)).into();
    assert!(of_game(1).merged(&long).is_some_and(|merged| !has_room(&merged)));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 32, ..seeded() })]

    #[test]
    fn a_name_cannot_break_out_of_its_line(name in "([`*_~|<>@#:\\\\\n\u{1b}\u{202e}]|everyone|\\PC){0,32}") {
        let rules = changed(Mode::Classic, |rules| rules.attempts = 2);
        let text = fitted_ending(rules, &name);
        let tame = fitted_ending(rules, "ann");
        prop_assert_eq!(text.lines().count(), tame.lines().count());
        prop_assert!(!text.contains("@everyone") && !text.contains(['\u{1b}', '\u{202e}']), "it pings or steers");
        let markup = |text: &str| {
            let unescaped = text.replace("\\\\", "");
            "`*_~|<".chars().map(|c| unescaped.replace(&format!("\\{c}"), "").matches(c).count()).collect::<Vec<_>>()
        };
        prop_assert_eq!(markup(&text), markup(&tame));
    }

    #[test]
    fn every_board_pad_and_box_fits_discords_limits(
        rules in any_rules(),
        seed: u64,
        language in prop::sample::select(Vec::from_iter(Language::all())),
    ) {
        let mut view = ended(rules, seed, &worst_name());
        fitted(|ui| channel_game::screen::guessed(ui, &view));
        view.rows.pop();
        (view.outcome, view.format) = (None, Format::Solo);
        let form = Form::Guess(view.id, rules);
        let pad = Pad {
            form,
            view: Some(view),
            draft: rules.example(),
            shown: Shown::Guess(rules.example()),
            allowed: Vec::new(),
            symbol_notes: SymbolNotes::from_letters("ioioioioio").unwrap(),
            offers_lesson: true,
            note: Some(PadNote::Refused(NotAllowed::AgainstClue(rules, rules.example()).into())),
        };
        fitted(|ui| ui.pad(&pad));

        let challenge = Challenge { setter: PlayerId(1), friend: None, rules, origin: Origin::Rematch(MatchId(1)) };
        let composer = Composer::new(language, &Dialect::Slash, Timestamp::MIN);
        for form in [form, Form::ChallengeCode(challenge), Form::Daily(DayId(u64::MAX), rules)] {
            let Prompt { title, label, description, placeholder } = composer.prompt(TextBox::Code(form));
            prop_assert!(length(&title).max(length(&label)) <= 45, "{}, {}", title, label);
            prop_assert!(length(&placeholder).max(length(&description.unwrap_or_default())) <= 100);
        }
    }
}

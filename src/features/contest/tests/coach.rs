//! What the coach will say of the rows that a party shows to all.

use crate::app::testing::*;
use crate::game::Clue;
use crate::vocabulary::{PackedClues, PartyKey};

const REFUSED: RequestRefusal = RequestRefusal::CluesOfRunningRound;

/// The command that brings these rows, with each guess rewritten by `disguise`.
fn clues_command(rows: &[Clue], disguise: fn(String) -> String) -> String {
    let row = |clue: &Clue| {
        let placed = clue.feedback.placed();
        format!("{} {placed} {}", disguise(clue.guess.to_string()), clue.feedback.matches() - placed)
    };
    format!("clues {}", rows.iter().map(row).collect::<Vec<_>>().join(", "))
}

fn backwards_with_each_digit_one_higher(guess: String) -> String {
    guess.bytes().rev().map(|digit| char::from(digit + 1)).collect()
}

fn party_with_rows(round: usize) -> (Bot, Vec<Clue>) {
    let mut bot = Bot::party_in_round(round);
    if bot.latest().is_open_table(round) {
        for guess in ["0123", "4567", "8140"] {
            bot.guess_in_round("ann", round, guess);
        }
    }
    let rows = bot.latest().rows_shown_to_all();
    (bot.restarted(), rows)
}

#[test]
fn nobody_is_helped_with_the_rows_of_a_running_puzzle_or_table_wherever_they_ask() {
    for round in [2, 3] {
        let (mut bot, rows) = party_with_rows(round);
        bot.party_key("cy", PartyKey::Leave);
        let reordered = Vec::from_iter(rows.iter().rev().copied());
        let as_shown = clues_command(&rows, |guess| guess);
        let commands = [
            as_shown.clone(),
            format!("{as_shown}, 9999 0 0"),
            clues_command(&rows[..1], |guess| guess),
            clues_command(&reordered[..2], |guess| guess),
            clues_command(&reordered, backwards_with_each_digit_one_higher),
        ];
        let packed = PackedClues::new(bot.latest().rules, &rows).unwrap();
        for place in [HERE, ELSEWHERE, Place { audience: Audience::BotDm, channel: ChannelId(5) }] {
            bot.place = place;
            for name in ["cy", "onlooker"] {
                for command in &commands {
                    assert_eq!(refusal(bot.type_in(name, command)), REFUSED, "{command}");
                }
                for button in [Button::StartExplainingClues(packed), Button::ExplainClues(1, packed)] {
                    assert_eq!(refusal(bot.on_pad(name, button)), REFUSED);
                }
            }
            bot.expect("onlooker", "clues 2233 1 0, 4455 0 1, 6677 0 1", &["still possible"]);
        }
        bot.after("3m");
        bot.expect("onlooker", &as_shown, &["Your clues"]);
    }
}

#[test]
fn rows_that_are_answered_by_taps_or_replayed_in_a_game_with_a_set_code_are_refused_too() {
    let (mut bot, rows) = party_with_rows(3);
    let code = bot.secret();
    bot.place = ELSEWHERE;
    let placed = rows[0].feedback.placed();
    let question = bot.send("dan", "clues classic 0123");
    let question = bot.on_pad("dan", button(&question, &placed.to_string()));
    let misplaced = button(&question, &(rows[0].feedback.matches() - placed).to_string());
    assert_eq!(refusal(bot.on_pad("dan", misplaced)), REFUSED);

    bot.send("dan", &format!("start -c {code}"));
    for row in &rows {
        bot.type_in("dan", &format!("guess {}", row.guess));
    }
    for command in ["hint", "nudge"] {
        assert_eq!(bot.refusal("dan", command), REFUSED);
    }
    bot.send("dan", "stop");
    assert_eq!(bot.refusal("dan", "review"), REFUSED);
}

#[test]
fn the_puzzles_reveal_is_explained_even_once_the_next_round_has_begun() {
    let (mut bot, _) = party_with_rows(2);
    let code = bot.secret();
    assert!(!(bot.crack_round_in("ann", 1) + &bot.party_card()).contains("[Explain]"));
    bot.after("90s");
    holding(bot.party_card(), &["[Explain]"]);
    let reveal = bot.on_pad("bob", Button::InParty(PartyKey::Join, bot.latest().id, 2));
    bot.after("20s");
    let mut page = bot.on_pad("bob", button(&reveal, "Explain"));
    while bot.text("bob", &page).contains("[Next]") {
        page = bot.on_pad("bob", button(&page, "Next"));
    }
    holding(bot.text("bob", &page), &[&code]);
    bot.expect("bob", "clues 2233 1 0, 4455 0 1", &["a game without hints"]);
}

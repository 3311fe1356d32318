//! What others see of a daily: its boards, its skill and its grid.

use crate::app::testing::*;

const BOARDS: Button = Button::FriendsBoards(DayId(1), None);

#[test]
fn boards_are_for_those_who_know_the_code_and_never_of_those_who_hide_or_were_not_told() {
    let mut bot = Bot::with_recap();
    holding(bot.read_in_channel("ann", "daily"), &["Friends can see your guesses"]);
    bot.expect_on_pad("ann", Button::PlayDaily, &["Friends can see your guesses"]);
    holding(bot.play_daily_from_card("ann", &["0011"]), &["2 guesses · skill", "[Friends' boards]"]);
    bot.expect("bob", "prefs hide on", &["Daily guesses: hidden"]);
    bot.play_daily_from_card("bob", &["2233"]);
    bot.play_daily_from_card("old", &["4455"]);
    bot.database().execute("UPDATE dailies SET shows_guesses = 0 WHERE player = ?", [id("old").0]).unwrap();
    bot.expect("cy", "daily 6677", &["Friends can see your guesses"]);
    for name in ["cy", "dee"] {
        assert_eq!(refusal(bot.ask(name, BOARDS)), RequestRefusal::FinishDailyFirst);
    }
    let is_only_anns =
        |seen: String| seen.contains("0011") && ["2233", "4455"].iter().all(|guess| !seen.contains(guess));
    assert!(!bot.expect_on_pad("bob", BOARDS, &["ann · 2 guesses · skill"]).contains("6677"));
    assert!(is_only_anns(bot.expect_on_pad("bob", BOARDS, &[])));

    bot.one_recap_after("24h", &["(picture"]);
    assert!(is_only_anns(bot.expect_on_pad("dee", BOARDS, &[])));
    bot.place = ELSEWHERE;
    assert!(!bot.expect_on_pad("dee", BOARDS, &["No other boards"]).contains("0011"));
}

#[test]
fn more_boards_than_fit_a_picture_go_on_pages() {
    let mut bot = Bot::new();
    (0..7).for_each(|nth| drop(bot.play_daily_from_card(&format!("p{nth}"), &[])));
    let first = bot.ask("p0", BOARDS);
    assert!(!holding(bot.text("p0", &first), &["p5"]).contains("p6"));
    assert!(!bot.expect_on_pad("p0", button(&first, "Next"), &["p6", "[Back]"]).contains("[Next]"));
}

#[test]
fn skill_breaks_a_tie_and_is_worked_out_again_if_it_was_lost() {
    let mut bot = Bot::new();
    bot.play_daily_from_card("careless", &["0000", "1111"]);
    bot.play_daily_from_card("careful", &["0012", "3345"]);
    let order = |bot: &mut Bot| {
        let card = bot.read_in_channel("ann", "daily");
        card.find("careful · 3 guesses · skill").is_some_and(|careful| Some(careful) < card.find("careless"))
    };
    assert!(order(&mut bot));
    bot.database().execute("UPDATE dailies SET skill = NULL", []).unwrap();
    assert!(!order(&mut bot));
    bot.expect_on_pad("careful", Button::PlayDaily, &["3 guesses · skill"]);
    assert!(order(&mut bot));
}

#[test]
fn each_row_of_a_grid_fills_from_the_left() {
    for (mode, rows) in
        [(Mode::Classic, "🟢🟢🔶🔶\n🟢➖➖➖\n🟢🟢🟢🟢"), (Mode::Codebreaker, "🟢🟢🟢🔶🔶\n🟢🔶🔶🔶🔶\n🟢🟢🟢🟢🟢")]
    {
        let mut bot = Bot::new().restarted_with(Policy { daily_mode: mode, ..Policy::default() });
        let code = bot.todays_code();
        let swapped = [&code[1..2], &code[..1], &code[2..]].concat();
        bot.play_daily_from_card("ann", &[&swapped, &code[3..4].repeat(code.len())]);
        assert!(!bot.expect_on_pad("ann", Button::Share(DayId(1)), &[rows, "· skill"]).contains(&swapped));
    }
}

use crate::app::testing::*;
use crate::vocabulary::Button;

#[test]
fn with_no_channel_game_a_command_means_the_askers_own_game() {
    let mut bot = Bot::new();
    bot.send("ann", "solo");
    assert_eq!(bot.refusal("bob", "guess 0000"), RequestRefusal::NoGame { open_daily: None });
    bot.expect("ann", "guess 0000", &["Solo", "9 attempts left"]);
    bot.expect("ann", "board", &["Solo", "0000"]);
    bot.expect("ann", "hint", &["Try "]);
    bot.expect("ann", "stop", &[&bot.secret()]);

    bot.begin_duel("ann", "bob");
    bot.expect("ann", "guess 0000", &["Your duel", "ann · 1 guess"]);
    bot.expect("ann", "board", &["Your duel", "0000"]);
    assert_eq!(bot.refusal("ann", "hint"), NotAllowed::NoHintsInContest.into());
    bot.expect("ann", "stop", &["ann · did not finish"]);

    bot.send("cy", "race");
    bot.expect("cy", "guess 0000", &["[Play]"]);
    bot.expect("cy", "stop", &["was called off"]);
}

#[test]
fn a_typed_command_never_plays_or_shows_a_private_board() {
    let mut bot = Bot::new();
    bot.send("ann", "solo");
    bot.send("ann", "guess 0000");
    let (solo, mut said) = (bot.latest(), String::new());
    for (command, button) in [("guess 1111", "[Play]"), ("board", "[Play]"), ("hint", "[Nudge] [Best guess]")] {
        said += &holding(bot.read_in_channel("ann", command), &[button]);
    }
    assert_eq!(bot.latest(), solo);
    said += &holding(bot.read_in_channel("ann", "stop"), &["You gave up", "[My board]"]);
    assert!(!said.contains("0000") && !said.contains(&bot.secret()), "{said}");
    assert_eq!(refusal(bot.ask("bob", Button::Resume(solo.id))), NotAllowed::Over.into());
    bot.expect_on_pad("ann", Button::Resume(solo.id), &["0000", &bot.secret()]);
}

#[test]
fn several_games_or_none_here_are_listed_and_each_is_played_from_the_list() {
    let mut bot = Bot::new();
    bot.send("ann", "solo");
    bot.send("bob", &format!("duel <@{}>", id("ann")));
    let (duel, rules) = (bot.latest().id, bot.latest().rules);
    bot.set_code("bob", "0123");
    let list = ["1 · Duel · classic · bob · here\n  2 · Solo · classic · here", "[Play 1] [End 1] [Play 2] [End 2]"];
    for command in ["board", "stop", "hint", "guess 000"] {
        bot.expect("ann", command, &list);
    }
    bot.place.channel = ChannelId(12);
    bot.expect("ann", "board", &["bob · #11"]);
    bot.place = ELSEWHERE;
    assert!(!bot.expect("ann", "board", &["1 · Duel · classic · somewhere else"]).contains("bob"));

    assert_eq!(refusal(bot.ask("cy", Button::Resume(duel))), NotAllowed::Over.into());
    bot.expect_on_pad("ann", Button::Resume(duel), &["Set the code"]);
    bot.on_pad("ann", submit(Form::DuelCode(duel, rules), "7608".into()));
    assert!(bot.on_pad("ann", submit(Form::Guess(duel, rules), "0000".into())).notices.is_empty());
    let (place, notice) = bot.due_by_place().remove(0);
    assert_eq!(place, HERE);
    holding(bot.told(&[notice]), &["ann · 1 guess"]);
    assert_eq!(bot.after("0s"), "");
}

#[test]
fn nobody_is_locked_out_by_long_races() {
    let mut bot = Bot::new();
    let start_ten =
        |bot: &mut Bot, name: &str| (0..10).for_each(|_| drop(bot.expect(name, "race --minutes 1440", &["[Join]"])));
    start_ten(&mut bot, "ann");
    bot.expect("ann", "solo", &["most allowed", "[Play 9] [End 9] [Play 10] [End 10]"]);
    // A race that others are running needs nothing more from its starter.
    bot.play("bob", &["0000"]);
    bot.expect("ann", "solo", &["Solo · classic\n"]);

    (1..10).for_each(|player| start_ten(&mut bot, &format!("p{player}")));
    assert!(!bot.expect("cy", "race", &["100 races and duels", "and 90 more", "[Play 1] [Play 2]"]).contains("End"));
    bot.expect("mod", "stop", &["Which game", "[Play 1] [End 1]"]);
    bot.ask("mod", Button::CallOff(bot.latest().id));
    bot.expect("cy", "race", &["[Join]"]);
}

use crate::app::testing::*;
use crate::engine::Answer;
use crate::vocabulary::{AdminChange, Button, Topic};

#[test]
fn every_change_needs_the_right_and_touches_only_its_own_server() {
    let mut bot = Bot::new();
    let changes =
        ["channels <#11>", "mode bulls", "prefix ?", "language de", "bare on", "ban 5", "unban 6", "recap <#11>"];
    for change in changes.into_iter().chain(["", "reset confirm", "nonsense"]) {
        assert_eq!(bot.refusal("ann", &format!("admin {change}")), RequestRefusal::NotAnAdmin);
    }
    assert_eq!(*bot.app.servers().settings(HERE.server()), Default::default());
    changes.iter().for_each(|change| drop(bot.send("admin", &format!("admin {change}"))));

    let before = bot.app.servers().settings(HERE.server());
    let mut bot = bot.restarted();
    assert_eq!(bot.app.servers().settings(HERE.server()), before);
    bot.expect(
        "admin",
        "admin",
        &["Kanäle: #11", "Modus: bulls", "Präfix: \"?\"", "Ohne Befehl raten: ja", "\"?mastermind admin ban"],
    );
    bot.expect("ann", "start", &["bulls"]);
    bot.place = ELSEWHERE;
    bot.expect(
        "admin",
        "admin",
        &["Channels: all", "Mode: classic", "Prefix: \"!\"", "Daily recap: in each channel", "Banned: nobody"],
    );
}

#[test]
fn a_bad_value_changes_nothing_and_says_what_is_taken() {
    let mut bot = Bot::new();
    for (change, advice) in [
        ("channels games", "\"all\""),
        ("chanels all", "admin channels"),
        ("mode chess", "\"super\""),
        ("prefix a b", "no space"),
        ("prefix 123456789", "1 to 8"),
        ("prefix", "1 to 8"),
        ("language klingon", "\"pt-BR\""),
        ("bare", "\"on\""),
        ("ban @eve", "\"ID\""),
        ("recap <#1> <#2>", "\"off\""),
        (&format!("channels {}", (1..=26).map(|id| format!("<#{id}>")).collect::<String>()), "up to 25 channels"),
    ] {
        bot.expect("admin", &format!("admin {change}"), &["Nothing was changed", advice]);
    }
    let half_right = Request::admin(vec![AdminChange::Bare(true), AdminChange::Mistyped(Topic::Mode)]);
    assert_eq!(refusal(bot.ask("admin", half_right)), RequestRefusal::AdminUsage(Topic::Mode));
    assert_eq!(*bot.app.servers().settings(HERE.server()), Default::default());
}

#[test]
fn a_ban_holds_until_it_is_lifted_whatever_is_forgotten() {
    let mut bot = Bot::new();
    bot.win("troll", 1);
    bot.win_daily("troll", &[]);
    bot.duel("troll", "ann", [1, 2]);
    bot.send("admin", &format!("admin ban {}", id("troll")));
    assert!(!(bot.expect("ann", "top", &["ann"]) + &bot.expect("ann", "daily", &[])).contains("troll"));
    assert_eq!(bot.refusal("ann", &format!("duel <@{}>", id("troll"))), RequestRefusal::FriendIsBanned);
    assert_eq!(refusal(bot.type_in("troll", "start")), RequestRefusal::Banned);
    assert!(matches!(bot.type_in("troll", "start").answer, Answer::Silence), "the channel is told only once");
    bot.send("admin", &format!("admin unban <@{}>", id("troll")));
    assert_eq!(bot.expect("ann", "top", &[]).matches("troll").count(), 3);

    bot.send("admin", &format!("admin ban <@{}>", id("troll")));
    bot.expect("troll", "forget confirm", &["are deleted"]);
    let mut bot = bot.restarted();
    assert_eq!(bot.refusal("troll", "solo"), RequestRefusal::Banned);
    bot.place = ELSEWHERE;
    bot.expect("troll", "solo", &["Solo"]);
}

#[test]
fn a_reset_asks_first_and_clears_only_this_servers_tables() {
    let mut bot = Bot::new();
    for place in [ELSEWHERE, HERE] {
        bot.place = place;
        bot.win("ann", 2);
    }
    bot.win_daily("ann", &[]);
    bot.duel("ann", "bob", [1, 2]);
    bot.expect("admin", "admin reset", &["[Yes, reset]"]);
    assert_eq!(bot.expect("ann", "top", &[]).matches("ann").count(), 3);

    bot.expect("admin", "admin reset confirm", &["have been reset"]);
    for table in ["top", "top today", "top week classic"] {
        bot.expect("ann", table, &["Nobody yet"]);
    }
    bot.expect("ann", "stats", &["In all: 3 played, 3 won", "Streak: 1", "Duels: won 1 of 1"]);
    bot.wait("24h");
    bot.send("ann", "daily 0000");
    bot.win_daily("ann", &["Streak: 2"]);
    bot.expect("ann", "top week", &["1/1   2.0  ann"]);
    bot.place = ELSEWHERE;
    bot.expect("ann", "top", &["2/2   1.5  ann", "1/1   2.0  ann"]);
}

#[test]
fn matches_may_finish_in_a_channel_that_is_closed_meanwhile() {
    let mut bot = Bot::new();
    bot.send("cy", "start -c 7608");
    bot.begin_duel("ann", "bob");
    bot.send("admin", "admin channels <#12>");
    holding(bot.read_in_channel("dee", "guess 7608"), &["Congratz!"]);
    bot.expect("ann", "guess 0123", &["Cracked in 1"]);
    holding(bot.crack_in("bob", "7608", 2), &["ann wins the duel!"]);

    let elsewhere = RequestRefusal::WrongChannel(vec![ChannelId(12)]);

    assert_eq!(["start", "board"].map(|command| bot.refusal("ann", command)), [elsewhere.clone(), elsewhere]);
    assert!(matches!(bot.type_in("ann", "guess 1234").answer, Answer::Silence));
}

#[test]
fn a_reset_holds_at_once_and_keeps_later_results() {
    let names = Vec::from_iter((0..30).map(|player| format!("p{player}")));
    let mut bot = Bot::new();
    for name in &names {
        bot.win(name, 1);
    }
    bot.win_daily("p1", &[]);
    bot.duel("p1", "p2", [1, 2]);
    bot.send("admin", "admin reset confirm");
    let mut bot = bot.restarted();
    bot.expect("p1", "top", &["Nobody yet"]);
    assert!(!bot.expect("p1", "stats", &[]).contains("Rating"));

    bot.win("p2", 3);
    bot.place = ELSEWHERE;
    bot.win_daily("p3", &[]);
    bot.place = HERE;
    let tables =
        "Daily\n  #  won   avg\n  1  1/1   1.0  p3\nShared and solo games\n  #  won   avg\n  1  1/1   3.0  p2\nRanked";
    bot.expect("p1", "top", &[tables]);
    while bot.app.tidy(bot.now) {}
    bot.expect("p1", "top", &[tables]);
}

#[test]
fn the_recaps_button_and_all_that_follows_from_it_work_where_commands_do_not() {
    let mut bot = Bot::new();
    bot.send("admin", "admin channels <#12>");
    assert!(matches!(bot.refusal("ann", "daily"), RequestRefusal::WrongChannel(_)));
    bot.expect_on_pad("ann", Button::PlayDaily, &["Your Daily #1"]);
    let code = bot.todays_code();
    let ending = bot.on_pad("ann", submit(Form::Daily(DayId(1), Mode::Classic.rules()), code.as_str().into()));
    bot.expect_on_pad("ann", button(&ending, "Review"), &["Skill"]);
    bot.expect_on_pad("ann", button(&ending, "Share"), &["Daily #1"]);
}

#[test]
fn a_setting_that_is_like_none_gets_the_list_of_them() {
    let mut bot = Bot::new();
    bot.expect("admin", "admin timezone", &["don't know that setting", "recap"]);
    assert_eq!(bot.refusal("admin", "admin prefx ?"), RequestRefusal::AdminUsage(Topic::Prefix));
}

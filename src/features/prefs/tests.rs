use crate::app::testing::*;
use crate::vocabulary::Presence;

/// Whether the bytes are anywhere in the database or its log, free space included.
fn on_disk(bot: &Bot, bytes: &[u8]) -> bool {
    let files = std::fs::read_dir(bot.folder.path()).unwrap().map(|entry| entry.unwrap().path());
    files.map(|path| std::fs::read(path).unwrap()).any(|file| file.windows(bytes.len()).any(|window| window == bytes))
}

fn count(bot: &Bot, rows: &str) -> usize {
    bot.database().query_row(&format!("SELECT count(*) FROM {rows}"), [], |row| row.get(0)).unwrap()
}

#[test]
fn a_forgotten_player_leaves_no_trace_and_others_keep_everything() {
    let mut bot = Bot::new();
    let (name, dm) = ("zebulon", ChannelId(0x1234_5678_9abc_def0));
    bot.win_daily(name, &[]);
    // The reset comes before the wins, so that those are still in the tables when the player is forgotten.
    bot.expect("admin", "admin reset confirm", &["have been reset"]);
    assert!(count(&bot, "dailies_before_reset") > 0);
    for place in [Place { audience: Audience::BotDm, channel: dm }, ELSEWHERE, HERE] {
        bot.place = place;
        bot.win(name, 2);
    }
    bot.send(name, "prefs words on");
    bot.send(name, "solo codebreaker");
    bot.duel(name, "ann", [1, 2]);
    bot.wait("10m");
    bot.challenge("ann", name);
    bot.miss(name, 10);
    bot.send(name, "start");
    bot.miss(name, 2);
    let anns_stats =
        bot.expect("ann", "stats", &["set 1 that nobody cracked", "Duels: won 0 of 1", "Rating: 947 (provisional)"]);
    let traces = [name.as_bytes(), &id(name).0.to_be_bytes(), &dm.0.to_be_bytes()];
    assert!(traces.iter().all(|trace| on_disk(&bot, trace)));

    bot.expect(name, "forget confirm", &["are deleted"]);
    assert!(!traces.iter().any(|trace| on_disk(&bot, trace)));
    assert_eq!(bot.expect("ann", "stats", &[]), anns_stats);
    assert!(bot.crack("ann").contains("someone"));
    let top = bot.expect("ann", "top", &["1  1/1   3.0  ann"]);
    assert!(!top.contains(name) && !top.contains("\n  2  "), "{top}");

    bot.win(name, 1);
    bot.expect("ann", "top", &["1  1/1   1.0  zebulon"]);
}

#[test]
fn forgetting_buys_no_second_try_and_its_hash_goes_with_the_day() {
    let mut bot = Bot::new();
    bot.send("ann", "daily 0000");
    for name in ["ann", "ann", "bob"] {
        bot.send(name, "forget confirm");
    }
    let mut bot = bot.restarted();
    bot.app.tidy(bot.now);
    assert_eq!(bot.refusal("ann", "daily 1111"), RequestRefusal::DailyDone);
    bot.expect("bob", "daily 1111", &["Guess 1"]);
    assert_eq!(count(&bot, "spent_dailies"), 1);

    bot.wait("12h");
    bot.app.tidy(bot.now);
    assert_eq!(count(&bot, "spent_dailies") + count(&bot, "day_keys"), 0);
    bot.win_daily("ann", &["Daily #2"]);
}

#[test]
fn a_servers_data_goes_thirty_days_after_removal_unless_the_bot_is_back() {
    let mut bot = Bot::new();
    bot.win_daily("ann", &[]);
    for place in [ELSEWHERE, HERE] {
        bot.place = place;
        bot.win("ann", 1);
        bot.send("admin", "admin reset confirm");
        (0..200).for_each(|_| bot.win("ann", 1));
        bot.duel("cy", "dee", [1, 1]);
        bot.duel("cy", "dee", [1, 2]);
        bot.send("admin", &format!("admin channels <#{}>", place.channel));
        bot.send("admin", "admin ban 5");
        bot.app.server_removed(place.server().unwrap(), bot.now);
    }
    bot.wait("719h 59m");
    while bot.app.tidy(bot.now) {}
    assert_eq!(count(&bot, "matches WHERE server = 10"), 203);
    bot.app.server_present(ELSEWHERE.server().unwrap(), None);
    bot.wait("1m");
    while bot.app.tidy(bot.now) {}

    for rows in [
        "matches WHERE server",
        "members WHERE server",
        "tallies WHERE scope",
        "standings WHERE scope",
        "dailies_before_reset WHERE server",
        "servers WHERE id",
        "ratings WHERE server",
        "duel_wins WHERE server",
        "server_settings WHERE server",
        "server_channels WHERE server",
        "bans WHERE server",
    ] {
        assert_eq!(
            (count(&bot, &format!("{rows} = 10")), count(&bot, &format!("{rows} = 20")) > 0),
            (0, true),
            "{rows}"
        );
    }
    assert_eq!([count(&bot, "guesses"), count(&bot, "seats")], [207, 206]);
    bot.expect("ann", "stats", &["In all: 1 played"]);
}

#[test]
fn a_trace_that_a_reader_kept_in_the_log_goes_once_it_has_finished() {
    let mut bot = Bot::new();
    bot.win("zebulon", 2);
    let reader = bot.database();
    reader.execute_batch("BEGIN; SELECT count(*) FROM members").unwrap();
    bot.expect("zebulon", "forget confirm", &["are deleted"]);
    assert!(on_disk(&bot, b"zebulon"));
    reader.execute_batch("COMMIT").unwrap();
    bot.app.tidy(bot.now);
    assert!(!on_disk(&bot, b"zebulon"));
}

#[test]
fn a_place_without_the_bot_keeps_its_data_until_it_has_not_been_used_for_180_days() {
    let group_dm = Place { audience: Audience::GroupDm, channel: ChannelId(31) };
    for place in [group_dm, ELSEWHERE] {
        let mut bot = Bot::new();
        bot.place = place;
        let mut games_after = |hours: &str| {
            bot.wait(hours);
            bot.app.note_missing_servers(|_| true, bot.now);
            while bot.app.tidy(bot.now) {}
            let kept: usize = bot.database().query_row("SELECT count(*) FROM matches", [], |row| row.get(0)).unwrap();
            let context = Context { presence: Presence::Absent, ..bot.context("ann") };
            bot.app.answer(&context, typed("!mm solo"));
            kept
        };
        assert_eq!(["0h", "4300h", "4300h", "4321h"].map(&mut games_after), [0, 1, 1, 0]);
    }
}

#[test]
fn no_id_of_many_forgotten_players_outlasts_the_daily_backup_or_a_clean_stop() {
    let names: Vec<_> = (0..300).map(|number| format!("player {number}")).collect();
    let ids_on_disk = |bot: &Bot| {
        let file = std::fs::read(bot.store().location()).unwrap();
        let numbers: std::collections::HashSet<_> = file.windows(8).collect();
        names.iter().filter(|name| numbers.contains(&id(name).0.to_be_bytes()[..])).count()
    };
    for is_stopped in [false, true] {
        let mut bot = Bot::new();
        bot.app.daily_backup(bot.now);
        for name in &names {
            bot.win(name, 1);
        }
        for name in names.iter().step_by(3) {
            bot.send(name, "forget confirm");
        }
        assert!(ids_on_disk(&bot) > 200, "these rows must leave traces, or the test shows nothing");
        if is_stopped {
            bot = bot.restarted();
        } else {
            bot.wait("24h");
            bot.app.daily_backup(bot.now);
        }
        assert_eq!(ids_on_disk(&bot), 200);
    }
}

#[test]
fn settings_shows_ones_own_and_leads_an_admin_to_the_servers() {
    let mut bot = Bot::new();
    assert!(!bot.expect("ann", "settings", &["Your settings"]).contains("Server settings"));
    bot.expect("admin", "settings", &["Your settings", "[Server settings]"]);
    let card = bot.ask("admin", Button::Admin(crate::vocabulary::AdminButton::Show));
    holding(bot.text("admin", &card), &["Channels: all"]);
}

use crate::app::testing::*;

const DAMAGE: [&str; 8] = [
    "UPDATE matches SET cause = 'boredom'",
    "UPDATE matches SET details = '{\"chess\":1}'",
    "UPDATE guesses SET code = '99'",
    "UPDATE guesses SET seat = 7",
    "UPDATE guesses SET at = 9000000000000000000",
    "UPDATE boards SET secret = 'oops'",
    "UPDATE matches SET rules = 'chess.d9.4.10.pg'",
    "UPDATE seats SET role = 'king'",
];

#[test]
fn a_match_that_cannot_be_replayed_is_set_aside_with_its_rows_and_blocks_nothing() {
    for damage in DAMAGE {
        let mut bot = Bot::new();
        bot.send("ann", "start");
        bot.miss("ann", 1);
        bot.send("ann", "daily 0000");
        bot.send("ann", "race");
        bot.play("ann", &["0000"]);
        bot.database().execute_batch(damage).unwrap();
        bot.place = ELSEWHERE;
        bot.send("zed", "daily 0000");
        bot.app.server_removed(ELSEWHERE.server().unwrap(), bot.now);
        bot.place = HERE;
        bot.wait("721h");

        let mut bot = bot.restarted();
        while bot.app.tidy(bot.now) {}
        assert!(bot.due().is_empty());
        bot.expect("bob", "start", &["Round 0"]);
        bot.expect("ann", "daily", &["Daily #31"]);
        bot.expect("ann", "stats", &["In all: 0 played"]);
        bot.expect("ann", "top", &["Nobody yet"]);
        bot.win_daily("ann", &[]);
        let count =
            |rows: &str| bot.database().query_row(&format!("SELECT count(*) FROM {rows}"), [], |row| row.get(0));
        assert_eq!(count("members WHERE server = 20"), Ok(0), "the purge went on");
        assert_eq!(
            count("guesses JOIN matches ON id = match_id WHERE set_aside").map(|kept: u8| kept >= 2),
            Ok(true),
            "{damage}"
        );
    }
}

#[test]
fn a_finished_daily_that_is_set_aside_gives_no_second_try() {
    let mut bot = Bot::new();
    bot.win_daily("ann", &[]);
    bot.database().execute_batch(DAMAGE[0]).unwrap();
    assert_eq!(bot.restarted().refusal("ann", "daily 0000"), RequestRefusal::DailyDone);
}

#[test]
fn a_total_that_cannot_be_read_is_a_fault_and_no_wrong_figure() {
    for name in ["lots", "chess won", "easy bot tied", "wise bot won"] {
        let mut bot = Bot::new();
        bot.win("ann", 1);
        bot.database().execute("UPDATE tallies SET credit = ?", [name]).unwrap();
        assert!(!bot.expect("ann", "stats", &["went wrong"]).contains("In all"));
    }
}

use super::*;

#[test]
fn a_shared_game_needs_two_guessers_to_ask_for_each_hint() {
    let mut bot = Bot::new();
    bot.send("host", "start -c 7608");
    bot.send("ann", "guess 1234");
    assert_eq!(bot.refusal("bob", "hint"), Refusal::HintNeedsGuess);
    bot.send("bob", "guess 6507");
    assert_eq!(bot.send("ann", "hint"), Reply::HintWanted);
    assert_eq!(bot.refusal("ann", "hint"), Refusal::HintAlreadyAsked);
    assert_eq!(bot.refusal("cy", "hint"), Refusal::HintNeedsGuess);
    assert!(!bot.expect("ann", "board", &[]).contains("hinted"));

    let mut bot = bot.restarted();
    bot.expect("bob", "hint", &["36 codes still possible", "Try ", "hinted"]);
    bot.send("ann", "guess 1111");
    assert_eq!(bot.send("bob", "hint"), Reply::HintWanted);
}

#[test]
fn a_hint_for_a_game_that_moved_on_is_dropped_and_leaves_it_ranked() {
    let mut bot = Bot::new();
    bot.send("ann", "start");
    let context = bot.context("ann");
    let Step::Search(search) = bot.app.handle(&context, Request::Hint(None)) else { panic!("no search") };
    bot.miss("ann", 1);
    assert_eq!(bot.app.conclude(&context, search.run()), Reply::Refused(Refusal::HintOutdated));
    assert!(!bot.crack("ann").contains("Not ranked"));
}

#[test]
fn review_and_solve_leave_a_running_game_alone() {
    let mut bot = Bot::new();
    assert_eq!(bot.refusal("ann", "review"), Refusal::NothingToReview);
    bot.send("ann", "start -c 7608");
    bot.send("ann", "guess 1234");
    bot.send("ann", "stop");
    let Reply::Started { view, .. } = bot.send("ann", "start -c 0123") else { panic!("no game") };
    bot.miss("ann", 1);
    let before = bot.send("ann", "board");
    bot.expect("bob", "review", &["1234 · 3,024 → 120"]);
    assert_eq!(bot.ask("bob", Request::Review(Some(view.id))), Reply::Refused(Refusal::NothingToReview));
    bot.expect("bob", "solve bulls 04935", &["30,240 possible codes", "04935", "I cracked it"]);
    assert_eq!(bot.send("ann", "board"), before);
}

#[test]
fn a_daily_is_reviewed_for_its_player_alone() {
    let mut bot = Bot::new();
    bot.win_daily("ann", &[]);
    let Reply::DailyBoard(daily) = bot.ask("ann", Request::DailyBoard) else { panic!("no board") };
    let review = Request::Review(Some(daily.view.id));
    assert_eq!(bot.ask("bob", review.clone()), Reply::Refused(Refusal::NothingToReview));
    assert_eq!(bot.ask("ann", review).audience(), crate::command::Audience::Asker);
}

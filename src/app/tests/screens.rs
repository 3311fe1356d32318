//! What a private screen shows when it is drawn again, and who may watch whom.

use crate::app::testing::*;
use crate::engine::{Change, Followed, Receipt, Seen};
use crate::vocabulary::PartyKey;

impl Bot {
    /// The screen that the effects showed, as it would be drawn again now.
    fn redrawn(&mut self, name: &str, effects: &Effects) -> String {
        let (Answer::Private(seen) | Answer::InPlace(seen)) = &effects.answer else { panic!("no private screen") };
        let context = self.pad_context(name);
        let (screen, style) = self.app.redraw(&context, seen.live().unwrap()).unwrap();
        let screen = Seen::from(screen);
        self.read(Some(&context), style.own, false, |ui| screen.screen(ui))
    }

    fn own_screen(&mut self, name: &str) -> Effects {
        self.on_pad(name, Button::Join(self.latest().id))
    }
}

#[test]
fn in_a_race_only_those_who_cracked_the_code_watch() {
    let mut bot = Bot::new();
    bot.send("ann", "race -t 2");
    let secret = bot.secret();
    let names = ["cracked", "lost", "gave up", "playing", "bob"];
    let screens = names.map(|name| bot.own_screen(name));
    holding(bot.play("cracked", &[&secret]), &["the others' guesses will appear here"]);
    bot.play("lost", &["0000", "1111"]);
    bot.on_pad("gave up", Button::Stop(only_round(bot.latest().id)));
    let told = bot.play("bob", &["2233"]);
    assert!(!told.contains("1111"));
    let sees_bobs_guess = names.iter().zip(&screens).map(|(name, screen)| bot.redrawn(name, screen).contains("2233"));
    assert_eq!(sees_bobs_guess.collect::<Vec<_>>(), [true, false, false, false, true]);
    assert!(!bot.read_in_channel("cy", "board").contains("2233"));

    bot.after("10m");
    holding(bot.redrawn("bob", &screens[4]), &["Time is up.", &secret, "You came #2"]);
    holding(bot.redrawn("cracked", &screens[0]), &["You won!", "Cracked in 1 guess!"]);
}

#[test]
fn a_duellist_watches_their_own_code_until_they_give_up() {
    let mut bot = Bot::new();
    bot.send("ann", &format!("duel <@{}>", id("bob")));
    let screen = bot.set_code("ann", "7608");
    assert!(!bot.redrawn("ann", &screen).contains("Submit"));
    bot.set_code("bob", "0123");
    bot.play("bob", &["2233"]);
    assert!(!holding(bot.redrawn("ann", &screen), &["👀 bob", "2233", "(Submit)"]).contains("0123"));

    bot.on_pad("ann", Button::Stop(only_round(bot.latest().id)));
    assert!(!bot.redrawn("ann", &screen).contains("2233"));
}

#[test]
fn nobody_watches_a_contest_that_was_stored_before_watching_was_allowed() {
    let mut bot = Bot::new();
    bot.begin_duel("ann", "bob");
    let earlier = "UPDATE matches SET details = json_remove(details, '$.contest.allows_watching')";
    bot.database().execute(earlier, []).unwrap();
    let mut bot = bot.restarted();
    bot.play("bob", &["2233"]);
    assert!(!bot.play("ann", &["0123"]).contains("2233"));
}

#[test]
fn a_duellist_is_pinged_only_after_a_long_wait_and_within_the_limits() {
    for (wait, is_pinged) in [("1m", false), ("5m", false), ("5h", true)] {
        let mut bot = Bot::new();
        bot.send("ann", &format!("duel <@{}>", id("bob")));
        bot.set_code("ann", "7608");
        bot.wait(wait);
        let [notice] = &bot.set_code("bob", "0123").notices[..] else { panic!("not one notice") };
        assert_eq!(notice.reply().screen(&in_english()).ping, is_pinged.then_some(id("ann")), "after {wait}");
    }
}

#[test]
fn a_guess_that_unseen_rows_rule_out_is_held_back_on_every_way_in() {
    let mut bot = Bot::new();
    bot.send("ann", "start -c 7608");
    let game = bot.latest();
    let form = Form::Guess(game.id, game.rules);
    bot.send("bob", "guess 1111");
    for text_box in [TextBox::Code(form), TextBox::CodeUnderRows(0, form)] {
        for is_private in [true, false] {
            let via = Via::Button(Source { message: MessageId(7), is_private });
            let context = Context { via, ..bot.context("cy") };
            let held_back = bot.app.answer(&context, Request::Submit(text_box, "1234".into()));
            holding(bot.text("cy", &held_back), &["Someone guessed meanwhile", "1111", "1234"]);
            holding(bot.redrawn("cy", &held_back), &["Someone guessed meanwhile", "1234"]);
        }
    }
    assert_eq!(bot.latest().boards[0].moves().len(), 1);
}

#[test]
fn a_dailys_pad_changes_for_its_player_alone_and_says_when_its_day_is_over() {
    let mut bot = Bot::new();
    let pads = ["ann", "bob"].map(|name| bot.on_pad(name, Button::PlayDaily));
    bot.send("ann", "daily 0000");
    let of_day = Change::of(Followed::Day(DayId(1)));
    assert_eq!(bot.app.take_changes(), [Change { only_for: Some(id("ann")), ..of_day }]);
    holding(bot.redrawn("ann", &pads[0]), &["0000", "9 attempts left"]);

    bot.after("12h");
    while bot.app.tidy(bot.now) {}
    assert!(bot.app.take_changes().contains(&of_day));
    holding(bot.redrawn("ann", &pads[0]), &["The code was", "not cracked"]);
    holding(bot.redrawn("bob", &pads[1]), &["Daily #1 is over", "[Play]"]);
}

#[test]
fn a_player_who_is_banned_or_forgotten_is_shown_no_more() {
    for (name, command) in [("admin", format!("admin ban <@{}>", id("ann"))), ("ann", "forget confirm".into())] {
        let mut bot = Bot::new();
        bot.send("bob", "race");
        let secret = bot.secret();
        let screen = bot.own_screen("ann");
        bot.play("bob", &["2233"]);
        bot.play("ann", &[&secret]);
        holding(bot.redrawn("ann", &screen), &["2233"]);
        bot.send(name, &command);
        assert!(!bot.redrawn("ann", &screen).contains("2233"));
    }
}

#[test]
fn a_hint_leaves_the_pad_once_its_board_has_moved_on() {
    let mut bot = Bot::new();
    bot.send("ann", "solo");
    let hinted = bot.on_pad("ann", Button::Hint(only_round(bot.latest().id)));
    holding(bot.redrawn("ann", &hinted), &["Try "]);
    bot.send("ann", "guess 1111");
    assert!(!holding(bot.redrawn("ann", &hinted), &["1111"]).contains("Try "));
}

#[test]
fn screens_wait_for_the_card_of_a_new_round_only_until_it_is_delayed() {
    let mut bot = Bot::new();
    bot.send("ann", "party");
    let id = bot.latest().id;
    bot.on_pad("bob", Button::InParty(PartyKey::Join, id, 0));
    bot.app.take_changes();
    bot.on_pad("ann", Button::InParty(PartyKey::Next, id, 0));
    assert_eq!(bot.app.take_changes(), []);
    bot.app.take_receipt(Receipt::RoundCardDelayed(id), bot.now);
    assert_eq!(bot.app.take_changes(), [Change::of(Followed::Match(id))]);
}

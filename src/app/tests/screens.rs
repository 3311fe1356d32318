//! What a private screen shows when it is drawn again, and who may watch whom.

use crate::app::testing::*;
use crate::engine::{Change, Followed, Seen};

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

use crate::app::testing::*;
use crate::engine::{Answer, Seen};
use crate::ui::Screen;
use crate::vocabulary::{Button, write_id};

/// A pad as its player sees it.
#[derive(Clone, Debug, PartialEq)]
struct SeenPad(Screen);

#[track_caller]
fn pad(effects: Effects) -> SeenPad {
    assert!(matches!(effects.answer, Answer::Private(Seen::OnlyByAsker(_)) | Answer::InPlace(Seen::OnlyByAsker(_))));
    SeenPad(screen(&effects))
}

impl SeenPad {
    fn text(&self) -> String {
        plain_text(in_english(), &self.0)
    }

    #[track_caller]
    fn shows(self, texts: &[&str]) -> Self {
        holding(self.text(), texts);
        self
    }

    fn key(&self, label: &str) -> Button {
        self.0.controls().find(|control| control.label == label).unwrap().button
    }

    fn enabled_digits(&self) -> String {
        let digits = self.0.controls().filter(|control| control.is_enabled && control.label.len() == 1);
        digits.map(|control| control.label.as_str()).collect()
    }
}

impl Bot {
    fn game_pad(&mut self, name: &str) -> SeenPad {
        pad(self.ask(name, Button::Pad(Form::Guess(self.latest().id, self.latest().rules))))
    }

    /// Presses the key on `seen`, which need not be the pad's latest redraw.
    fn key(&mut self, name: &str, seen: &SeenPad, label: &str) -> SeenPad {
        pad(self.on_pad(name, seen.key(label)))
    }

    /// Taps every digit on `seen`, as if the pad were never redrawn in between. Gives the last redraw.
    fn taps(&mut self, name: &str, seen: &SeenPad, digits: &str) -> SeenPad {
        let mut redraws: Vec<_> = digits.chars().map(|digit| self.key(name, seen, &digit.to_string())).collect();
        redraws.pop().unwrap()
    }
}

const CHECK: &str = "This screen was out of date, so nothing was sent yet.";

#[test]
fn submitting_a_short_guess_asks_for_the_rest_and_keeps_the_draft() {
    let mut bot = Bot::new();
    bot.send("ann", "start -c 7608");
    let empty = bot.game_pad("bob");
    let short = bot.taps("bob", &empty, "12");
    bot.key("bob", &short, "Submit").shows(&["Enter all 4 digits first", "12--", "10 attempts left"]);
}

#[test]
fn keys_that_the_rules_forbid_are_disabled_and_do_nothing() {
    let mut bot = Bot::new();
    bot.send("ann", "start bulls --hard -c 7608");
    bot.send("bob", "guess 1234");
    let empty = bot.game_pad("bob");
    assert_eq!(empty.enabled_digits(), "056789");
    assert_eq!(bot.taps("bob", &empty, "55160").shows(&["560-"]).enabled_digits(), "789");
    assert_eq!(bot.taps("bob", &empty, "78").shows(&["5607"]).enabled_digits(), "");
}

#[test]
fn submit_sends_only_what_the_pad_showed() {
    let mut bot = Bot::new();
    bot.send("ann", "start -c 7608");
    let empty = bot.game_pad("bob");
    let shown = bot.taps("bob", &empty, "1234");
    bot.key("bob", &shown, "Undo");
    bot.key("bob", &shown, "5");
    let redrawn = bot.key("bob", &shown, "Submit").shows(&[CHECK, "1235", "10 attempts left"]);

    let [first, second] = [(); 2].map(|()| bot.key("bob", &redrawn, "Submit"));
    assert_eq!(first, second, "a double tap guesses once, with no complaint");
    first.shows(&["1235  ●0 ○0", "9 attempts left"]);
}

#[test]
fn after_a_restart_a_guess_goes_on_from_what_is_shown() {
    let mut bot = Bot::new();
    bot.send("ann", "start -c 7608");
    let empty = bot.game_pad("bob");
    let half = bot.taps("bob", &empty, "76");
    let mut bot = bot.restarted();
    let full = bot.taps("bob", &half, "08");
    bot.restarted().key("bob", &full, "Submit").shows(&["Congratz!"]);
}

#[test]
fn a_secret_is_in_no_button_and_after_a_restart_is_not_guessed_at() {
    let mut bot = Bot::new();
    let Answer::Box(TextBox::Code(form), _) = bot.send("ann", "challenge").answer else { panic!("no box") };
    let empty = pad(bot.ask("ann", Button::Pad(form)));
    let lost = bot.taps("ann", &empty, "77608").shows(&["7608"]);
    assert!(lost.0.controls().all(|control| !write_id(control.button).contains("7608")));

    let mut bot = bot.restarted();
    let afresh = bot.key("ann", &lost, "Submit").shows(&[CHECK, "----"]);
    let other = bot.taps("ann", &afresh, "0123");
    // The pad from before the restart showed another code, so its Submit sends nothing.
    bot.key("ann", &lost, "Submit").shows(&[CHECK]);
    let set = bot.on_pad("ann", other.key("Submit"));
    assert!(matches!(set.answer, Answer::InPlace(_)));
    holding(bot.text("ann", &set), &["Your code is set, and only you know it"]);
    assert_eq!(bot.secret(), "0123");
}

#[test]
fn a_pad_catches_up_with_the_game_and_keeps_a_refused_draft() {
    let mut bot = Bot::new();
    bot.send("ann", "start -c 7608");
    let empty = bot.game_pad("bob");
    bot.send("cy", "guess 1234");
    let full = bot.taps("bob", &empty, "1234").shows(&["9 attempts left"]);
    let refused = bot.key("bob", &full, "Submit").shows(&["already on the board"]);
    assert_eq!(refused.text().matches("1234").count(), 2);

    bot.send("cy", "guess 7608");
    bot.send("cy", "start");
    for key in ["Undo", "Submit"] {
        assert_eq!(bot.key("bob", &full, key).shows(&["Congratz!"]).0.controls().count(), 0);
    }
    bot.expect("cy", "board", &["10 attempts left"]);
}

#[test]
fn a_solo_game_comes_back_keeps_its_hint_in_view_and_counts() {
    let mut bot = Bot::new();
    bot.send("host", "start");
    let first = pad(bot.send("ann", "solo"));
    assert_eq!(pad(bot.send("ann", "solo")), first);
    let Button::Box(text_box) = first.key("Type") else { panic!("no box") };
    bot.expect_on_pad(
        "ann",
        Request::Submit(text_box, bot.secret().as_str().into()),
        &["Congratz!", "Cracked in 1 guess!"],
    );
    bot.expect("ann", "top", &["1/1   1.0  ann"]);
    bot.expect("host", "board", &["10 attempts left"]);

    bot.send("ann", "solo");
    let second = bot.latest();
    assert_eq!(
        refusal(bot.on_pad("bob", Button::Pad(Form::Guess(second.id, second.rules)))),
        NotAllowed::NoBoard.into()
    );
    let hinted = pad(bot.on_pad("ann", Button::Hint(second.round_id()))).shows(&["Try "]);
    bot.taps("ann", &hinted, "01").shows(&["01--", "Try "]);
}

#[test]
fn words_give_sentences_everywhere_until_they_are_turned_off_or_forgotten() {
    let mut bot = Bot::new();
    bot.win("ann", 2);
    bot.expect("ann", "prefs words on", &["Screen reader mode: on"]);
    let mut bot = bot.restarted();
    for place in [ELSEWHERE, HERE] {
        bot.place = place;
        bot.send("bob", "start colors -c 3632");
        let sentence = "Guess by ann: red, red, orange, orange. 1 well placed, 0 misplaced.";
        let mut said = bot.expect("ann", "guess 1122", &[sentence]);
        let open = Button::Pad(Form::Guess(bot.latest().id, bot.latest().rules));
        said += &bot.expect_on_pad("ann", open, &[sentence, "Nothing entered yet."]);
        for command in ["board", "hint", "guess 3632", "review", "solve codebreaker 56470", "stats", "top"] {
            said += &bot.expect("ann", command, &[]);
        }
        assert!(!said.contains(['●', '○', '█', '│', '→', '#']), "{said}");
        bot.expect("bob", "review", &["→"]);
    }
    bot.send("ann", "forget confirm");
    bot.expect("ann", "prefs", &["Screen reader mode: off"]);
}

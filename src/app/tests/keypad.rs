use super::*;
use crate::engine::{Answer, Confidential, Reply, Seen};
use crate::testing::code;
use crate::vocabulary::{Button, Key, Keypad, Pad, PadNote, Shown};

#[track_caller]
fn pad(effects: Effects) -> Pad {
    let Some(Seen::OnlyByAsker(Confidential::Pad(pad))) = effects.answer.clone().seen() else {
        panic!("no pad: {effects:?}")
    };
    *pad
}

fn keys(pad: &Pad) -> Keypad {
    pad.keypad.clone().unwrap()
}

impl Bot {
    fn game_pad(&mut self, name: &str) -> Pad {
        pad(self.ask(name, Button::Pad(Form::Guess(self.latest().id, self.latest().rules))))
    }

    /// Presses the key on `seen`, which need not be the pad's latest redraw.
    fn key(&mut self, name: &str, seen: &Pad, key: Key) -> Effects {
        self.on_pad(name, Button::Tap(key, keys(seen).shown, seen.form))
    }

    /// All on `seen`, as if the pad never redrew in between. Gives the last redraw.
    fn taps(&mut self, name: &str, seen: &Pad, digits: &str) -> Pad {
        let redraws: Vec<_> =
            digits.bytes().map(|digit| pad(self.key(name, seen, Key::Symbol(digit - b'0')))).collect();
        redraws.last().unwrap().clone()
    }
}

#[test]
fn keys_that_the_rules_forbid_are_disabled_and_do_nothing() {
    let mut bot = Bot::new();
    bot.send("ann", "start bulls --hard -c 7608");
    bot.send("bob", "guess 1234");
    let empty = bot.game_pad("bob");
    assert_eq!(keys(&empty).allowed, [0, 5, 6, 7, 8, 9]);
    let two = keys(&bot.taps("bob", &empty, "55160"));
    assert_eq!((two.draft, two.allowed), (code("560"), vec![7, 8, 9]));
    let full = keys(&bot.taps("bob", &empty, "78"));
    assert_eq!((full.draft, full.allowed), (code("5607"), vec![]));
}

#[test]
fn submit_sends_only_what_the_pad_showed() {
    let mut bot = Bot::new();
    bot.send("ann", "start -c 7608");
    let empty = bot.game_pad("bob");
    let shown = bot.taps("bob", &empty, "1234");
    bot.key("bob", &shown, Key::Undo);
    bot.key("bob", &shown, Key::Symbol(5));
    let redrawn = pad(bot.key("bob", &shown, Key::Submit(None)));
    assert_eq!((&redrawn.note, keys(&redrawn).draft), (&Some(PadNote::CheckDraft), code("1235")));

    let [first, second] = [(); 2].map(|()| pad(bot.key("bob", &redrawn, Key::Submit(None))));
    assert_eq!(first, second, "a double tap guesses once, with no complaint");
    assert_eq!(first.view.unwrap().rows.iter().map(|row| row.guess).collect::<Vec<_>>(), [Some(code("1235"))]);
}

#[test]
fn after_a_restart_a_guess_goes_on_from_what_is_shown() {
    let mut bot = Bot::new();
    bot.send("ann", "start -c 7608");
    let empty = bot.game_pad("bob");
    let half = bot.taps("bob", &empty, "76");
    let mut bot = bot.restarted();
    let full = bot.taps("bob", &half, "08");
    let mut bot = bot.restarted();
    assert!(pad(bot.key("bob", &full, Key::Submit(None))).view.unwrap().is_won());
}

#[test]
fn a_secret_is_in_no_button_and_after_a_restart_is_not_guessed_at() {
    let mut bot = Bot::new();
    let Answer::Box(TextBox::Code(form), _) = bot.send("ann", "challenge").answer else { panic!("no box") };
    let empty = pad(bot.ask("ann", Button::Pad(form)));
    let lost = bot.taps("ann", &empty, "77608");
    assert!(matches!(keys(&lost).shown, Shown::Stamp(_)) && keys(&lost).draft == code("7608"));
    let mut bot = bot.restarted();
    let afresh = pad(bot.key("ann", &lost, Key::Submit(None)));
    assert_eq!((&afresh.note, keys(&afresh).draft), (&Some(PadNote::CheckDraft), code("")));

    let other = bot.taps("ann", &afresh, "0123");
    assert!(pad(bot.key("ann", &lost, Key::Submit(None))).note.is_some(), "that pad showed another code");
    assert_eq!(bot.key("ann", &other, Key::Submit(None)).answer, Answer::in_place(Reply::CodeIsSet));
    assert_eq!(bot.secret(), "0123");
}

#[test]
fn a_pad_catches_up_with_the_game_and_keeps_a_refused_draft() {
    let mut bot = Bot::new();
    bot.send("ann", "start -c 7608");
    let empty = bot.game_pad("bob");
    bot.send("cy", "guess 1234");
    let full = bot.taps("bob", &empty, "1234");
    assert_eq!(full.view.as_ref().unwrap().rows.len(), 1);
    let refused = pad(bot.key("bob", &full, Key::Submit(None)));
    assert_eq!(
        (&refused.note, keys(&refused).draft),
        (&Some(PadNote::Refused(NotAllowed::AlreadyTried { round: 0 }.into())), code("1234"))
    );
    bot.send("cy", "guess 7608");
    bot.send("cy", "start");
    for key in [Key::Undo, Key::Submit(None)] {
        let over = pad(bot.key("bob", &full, key));
        assert!(over.keypad.is_none() && over.view.unwrap().is_won());
    }
    bot.expect("cy", "board", &["10 attempts left"]);
}

#[test]
fn a_solo_game_comes_back_keeps_its_hint_in_view_and_counts() {
    let mut bot = Bot::new();
    bot.send("host", "start");
    let first = pad(bot.send("ann", "solo"));
    assert_eq!(pad(bot.send("ann", "solo")).form, first.form);
    bot.expect_on_pad("ann", submit(first.form, bot.secret().as_str().into()), &["Congratz!"]);
    bot.expect("ann", "top", &["1/1   1.0  ann"]);
    bot.expect("host", "board", &["10 attempts left"]);

    let second = pad(bot.send("ann", "solo"));
    assert_eq!(refusal(bot.on_pad("bob", Button::Pad(second.form))), NotAllowed::Over.into());
    let hinted = pad(bot.on_pad("ann", Button::Hint(only_round(bot.latest().id))));
    assert!(hinted.note.is_some() && bot.taps("ann", &hinted, "01").note == hinted.note);
}

#[test]
fn words_give_sentences_everywhere_until_they_are_turned_off_or_forgotten() {
    let mut bot = Bot::new();
    bot.win("ann", 2);
    bot.expect("ann", "prefs words on", &["Words: on"]);
    let mut bot = bot.restarted();
    for place in [ELSEWHERE, HERE] {
        bot.place = place;
        bot.send("bob", "start colors -c 3632");
        let sentence = "Round 0, by ann: red, red, orange, orange. 1 well placed, 0 misplaced.";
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
    bot.expect("ann", "prefs", &["Words: off"]);
}

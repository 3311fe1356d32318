//! A channel's card of the daily through the day.

use crate::app::testing::*;
use crate::engine::{PostedCard, Receipt};

impl Bot {
    fn take_as_card(&mut self, screen: &Screen, message: u64) {
        let posted = PostedCard::of(screen, self.place, MessageId(message)).unwrap();
        self.app.take_receipt(Receipt::CardPosted(posted), self.now);
    }

    /// The message of the next card to be closed, and what it then says.
    fn next_closed(&mut self) -> Option<(u64, String)> {
        let closing = self.app.next_card_to_close(self.now, |_| true)?;
        let card = closing.card.work_out(self.app.reader()).unwrap();
        Some((closing.message.0, self.read(None, closing.language, false, |ui| card.screen(ui))))
    }

    /// Gives a bot on the morning after two players finished the daily. The morning's message is message 1.
    fn in_the_morning() -> (Self, String) {
        let mut bot = Self::new();
        bot.play_daily_from_card("ann", &[]);
        bot.play_daily_from_card("bob", &["0000"]);
        bot.wait("20h");
        let due = bot.due();
        bot.take_as_card(&due[0].reply().screen(&in_english()), 1);
        bot.take_as_posted(&due);
        let text = bot.told(&due);
        (bot, text)
    }
}

#[test]
fn the_mornings_message_leads_with_today_and_keeps_up_all_day() {
    let (mut bot, morning) = Bot::in_the_morning();
    let order = [
        "Daily #2",
        "Nobody here",
        "[Play]",
        "Yesterday: Daily #1",
        "The code was",
        "Best this week",
        "#1 ann",
        "#2 bob",
    ];
    assert!(order.map(|text| morning.find(text).unwrap()).is_sorted(), "{morning}");

    bot.play_daily_from_card("cy", &[]);
    holding(bot.after("1s"), &["Finished here\n  cy · 1 guess", "Yesterday: Daily #1"]);
    let mut bot = bot.restarted();
    bot.play_daily_from_card("ann", &[]);
    holding(bot.after("1s"), &["cy · 1 guess", "ann · 1 guess", "Yesterday: Daily #1"]);
}

#[test]
fn a_slash_command_gives_the_callers_board_while_the_channel_has_todays_card() {
    let (mut bot, _) = Bot::in_the_morning();
    let effects = bot.send("cy", "daily");
    assert!(matches!(effects.answer, Answer::Private(_)));
    holding(bot.text("cy", &effects), &["Your Daily #2", "(Submit)"]);

    bot.app.take_receipt(Receipt::CardDeleted(HERE, MessageId(1)), bot.now);
    assert!(matches!(bot.send("cy", "daily").answer, Answer::Public(_)));
}

#[test]
fn a_card_is_closed_once_when_it_is_replaced_or_its_day_ends() {
    let (mut bot, _) = Bot::in_the_morning();
    assert_eq!(bot.next_closed(), None);
    let newer = screen(&bot.type_in("cy", "daily"));
    bot.take_as_card(&newer, 2);
    let (message, replaced) = bot.next_closed().unwrap();
    assert!(message == 1 && !holding(replaced, &["further down", "Yesterday: Daily #1"]).contains("[Play]"));

    bot.play_daily_from_card("cy", &[]);
    let code = bot.todays_code();
    bot.wait("16h");
    let (message, ended) = bot.next_closed().unwrap();
    assert!(message == 2 && !holding(ended, &["Daily #2 is over", "cy · 1 guess", "[Play]"]).contains(&code));
    assert_eq!(bot.next_closed(), None);
}

#[test]
fn in_a_dm_friends_boards_are_those_of_the_place_last_played_in_with_others() {
    let mut bot = Bot::new();
    let alone = Place::in_server(ServerId(30), ChannelId(31));
    for (place, friend, miss) in [(ELSEWHERE, Some("zoe"), "4455"), (HERE, Some("bob"), "2233"), (alone, None, "")] {
        bot.place = place;
        if let Some(friend) = friend {
            bot.play_daily_from_card(friend, &[miss]);
        }
        bot.send("ann", "solo");
        bot.wait("1s");
    }
    bot.place = Place { audience: Audience::BotDm, channel: ChannelId(5) };
    holding(bot.play_daily_from_card("ann", &[]), &["[Friends' boards]"]);
    assert!(!bot.expect_on_pad("ann", Button::FriendsBoards(DayId(1), None), &["2233"]).contains("4455"));
    assert!(!bot.play_daily_from_card("stranger", &[]).contains("Friends' boards"));
}

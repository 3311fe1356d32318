use crate::app::testing::*;

#[test]
fn the_menu_has_six_buttons_and_is_sentences_for_a_screen_reader() {
    let mut bot = Bot::new();
    let menu = bot.expect("ann", "menu", &[]);
    let buttons: Vec<_> = menu.split('[').skip(1).filter_map(|rest| Some(rest.split_once(']')?.0)).collect();
    assert_eq!(buttons, ["Daily", "Solo", "Friends", "Puzzle", "How to play", "Standings", "Mode"]);
    bot.send("ann", "prefs words on");
    bot.expect("ann", "menu", &["Solo: A private board.\n", "[Daily] [Solo] [Friends] [Puzzle]"]);
}

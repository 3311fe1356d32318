use crate::app::testing::*;

#[test]
fn the_menu_has_few_buttons_and_is_sentences_for_a_screen_reader() {
    let mut bot = Bot::new();
    let menu = bot.expect("ann", "menu", &[]);
    let buttons: Vec<_> = menu.split('[').skip(1).filter_map(|rest| Some(rest.split_once(']')?.0)).collect();
    assert_eq!(buttons, ["Daily", "Solo", "Friends", "Puzzle", "Learn", "Standings", "Settings", "Mode"]);
    bot.send("ann", "prefs words on");
    bot.expect("ann", "menu", &["Solo: A private board.\n", "[Daily] [Solo] [Friends] [Puzzle]"]);
}

#[test]
fn rules_gives_the_rules_and_the_list_of_modes_says_which_marks_each_position() {
    let mut bot = Bot::new();
    bot.expect("ann", "rules", &["classic · find the secret code", "how many digits are well placed"]);
    bot.expect("ann", "rules bulls", &["A bull is"]);
    let choices = in_english().mode_choices(Mode::Classic);
    let marked =
        choices.iter().filter(|choice| choice.about.as_ref().unwrap().contains("Shows which digits are right"));
    assert_eq!(Vec::from_iter(marked.map(|choice| choice.value)), ["codebreaker"]);
}

#[test]
fn words_are_turned_on_from_the_menu_and_then_name_the_colour_keys() {
    let mut bot = Bot::new();
    let menu = bot.send("ann", "menu");
    let settings = bot.ask("ann", button(&menu, "Settings"));
    bot.ask("ann", button(&settings, "Turn screen reader mode on"));
    bot.expect("ann", "solo colors", &["red]", "purple]"]);
}

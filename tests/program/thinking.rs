//! Thinking on the board: notes, the board in the box, and rows that others add meanwhile.

use crate::stand_in::{CHANNEL, Endpoint, Fault, World};

#[test]
fn notes_are_one_players_own_and_outlast_the_pad_and_a_restart() {
    let world = World::new();
    let bot = world.start();
    let (ann, bob) = (world.person("ann"), world.person("bob"));
    let board = ann.ask("!mm start");
    let notes = ann.press(&ann.tap(&ann.press(&board, "Keypad").private(), "5"), "Notes").private();
    let notes = ann.tap(&notes, "2877333").has("In: 7 · Out: 2, 8");
    let pad = ann.press(&notes, "Done").private().has("`5---");
    assert_eq!(pad.disabled, ["Submit"]);
    drop(bot);

    let _bot = world.start();
    let pad = ann.press(&board, "Keypad").private().has("In: 7 · Out: 2, 8");
    bob.press(&board, "Keypad").private().lacks("Out:");
    let pad = ann.tap_and_submit(&pad, "2288").has("`2288` ●");
    world.wait_for_edit(&board, "2288").lacks("Out:").lacks("Practice");
    ann.press(&ann.press(&pad, "Notes").private(), "Clear notes").private().lacks("Out:");
}

#[test]
fn notes_can_be_taken_before_a_dailys_first_guess_and_go_with_a_forgotten_player() {
    let world = World::new();
    let _bot = crate::daily::start(&world);
    let ann = world.person("ann");
    let card = ann.ask("!mm daily");
    ann.tap(&ann.press(&ann.press(&card, "Play").private(), "Notes").private(), "4");
    ann.slash("mastermind daily code:1111").private().has("Out: 4");
    ann.slash("mastermind forget confirm:true").private();
    assert_eq!(world.database().query_row("SELECT count(*) FROM symbol_notes", [], |row| row.get(0)), Ok(0));
}

#[test]
fn the_box_shows_the_board_and_opens_without_it_if_discord_refuses_that() {
    let world = World::new();
    let _bot = world.start();
    let ann = world.person("ann");
    ann.ask("!mm start -c 7608");
    let board = ann.ask("!guess 6507");
    ann.press(&board, "Type").modal_where(|modal| modal.text.contains("`6507` ●1 ○2"));
    world.inject(Endpoint::Callback, Fault::Refuse(400, 50035));
    let sent = ann.press(&board, "Type");
    let modal = if sent.callback_type() == 9 { sent.modal() } else { ann.press(&sent.private(), "Type").modal() };
    ann.submit(&modal, "7608");
    world.wait_for(CHANNEL, "Congratz!");
}

#[test]
fn a_pad_holds_its_guess_back_once_when_another_came_in_unseen() {
    let world = World::new();
    let _bot = world.start();
    let (ann, bob) = (world.person("ann"), world.person("bob"));
    let board = ann.ask("!mm start");
    let pad = ann.tap(&ann.press(&board, "Keypad").private(), "1122");
    bob.ask("!guess 3333");
    let pad = ann.press(&pad, "Submit").private().has("Someone guessed meanwhile").has("`3333` ●").has("`1122`\n");
    let pad = ann.press(&pad, "Submit").private().has("`1122` ●");

    let modal = ann.press(&pad, "Type").modal_where(|modal| !modal.text.is_empty());
    bob.ask("!guess 4444");
    let pad = ann.submit(&modal, "5555").private().has("Someone guessed meanwhile").has("`5555`\n");
    ann.press(&pad, "Submit").private().has("`5555` ●");
}

//! A tour of the screens by tapping, in every language, which the strict stand-in holds to Discord's limits.
//!
//! `SAVE_SCREENS=folder cargo test --test program screens` saves each message's body and picture there.

use std::path::Path;

use crate::latest_secret;
use crate::stand_in::{CHANNEL, Person, Shown, World};

/// About how many lines of text one phone screen holds.
const PHONE_LINES: usize = 29;

#[derive(Default)]
struct Tour(Vec<Shown>);

impl Tour {
    #[track_caller]
    fn see(&mut self, shown: Shown) -> Shown {
        // A link's address is not shown.
        let width =
            |line: &str| line.split(['<', '>']).filter(|part| !part.starts_with("https:")).flat_map(str::chars).count();
        let text: usize = shown.content.lines().map(|line| width(line).div_ceil(52).max(1)).sum();
        let rows = shown.body.0.to_string().matches(r#""type":1}"#).count();
        let height = text + rows * 7 / 4 + 8 * usize::from(shown.picture.is_some());
        assert!(height <= PHONE_LINES, "about {height} lines: {shown:#?}");
        self.0.push(shown.clone());
        shown
    }
}

pub fn save(messages: &[Shown], name: &str) {
    let Some(folder) = std::env::var_os("SAVE_SCREENS").map(|folder| Path::new(&folder).join(name)) else { return };
    std::fs::create_dir_all(&folder).unwrap();
    for (number, shown) in messages.iter().enumerate() {
        let picture = format!("{number:02}.png");
        shown.picture.iter().for_each(|drawn| std::fs::write(folder.join(&picture), &drawn.png).unwrap());
        let body = shown.body.0.to_string().replace("board.png", &picture);
        std::fs::write(folder.join(format!("{number:02}.json")), body).unwrap();
    }
}

pub fn save_emoji(world: &World, name: &str) {
    let Some(folder) = std::env::var_os("SAVE_SCREENS").map(|folder| Path::new(&folder).join(name)) else { return };
    for emoji in world.with(|state| state.emoji.clone()) {
        std::fs::write(folder.join(format!("{}.png", emoji.name)), emoji.png).unwrap();
    }
}

const LOCALES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/locales");

/// The label in the language, going by the message that has it in English.
fn translated(english: &str, language: &str) -> String {
    let catalogue = |language| -> String {
        let files = std::fs::read_dir(format!("{LOCALES}/{language}")).unwrap();
        let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
        // Of two messages with the same words, the one of a button is meant.
        paths.sort_by_key(|path| (!path.ends_with("games.ftl"), path.clone()));
        paths.iter().map(|path| std::fs::read_to_string(path).unwrap()).collect()
    };
    let (source, target) = (catalogue("en"), catalogue(language));
    let id = source.lines().find_map(|line| line.strip_suffix(english).filter(|id| id.ends_with(" = "))).unwrap();
    target.lines().find_map(|line| line.strip_prefix(id)).unwrap().into()
}

#[test]
fn every_kind_of_game_starts_from_the_menu_and_fits_a_phone_in_every_language() {
    for catalogue in std::fs::read_dir(LOCALES).unwrap() {
        tour(catalogue.unwrap().path().file_stem().unwrap().to_str().unwrap());
    }
}

fn tour(language: &str) {
    let world = World::new();
    let _bot = world.start_with_emoji();
    let locale = if language == "en" { "en-US" } else { language };
    world.set_server_locale(locale);
    let [ann, bob, cy, admin] = ["ann", "bob", "שרה", "admin"].map(|name| {
        let mut person = world.person(name);
        person.locale = locale.into();
        person
    });
    let label = |english| translated(english, language);
    let submit =
        |person: &Person, pad: &Shown, digits: &str| person.press(&person.tap(pad, digits), &label("Submit")).private();
    let ending_number = |nth| {
        world.wait("an ending", |state| state.public(CHANNEL).filter(|shown| shown.picture.is_some()).nth(nth).cloned())
    };
    let once = |message: &Shown, holds: &dyn Fn(&Shown) -> bool| {
        world.wait("an edit", |state| {
            state.public(CHANNEL).find(|shown| shown.id == message.id && holds(shown)).cloned()
        })
    };
    let mut tour = Tour::default();

    let menu = tour.see(ann.ask("!mm"));
    let colors = ann.pick(&menu, &label("Mode"), "colors").public();
    assert_eq!(colors.id, menu.id);
    let course = tour.see(ann.press(&colors, &label("Learn")).private());
    let mut lesson = tour.see(ann.press(&course, "1").private());
    for _ in 0..9 {
        lesson = tour.see(ann.press_id(&lesson, &lesson.buttons[0].1).private());
    }
    for number in 2..=9 {
        let mut page = ann.press(&ann.press(&colors, &label("Learn")).private(), &number.to_string()).private();
        while tour.see(page.clone()).buttons.iter().any(|(text, _)| *text == label("Next")) {
            page = ann.press(&page, &label("Next")).private();
        }
        let drill = tour.see(ann.press(&page, &label("My turn")).private());
        tour.see(ann.press_id(&drill, &drill.buttons[0].1).private());
    }
    let friends = tour.see(ann.press(&colors, &label("Friends")).private());
    let board = tour.see(ann.press(&friends, &label("Together")).public());
    let secret = latest_secret(&world);
    let mut misses = ["1122", "3344", "1356", "2465", "6543"].into_iter().filter(|&guess| guess != secret);
    let pad = submit(&ann, &ann.press(&board, &label("Keypad")).private(), misses.next().unwrap());
    bob.enter(&board, &label("Type"), misses.next().unwrap()).public();
    cy.enter(&board, &label("Type"), misses.next().unwrap()).public();
    let notes = tour.see(ann.tap(&ann.press(&pad, &label("Notes")).private(), "1225"));
    let pad = tour.see(ann.tap(&ann.press(&notes, &label("Done")).private(), &secret[..2]));
    let choice = tour.see(bob.press(&board, &label("Hint")).private());
    tour.see(bob.press(&choice, &label("Best guess")).private());
    ann.press(&ann.press(&board, &label("Hint")).private(), &label("Best guess")).private();
    tour.see(once(&board, &|board| board.content.matches("**").count() > 2));
    tour.see(ann.press(&board, &label("Give up")).private());
    tour.see(submit(&ann, &pad, &secret[2..]));
    let ending = tour.see(ending_number(0));
    tour.see(once(&board, &|board| board.buttons.is_empty()));
    let review = tour.see(bob.press(&ending, &label("Review")).private());
    let first_round = bob.press(&review, &label("Step through")).private();
    let second_round = tour.see(bob.press_id(&first_round, &first_round.buttons[1].1).private());
    assert!(bob.press(&second_round, &label("Overview")).private().picture.is_some());

    let friends = ann.press(&menu, &label("Friends")).private();
    let race = tour.see(ann.press(&friends, &label("Race")).public());
    let secret = latest_secret(&world);
    let pads = [&ann, &bob, &cy]
        .map(|racer| racer.enter(&racer.press(&race, &label("Join")).private(), &label("Type"), "0011").private());
    tour.see(bob.tap(&pads[1], "12"));
    tour.see(ann.enter(&pads[0], &label("Type"), &secret).private());
    bob.enter(&pads[1], &label("Type"), "2233").private();
    tour.see(world.wait_for_edit(&race, "✅"));
    bob.enter(&pads[1], &label("Type"), &secret).private();
    cy.press(&cy.press(&pads[2], &label("Give up")).private(), &label("Yes, give up")).private();
    tour.see(ending_number(1));

    let pick = tour.see(ann.press(&friends, &label("Duel")).private());
    let duel = tour.see(ann.pick(&pick, &label("Friend"), &bob.id.to_string()).public());
    let code_pad = tour.see(ann.tap(&ann.press(&duel, &label("Set by keypad")).private(), "76"));
    let set = tour.see(submit(&ann, &code_pad, "08"));
    bob.enter(&duel, &label("Set by typing"), "0123").private();
    let duel = tour.see(once(&duel, &|duel| duel.buttons.len() == 1));
    let pad = ann.enter(&ann.press(&set, &label("Play")).private(), &label("Type"), "1234").private();
    ann.enter(&pad, &label("Type"), "0123").private();
    bob.enter(&bob.press(&duel, &label("Play")).private(), &label("Type"), "7608").private();
    tour.see(ending_number(2));

    let pick = tour.see(ann.press(&friends, &label("Challenge")).private());
    let offer = tour.see(ann.pick(&pick, &label("Friend"), &bob.id.to_string()).private());
    tour.see(ann.next_after(|| submit(&ann, &ann.press(&offer, &label("Set by keypad")).private(), "7608")));
    for guess in ["1234", "6507", "5678", "0768"] {
        bob.ask(&format!("!guess {guess}"));
    }
    tour.see(bob.ask("!guess 7608"));

    let lobby = tour.see(ann.press(&friends, &label("Party")).public());
    tour.see(bob.press(&lobby, &label("Join")).private());
    let lobby = tour.see(world.wait_for_edit(&lobby, "bob"));
    let (pad, code) = (ann.press(&lobby, &label("Start")).private(), crate::parties::codes(&world).remove(0));
    tour.see(ann.enter(&pad, &label("Type"), &code).private());
    bob.press(&lobby, &label("Leave")).private();
    let in_the_break = tour.see(ann.wait_for_screen(&label("Next round")));
    tour.see(ann.press(&in_the_break, &label("Next round")).private());
    world.wait("the second round's card", |state| {
        state
            .public(ann.channel)
            .any(|shown| shown.nonce.as_ref().is_some_and(|nonce| nonce.starts_with("p2-")))
            .then_some(())
    });
    let offer = tour.see(cy.ask("!mm duel bot"));
    let duel = cy.enter(&offer, &label("Set by typing"), "7608").private();
    tour.see(cy.enter(&duel, &label("Type"), "0011").private());

    let solo = cy.press(&ann.pick(&menu, &label("Mode"), "super").public(), &label("Solo")).private();
    let solo = cy.enter(&solo, &label("Type"), "78123").private();
    let choice = tour.see(cy.press(&solo, &label("Hint")).private());
    tour.see(cy.tap(&cy.press(&choice, &label("Best guess")).private(), "7"));
    let daily = tour.see(bob.press(&menu, &label("Daily")).private());
    let daily = bob.enter(&daily, &label("Type"), "0011").private();
    let daily = tour.see(bob.enter(&daily, &label("Type"), &latest_secret(&world)).private());
    tour.see(bob.press(&daily, &label("Friends' boards")).private());
    tour.see(bob.press(&daily, &label("Remind me")).private());
    tour.see(bob.press(&daily, &label("Share")).public());
    tour.see(ann.ask("!mm daily"));
    tour.see(ann.press(&menu, &label("Standings")).public());
    tour.see(bob.ask("!mm stats"));
    let help = tour.see(ann.ask("!mm help"));
    tour.see(ann.press(&help, &label("All commands")).private());

    tour.see(ann.ask("!mm start codebreaker -c 56470"));
    tour.see(bob.ask("!guess 45678"));
    tour.see(bob.ask("!mm nudge"));
    bob.press(&tour.see(bob.ask("!mm prefs")), &label("Turn screen reader mode on")).private();
    tour.see(bob.ask("!guess 64579"));
    tour.see(ann.ask("!mm stop"));
    tour.see(ann.ask("!mm solve super 78171"));
    tour.see(admin.ask("!mm admin recap <#101>"));
    tour.see(bob.ask("!mm start -l 9"));

    let puzzle = tour.see(ann.ask("!mm puzzle colors hard"));
    let pad = tour.see(ann.tap(&ann.press(&puzzle, &label("Answer")).private(), &latest_secret(&world)));
    tour.see(ann.press(&pad, &label("Submit")).private());
    tour.see(world.wait_for_edit(&puzzle, "✅"));
    // An explanation is as long as its random puzzle needs, and a rare one scrolls.
    let step = cy.press(&puzzle, &label("Explain")).private();
    tour.0.extend([cy.press(&step, &label("Next")).private(), step]);

    // The others have games open in which the coach may not help.
    let clues = tour.see(admin.ask("!mm clues classic 4567 0 2, 4568 0 1, 2378 1 0"));
    tour.see(admin.ask("!mm clues 123 0 0, 456 1 0, 321 0 1"));
    tour.see(admin.press(&tour.0.last().unwrap().clone(), &label("Undo")).private());
    let puzzles = tour.see(admin.press(&admin.ask("!mm"), &label("Puzzle")).private());
    tour.see(admin.press(&puzzles, &label("Real board")).private());
    tour.see(admin.ask("!mm clues rgby 0 1, green yellow black black 0 2, r?by 1 0, rrgg 3 3"));
    tour.see(admin.press(&clues, &label("Correct a guess")).private());
    let mut step = tour.see(admin.press(&clues, &label("Explain")).private());
    for _ in 0..2 {
        step = tour.see(admin.press(&step, &label("Next")).private());
    }
    let offer = tour.see(cy.ask("!mm puzzle run"));
    let run = tour.see(cy.press(&offer, &label("Play")).private());
    let solved = tour.see(cy.press(&cy.tap(&run, &latest_secret(&world)), &label("Submit")).private());
    let run = tour.see(cy.press(&solved, &label("Next puzzle")).private());
    let wrong: String = latest_secret(&world).chars().rev().collect();
    tour.see(cy.press(&cy.tap(&run, &wrong), &label("Submit")).private());
    save(&tour.0, language);
    save_emoji(&world, language);
}

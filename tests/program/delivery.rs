//! Each kind of message, by each route, against each refusal. What was committed is always shown, and only once.

use crate::latest_secret;
use crate::stand_in::{CHANNEL, Content, Endpoint, Fault, Person, Refusal, Shown, State, World, permission};

/// An error code that the bot has never heard of.
const UNKNOWN: u32 = 99_999;

/// Each refusal with its status and its error code. The last one must stay last: it is remembered for the whole server,
/// so no picture would be tried after it.
const REFUSALS: [(Content, u16, u32); 17] = [
    (Content::Picture, 400, 20009),
    (Content::Picture, 403, 50013),
    (Content::Picture, 413, 40005),
    (Content::Picture, 500, 0),
    (Content::Picture, 400, UNKNOWN),
    (Content::Emoji, 400, 50035),
    (Content::Card, 400, 50035),
    (Content::Card, 400, UNKNOWN),
    (Content::Message, 403, 50001),
    (Content::Message, 403, 50013),
    (Content::Message, 404, 10008),
    (Content::Message, 400, 40094),
    (Content::Message, 401, 50027),
    (Content::Message, 429, 30046),
    (Content::Message, 500, 0),
    (Content::Message, 400, UNKNOWN),
    (Content::Picture, 403, 400_001),
];

/// The move that leads to the message.
type Move<'a> = Box<dyn FnOnce() + 'a>;

struct Case {
    route: Endpoint,
    is_in_group_dm: bool,
    /// What the message has, besides being a message and a card.
    has: &'static [Content],
    /// What the message says.
    text: &'static str,
    prepare: for<'a> fn(&'a World, Person<'a>) -> Move<'a>,
}

impl Case {
    fn meets_each_refusal(&self) {
        let world = World::new();
        let _bot = world.start_with_emoji();
        // On a channel's route, 401 is about the bot's own token, and stops it.
        let is_by_token = !matches!(self.route, Endpoint::Send | Endpoint::EditMessage);
        let applies = |of, status| {
            (matches!(of, Content::Card | Content::Message) || self.has.contains(&of)) && (is_by_token || status != 401)
        };
        let refusals = REFUSALS.into_iter().filter(|&(of, status, _)| applies(of, status));
        for (channel, (of, status, code)) in (1000..).zip(refusals) {
            let refusal = Refusal { endpoint: self.route, of, status, code };
            println!("{refusal:?}");
            let player = world.person(&format!("p{channel}"));
            let player = if self.is_in_group_dm { player.in_group_dm(channel) } else { player.at(channel) };
            self.meet(&world, player, refusal);
        }
    }

    fn meet(&self, world: &World, player: Person, refusal: Refusal) {
        let make_move = (self.prepare)(world, player.clone());
        let before = world.with(|state| {
            state.refusals.push(refusal);
            state.requests.len()
        });
        make_move();
        world.wait("the refusal", |state| {
            state.requests[before..]
                .iter()
                .find(|met| (met.endpoint, met.status) == (self.route, refusal.status))
                .copied()
        });
        // Where that was the only route, the next interaction brings another.
        if refusal.of == Content::Message && matches!(self.route, Endpoint::Send | Endpoint::FollowUp) {
            world.with(|state| state.refusals.retain(|_| self.route == Endpoint::Send && refusal.status != 500));
            player.slash("mastermind prefs").private();
        }
        let copies = |state: &State| -> Vec<Shown> {
            let is_it = |shown: &&Shown| shown.channel == player.channel && shown.content.contains(self.text);
            state.shown.iter().filter(is_it).filter(|shown| !shown.content.contains("reached the")).cloned().collect()
        };
        world.wait(self.text, |state| copies(state).pop());
        world.with(|state| state.refusals.clear());
        player.slash("mastermind prefs").private();
        let public: Vec<_> = world.with(|state| copies(state)).into_iter().filter(|it| it.only_for.is_none()).collect();
        assert!(public.len() <= 1, "{public:#?}");
    }
}

const ENDING: &str = "Congratz!";

#[test]
fn a_typed_winning_guess() {
    fn prepare<'a>(world: &'a World, player: Person<'a>) -> Move<'a> {
        player.ask("!mm start");
        Box::new(move || _ = player.say(&format!("!guess {}", latest_secret(world))))
    }
    Case {
        route: Endpoint::Send,
        is_in_group_dm: false,
        has: &[Content::Picture, Content::Emoji],
        text: ENDING,
        prepare,
    }
    .meets_each_refusal();
}

#[test]
fn a_winning_guess_by_slash_command() {
    fn prepare<'a>(world: &'a World, player: Person<'a>) -> Move<'a> {
        player.ask("!mm start");
        Box::new(move || _ = player.slash(&format!("guess code:{}", latest_secret(world))))
    }
    Case {
        route: Endpoint::Edit,
        is_in_group_dm: false,
        has: &[Content::Picture, Content::Emoji],
        text: ENDING,
        prepare,
    }
    .meets_each_refusal();
}

#[test]
fn a_winning_guess_on_a_private_pad() {
    fn prepare<'a>(world: &'a World, player: Person<'a>) -> Move<'a> {
        let pad = player.slash("mastermind solo").private();
        let pad = player.tap(&pad, &latest_secret(world));
        Box::new(move || _ = player.press(&pad, "Submit"))
    }
    Case { route: Endpoint::Edit, is_in_group_dm: false, has: &[Content::Picture], text: ENDING, prepare }
        .meets_each_refusal();
}

/// Sets up a race that two have joined and one of them has cracked, and gives the move that ends it.
fn race_about_to_end<'a>(world: &'a World, player: Person<'a>) -> Move<'a> {
    let card = player.slash("mastermind race").public();
    let mut rival = player.clone();
    rival.id += 1;
    let pads = [&player, &rival].map(|runner| runner.press(&card, "Join").private());
    let secret = latest_secret(world);
    rival.enter(&pads[1], "Type", &secret).private();
    world.wait_for_edit(&card, "cracked in 1");
    let pad = player.tap(&pads[0], &secret);
    Box::new(move || _ = player.press(&pad, "Submit"))
}

#[test]
fn a_races_ending_in_a_channel() {
    let prepare = race_about_to_end;
    Case {
        route: Endpoint::Send,
        is_in_group_dm: false,
        has: &[Content::Picture, Content::Emoji],
        text: "wins the race",
        prepare,
    }
    .meets_each_refusal();
}

#[test]
fn a_races_ending_in_a_group_dm() {
    let prepare = race_about_to_end;
    Case {
        route: Endpoint::FollowUp,
        is_in_group_dm: true,
        has: &[Content::Picture, Content::Emoji],
        text: "wins the race",
        prepare,
    }
    .meets_each_refusal();
}

fn racer_about_to_guess<'a>(world: &'a World, player: Person<'a>) -> Move<'a> {
    let card = player.slash("mastermind race").public();
    let pad = player.tap(&player.press(&card, "Join").private(), "1111");
    world.wait_for_edit(&card, &format!("**{}**", player.name));
    Box::new(move || _ = player.press(&pad, "Submit"))
}

#[test]
fn an_ending_is_shown_though_the_upload_of_its_picture_hangs() {
    let world = World::new();
    let _bot = world.start();
    let ann = world.person("ann");
    let pad = ann.slash("mastermind solo").private();
    let pad = ann.tap(&pad, &latest_secret(&world));
    world.inject(Endpoint::Edit, Fault::Hang);
    let winning_tap = ann.press(&pad, "Submit");
    assert_eq!(winning_tap.callback_type(), 6);
    assert!(winning_tap.private().has(ENDING).picture.is_some());

    ann.ask("!mm start -c 7608");
    world.inject(Endpoint::Edit, Fault::Hang);
    let winning_command = ann.slash("guess code:7608");
    assert_eq!(winning_command.callback_type(), 5);
    assert!(world.wait_for(CHANNEL, ENDING).picture.is_some());
}

#[test]
fn a_cards_edit_in_a_channel() {
    let prepare = racer_about_to_guess;
    Case {
        route: Endpoint::EditMessage, is_in_group_dm: false, has: &[Content::Emoji], text: "** · 1 guess", prepare
    }
    .meets_each_refusal();
}

#[test]
fn a_cards_edit_in_a_group_dm() {
    let prepare = racer_about_to_guess;
    Case { route: Endpoint::Edit, is_in_group_dm: true, has: &[Content::Emoji], text: "** · 1 guess", prepare }
        .meets_each_refusal();
}

#[test]
fn an_edit_that_hangs_holds_up_neither_private_guesses_nor_posts() {
    let world = World::new();
    let _bot = world.start();
    let card = world.person("ann").ask("!mm race");
    world.inject(Endpoint::EditMessage, Fault::Hang);
    for number in 0..40 {
        let runner = world.person(&format!("p{number}"));
        let pad = runner.press(&card, "Join").private();
        for guess in ["1111", "2222", "3333"] {
            runner.enter(&pad, "Type", guess).private().has(guess);
        }
    }
    world.person("ann").ask("!mm start").has("Round 0");
    assert!(world.with(|state| state.faults.is_empty()));
}

#[test]
fn a_channel_without_attach_files_costs_no_other_channel_and_no_interaction_its_picture() {
    let world = World::new();
    world.with(|state| state.denied.insert(CHANNEL, permission::ATTACH_FILES));
    let _bot = world.start();
    let ann = world.person("ann");
    let typed_ending = |ann: &Person| {
        ann.ask("!mm start -c 7608");
        ann.ask("!guess 7608").has(ENDING)
    };
    assert!(typed_ending(&ann).picture.is_none() && typed_ending(&ann).picture.is_none());
    assert_eq!(world.with(|state| state.requests.iter().filter(|request| request.status == 403).count()), 1);
    assert!(typed_ending(&ann.at(101)).picture.is_some());
    ann.ask("!mm start -c 7608");
    assert!(ann.slash("guess code:7608").public().picture.is_some());

    // An interaction says what the bot may do in its channel.
    world.with(|state| state.denied.clear());
    ann.slash("mastermind prefs").private();
    assert!(typed_ending(&ann).picture.is_some());
}

#[test]
fn an_interaction_with_no_channel_id_is_played_in_its_channel() {
    let world = World::new();
    world.with(|state| state.sends_channel_id = false);
    let _bot = world.start();
    let ann = world.person("ann");
    ann.ask("!mm start -c 7608");
    ann.slash("guess code:7608").public().has(ENDING);
}

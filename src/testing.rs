//! What the unit tests of several modules share.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::game::{ATTEMPTS, Clue, Code, LENGTHS, Mode, Palette, Repeats, Rules, Scoring, UncheckedRules};
use crate::ids::{ChannelId, PlayerId, RequestId, ServerId};
use crate::matches::{Place, Player};
use crate::parser::{Conversation, Surroundings, parse};
use crate::vocabulary::{Context, Request, Via};

pub fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

/// Every value that `Rules::new` accepts.
pub fn any_rules() -> impl Strategy<Value = Rules> {
    let choices = (
        select(&Mode::ALL[..]),
        select(&[Palette::Digits, Palette::Colours][..]),
        select(&[Repeats::Never, Repeats::InGuesses, Repeats::Anywhere][..]),
        select(&[Scoring::Pieces, Scoring::Bulls, Scoring::Marks][..]),
    );
    (choices, Palette::Digits.sizes(), LENGTHS, ATTEMPTS, any::<bool>()).prop_filter_map(
        "impossible rules",
        |((mode, palette, repeats, scoring), symbols, length, attempts, hard)| {
            Rules::new(UncheckedRules { mode, palette, symbols, length, attempts, repeats, scoring, hard }).ok()
        },
    )
}

pub fn changed(mode: Mode, change: impl FnOnce(&mut UncheckedRules)) -> Rules {
    let mut rules = mode.rules().into();
    change(&mut rules);
    Rules::new(rules).unwrap()
}

pub fn code(digits: &str) -> Code {
    Code::from_digits(digits).unwrap()
}

pub fn clues(rules: Rules, secret: &str, guesses: &[&str]) -> Vec<Clue> {
    let clue = |guess: &&str| Clue { guess: code(guess), feedback: rules.score(code(secret), code(guess)) };
    guesses.iter().map(clue).collect()
}

/// A message typed in a server's channel.
pub fn context(name: &str) -> Context {
    let (player, place) =
        (Player { id: PlayerId(1), name: name.into() }, Place::in_server(ServerId(10), ChannelId(11)));
    Context::new(player, place, Via::Message, RequestId(1), jiff::Timestamp::UNIX_EPOCH)
}

/// The request that a message in a channel makes.
pub fn typed(message: &str) -> Request {
    parse(message, Surroundings { prefix: "!", mentions: &[], conversation: Conversation::Channel }).unwrap().request
}

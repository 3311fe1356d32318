//! The messages that `check --post` sends: real screens, from a short game that is stored nowhere.

use jiff::Timestamp;

use super::{Error, app};
use crate::config::Settings;
use crate::discord::Samples;
use crate::ids::{PlayerId, RequestId};
use crate::language::Language;
use crate::matches::{Place, Player};
use crate::store::Store;
use crate::ui::{Composer, Dialect};
use crate::vocabulary::{Context, Request, Verb, Via};

pub fn make() -> Result<Samples, Error> {
    let mut app = app(Store::in_memory()?, &Settings::default())?;
    let player = Player { id: PlayerId(1), name: "mastermind check".into() };
    let context = Context::new(player, Place::TERMINAL, Via::Message, RequestId(1), Timestamp::now());
    let mut screen_of = |request| {
        let answer = app.answer(&context, request).answer;
        answer.screen(&Composer::new(Language::default(), &Dialect::Slash, context.now)).unwrap_or_default()
    };
    Ok(Samples {
        text: screen_of(Verb::Board.into()),
        card: screen_of(Request::with_code(Verb::Start, "7608".into())),
        edited_card: screen_of(Request::with_code(Verb::Guess, "1670".into())),
        with_picture: screen_of(Request::with_code(Verb::Guess, "7608".into())),
    })
}

//! Handling a typed command, from its arrival to its answer.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::timeout;

use super::Bot;
use crate::discord::gate::TurnedAway;
use crate::discord::outgoing::{Item, Purpose};
use crate::engine::{Answer, Destination};
use crate::language::Language;
use crate::parser::Parsed;
use crate::ui::{Composer, Deletion, Dialect};
use crate::vocabulary::{Certainty, Context, Request, RequestRefusal};

/// A reply waits this long, plus one round trip, so that it can say whether the code in its command was deleted.
const DELETION_WAIT: Duration = Duration::from_secs(1);

impl Bot {
    /// Handles a typed command. Before this returns, the command has its place in the app's queue and in the channel's.
    pub fn take_message(self: &Arc<Self>, context: Context, parsed: Parsed, dialect: Dialect, language: Language) {
        let must_be_deleted = parsed.holds_code && !context.is_private();
        let mut deletion = must_be_deleted.then(|| self.deletions.delete(context.place, context.request));
        let pass = match self.gate.admit(&context) {
            Ok(pass) => pass,
            Err(why) => return self.skip(&context, &parsed.request, why, language),
        };
        // The app is asked first, so that it works while the rest is made ready.
        let step = self.submit(&context, parsed.request);
        let bot = Arc::clone(self);
        let reservation = self.outbox.reserve(context.place);
        self.tasks.spawn(async move {
            let (effects, reservation) = bot.settle(&context, step, Some(reservation)).await;
            if matches!(effects.answer, Answer::Refused(RequestRefusal::SecretInPublic)) {
                deletion = Some(bot.deletions.delete(context.place, context.request));
            }
            let was_daily_guess = matches!(effects.answer, Answer::Refused(RequestRefusal::DailyInPublic));
            let (destination, language) = effects.answer.route(&context, effects.style);
            let composer = Composer::for_asker(language, &dialect, effects.style.words, &context);
            let mut items = Vec::new();
            if let Destination::Channel(answer) = destination {
                let mut screen = answer.screen(&composer);
                if let Some(deletion) = deletion {
                    let told = timeout(DELETION_WAIT + bot.delivery.rest.link.round_trip(), deletion).await;
                    let deletion = told.ok().and_then(Result::ok).unwrap_or(Deletion::NotYet);
                    screen.news.push(composer.code_note(deletion, was_daily_guess));
                }
                items.push(Item::answer(&context, screen, Purpose::TypedAnswer { _pass: pass }));
            }
            items.extend(
                effects.notices.iter().map(|notice| Item::notice(notice, effects.style.channel, Purpose::Unasked)),
            );
            if let Some(reservation) = reservation {
                reservation.fill(items);
            }
        });
    }

    fn skip(&self, context: &Context, request: &Request, why: TurnedAway, language: Language) {
        let may_be_talk = matches!(*request, Request::BareGuess { certainty, .. } if certainty != Certainty::Sure);
        if !may_be_talk && let Some(reservation) = self.outbox.reserve_for_skip_notice(context.place, why) {
            let refusal = match why {
                TurnedAway::ChannelHeld => RequestRefusal::RateLimited,
                TurnedAway::ChannelFull | TurnedAway::BotFull => RequestRefusal::Flooded,
            };
            let screen = Composer::for_asker(language, &Dialect::Slash, false, context).refusal(&refusal);
            reservation.fill(vec![Item::answer(context, screen, Purpose::Unasked)]);
        }
    }
}

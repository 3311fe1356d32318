//! Work for the solver: hints, reviews, puzzles and the bot as codebreaker.

use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{App, Handled};
use crate::game::{Code, Difficulty, LENGTHS, Rules};
use crate::ids::MatchId;
use crate::matches::{Board, BoardView, Family, Match, Viewer};
use crate::solver::{Judged, Position, Puzzle, Review, crack, explain, nudge};
use crate::typed::Typed;
use crate::vocabulary::{
    Advice, Answer, Confidential, Context, Effects, Options, Reply, RequestRefusal, ReviewCard, ReviewContent,
    ReviewPage, Seen,
};

/// It holds only what its asker may see.
pub struct Search(Box<dyn FnOnce() -> Finding + Send>);

pub enum Finding {
    Advice { id: MatchId, round: usize, advice: Advice },
    Puzzle(Rules, Difficulty, Puzzle),
    Answer(Box<Answer>),
}

impl From<Answer> for Finding {
    fn from(answer: Answer) -> Self {
        Self::Answer(Box::new(answer))
    }
}

impl Search {
    fn new<F: Into<Finding>>(work: impl FnOnce() -> F + Send + 'static) -> Self {
        Self(Box::new(|| work().into()))
    }

    pub fn run(self) -> Finding {
        self.0()
    }

    pub(super) fn hint(view: BoardView) -> Self {
        Self::new(move || match Position::new(view.rules, &view.clues()).hint() {
            Some(hint) => Finding::Advice { id: view.id, round: view.rows.len(), advice: Advice::BestGuess(hint) },
            None => Answer::private(Reply::Failed).into(),
        })
    }

    pub(super) fn nudge(view: BoardView) -> Self {
        Self::new(move || match nudge(view.rules, &view.clues(), &view.told) {
            Some(deduction) => {
                Finding::Advice { id: view.id, round: view.rows.len(), advice: Advice::Nudge(deduction) }
            }
            None => Answer::private(Reply::Refused(RequestRefusal::NoNudge)).into(),
        })
    }

    pub(super) fn puzzle(rules: Rules, difficulty: Difficulty, rng: &mut StdRng) -> Self {
        let mut rng = StdRng::from_rng(rng);
        Self::new(move || Finding::Puzzle(rules, difficulty, Puzzle::draw(rules, difficulty, &mut rng)))
    }

    pub(super) fn explanation(view: BoardView, context: &Context) -> Self {
        // In a DM the button may be on the puzzle's own card, which must stay.
        let answer = if context.is_from_private_message() { Answer::in_place } else { Answer::private };
        Self::new(move || answer(Confidential::Explanation { steps: explain(view.rules, &view.given), view }))
    }
}

impl App {
    pub fn conclude(&mut self, context: &Context, finding: Finding) -> Effects {
        let result = match finding {
            Finding::Answer(answer) => Ok((*answer).into()),
            Finding::Advice { id, round, advice } => self.give_advice(context, id, round, advice),
            Finding::Puzzle(rules, difficulty, puzzle) => self.post_puzzle(context, rules, difficulty, puzzle),
        };
        self.finish(context, result)
    }

    pub(super) fn review(&mut self, context: &Context, id: Option<MatchId>) -> Handled<Search> {
        let played = match id {
            Some(id) => self.load(id)?,
            None => self.last_finished(context)?.map(Arc::new),
        };
        let played = played.ok_or(RequestRefusal::NothingToReview)?;
        // The button answers in private, so that anyone may press it without filling the channel.
        let in_private = id.is_some() || !(played.format.kind().is_channel_game() || played.format.kind().is_contest());
        // Someone who was not in a race or a duel gets its best board.
        let own = played.seat_of(context.player.id);
        let with_guesses = played.boards.iter().filter(|board| !board.moves().is_empty());
        let board = with_guesses.min_by_key(|board| (board.owner != own, played.place_of(board)));
        let (view, secret) = reviewable(context, &played, board, in_private)?;
        Ok(Search::new(move || match seen(overview(view, secret)) {
            Seen::ByAnyone(reply) if !in_private => Answer::Public(reply),
            seen => Answer::Private(seen),
        }))
    }

    /// A public review stays as it is for the others, and its pages open in private.
    pub(super) fn review_page(&mut self, context: &Context, page: ReviewPage) -> Handled<Search> {
        let played = self.load(page.id)?.ok_or(RequestRefusal::NothingToReview)?;
        let ((view, secret), context) =
            (reviewable(context, &played, played.boards.get(page.board), true)?, context.clone());
        Ok(Search::new(move || {
            let reply = match page.round.and_then(|round| Judged::of_round(view.rules, &view.clues(), round)) {
                Some(judged) => ReviewCard { view, page: ReviewContent::Round(judged) },
                None => overview(view, secret),
            };
            Answer::over_own_message(&context, seen(reply))
        }))
    }

    /// Where nobody else is watching, the asker's daily and solo games count too.
    fn last_finished(&mut self, context: &Context) -> Handled<Option<Match>> {
        let alone = context.is_alone().then_some(context.player.id);
        let daily = alone.map(|player| self.store.latest_daily(player, context.now)).transpose()?.flatten();
        let candidates =
            self.store.latest_finished(context.place.channel, alone, context.now)?.into_iter().chain(daily);
        Ok(candidates
            .filter(|played| !played.is_running())
            .max_by_key(|played| (played.end.map(|end| end.at).filter(|&at| at <= context.now), played.id)))
    }

    /// Unless a length is given, it is that of the code.
    pub(super) fn solve(&self, context: &Context, options: Options, code: &Typed) -> Handled<Search> {
        let length = options.length.or(code.symbol_count().filter(|count| LENGTHS.contains(count)));
        let rules = self.rules(context, Options { length, ..options })?;
        let secret = code.secret(rules).map_err(|error| RequestRefusal::BadSecret(rules, error, None))?;
        let score = move |guess| rules.score(secret.expose(), guess);
        Ok(Search::new(move || Answer::Public(Reply::Solved(rules, crack(rules, score)))))
    }
}

/// The board and its secret, if the match is over and whoever will see the review may know them.
fn reviewable(
    context: &Context,
    played: &Match,
    board: Option<&Board>,
    in_private: bool,
) -> Result<(BoardView, Code), RequestRefusal> {
    let is_here = played.place.is_none_or(|place| place.channel == context.place.channel);
    let viewer = if in_private && context.is_private() { Viewer::Player(context.player.id) } else { Viewer::Channel };
    let view = board.filter(|_| is_here && !played.is_running()).map(|board| played.board_view(board, viewer));
    let secret = view.as_ref().and_then(|view| view.secret);
    view.zip(secret).ok_or(RequestRefusal::NothingToReview)
}

fn overview(view: BoardView, secret: Code) -> ReviewCard {
    let review = Review::of(view.rules, &view.clues(), |guess| view.rules.score(secret, guess));
    ReviewCard { view, page: ReviewContent::Overview(review) }
}

fn seen(card: ReviewCard) -> Seen {
    match card.view.format.family() {
        Family::ChannelGame | Family::Contest => Reply::Review(card).into(),
        Family::Private | Family::Puzzle => Confidential::Review(card).into(),
    }
}

//! The review of a game: its overview, and a page for each round.

use super::composer::lines;
use super::names::telling_width_of;
use super::pegs::feedback_alone;
use super::{Accent, Block, Composer, Control, Row, Screen, Text};
use crate::engine::{ReviewCard, ReviewContent};
use crate::game::{Rules, SymbolNotes};
use crate::ids::MatchId;
use crate::matches::{BoardView, Family};
use crate::picture::{Heading, Panel, Picture};
use crate::solver::{Advantage, Judged, Lesson, Narrowing, Review, TurningPoint, Verdict};
use crate::vocabulary::{Button, ReviewPage};

const NAME_WIDTH: usize = 10;

const ROUNDS_IN_A_ROW: usize = 4;

impl Composer<'_> {
    pub fn review(&self, card: &ReviewCard) -> Screen {
        match &card.page {
            ReviewContent::Overview(review) => self.review_overview(review, &card.view),
            ReviewContent::Round(judged) => self.review_round(judged, &card.view),
        }
    }

    pub fn pick_round_to_review(&self, pages: &[(usize, ReviewPage)]) -> Screen {
        let button = |&(round, page): &(usize, ReviewPage)| {
            Control::new(say!(self, "button-round", round = round), Button::ReviewPage(page))
        };
        let rows = pages.chunks(ROUNDS_IN_A_ROW).map(|row| Block::Buttons(row.iter().map(button).collect()));
        Screen { state: rows.collect(), ..self.addressed(say!(self, "party-pick-review")) }
    }

    pub fn review_offer(&self, id: MatchId) -> Screen {
        let review = Control::main(say!(self, "button-review"), Button::Review(id));
        self.addressed(say!(self, "review-offer")).with_buttons(vec![review])
    }

    pub fn review_overview(&self, review: &Review, view: &BoardView) -> Screen {
        let mut news = lines(review.turning_point.map(|point| self.turning_point(point)));
        if review.shown.len() < review.steps.len() {
            let (shown, guesses) = (review.shown.len(), review.steps.len());
            news.push(Block::Note(say!(self, "review-shortened", shown = shown, guesses = guesses)));
        }
        let row = |judged: &Judged| {
            // A terminal game has no buttons to reach the lessons by.
            let ignored = judged.lesson.as_ref().and_then(|lesson| self.ignored(view, lesson));
            let lessons = ignored.into_iter().chain(self.alternatives(view.rules, judged)).filter(|_| self.is_bare());
            Row::Sentence(Text::join(self.summary(view, judged).into_iter().chain(lessons), "\n"))
        };
        let (skill, luck) = (usize::from(review.skill), usize::from(review.luck));
        let mut state = vec![Block::Board(review.shown.iter().map(row).collect())];
        state.extend(lines([
            say!(self, "review-scores", skill = skill, luck = luck),
            say!(self, "review-bot", guesses = review.bot_game.len()),
        ]));
        state.extend((!self.words).then(|| Block::Note(say!(self, "review-legend"))));
        let panel = |steps, name: Text| {
            let heading = Heading { with_name: name.plain(), without_name: say!(self, "picture-this-game").plain() };
            Panel { heading: Some(heading), ..Panel::with_bars(steps) }
        };
        let panels = vec![
            panel(&review.steps, self.people(&view.guessers())),
            panel(&review.bot_game, say!(self, "picture-bot")),
        ];
        state.push(Block::Picture {
            picture: Picture::new(view.rules, panels),
            description: say!(self, "picture-review").plain(),
            caption: Some(say!(self, "review-picture-caption")),
            instead: Vec::new(),
        });
        let mut controls = vec![Control::main(say!(self, "button-step-through"), page(view, Some(0)))];
        let turning_round = review.turning_point.map(TurningPoint::round).filter(|&round| round > 0);
        controls.extend(turning_round.map(|round| self.round_button(view, round)));
        self.review_card(view, news, state).with_buttons(controls)
    }

    pub fn review_round(&self, judged: &Judged, view: &BoardView) -> Screen {
        let round = judged.round;
        let mut state = vec![Block::Board(self.rows(view).into_iter().take(round + 1).collect())];
        let lesson = judged.lesson.as_ref().filter(|lesson| lesson.has_anything());
        state.extend(lesson.map(|lesson| self.known_before(view, round, lesson)).unwrap_or_default());
        let use_made = lesson.map(|lesson| match (self.ignored(view, lesson), judged.verdict) {
            (None, _) => say!(self, "review-respected"),
            (Some(_), Verdict::GoodProbe) => say!(self, "review-probed"),
            (Some(ignored), _) => ignored,
        });
        let texts = self.summary(view, judged).into_iter().chain(use_made);
        state.extend(lines(texts.chain(self.alternatives(view.rules, judged))));
        let why = Button::ExplainRound(0, ReviewPage { id: view.id, board: view.number, round: Some(round) });
        let why = lesson
            .filter(|lesson| lesson.known.symbols != SymbolNotes::NONE)
            .map(|_| Control::new(say!(self, "button-why"), why));
        let next = Some(round + 1).filter(|&next| next < view.rows.len());
        let mut controls = Vec::from_iter(round.checked_sub(1).map(|earlier| self.round_button(view, earlier)));
        controls.push(Control::new(say!(self, "button-overview"), page(view, None)));
        controls
            .extend(next.map(|next| Control::main(say!(self, "button-round", round = next), page(view, Some(next)))));
        self.review_card(view, Vec::new(), state).with_buttons(Vec::from_iter(why)).with_buttons(controls)
    }

    fn known_before(&self, view: &BoardView, round: usize, lesson: &Lesson) -> Vec<Block> {
        let (clues, known) = (view.clues(), self.known(view.rules, lesson.known));
        if known.is_empty() {
            return known;
        }
        let reasons = self.reasons(view.rules, &clues);
        let steps = lesson.new_steps.iter().map(|step| Block::Note(Text::join(reasons.step(step), " ")));
        [Block::Line(say!(self, "review-known", round = round))].into_iter().chain(known).chain(steps).collect()
    }

    fn ignored(&self, view: &BoardView, lesson: &Lesson) -> Option<Text> {
        let step = self.reasons(view.rules, &view.clues()).step(lesson.ignored.as_ref()?);
        Some(say!(self, "review-ignored", step = Text::join(step, " ")))
    }

    fn review_card(&self, view: &BoardView, mut news: Vec<Block>, state: Vec<Block>) -> Screen {
        let owner = view.owner.as_ref().filter(|_| view.family == Family::Contest).map(|owner| self.person(owner));
        news.insert(0, Block::Banner(Text::dotted([say!(self, "review-banner")].into_iter().chain(owner))));
        Screen::card(Accent::Quiet, news, state)
    }

    fn round_button(&self, view: &BoardView, round: usize) -> Control {
        Control::new(say!(self, "button-round", round = round), page(view, Some(round)))
    }

    fn turning_point(&self, point: TurningPoint) -> Text {
        match point {
            TurningPoint::Slip { round } => say!(self, "turning-slip", round = round),
            TurningPoint::Hit { round, before } => say!(self, "turning-hit", round = round, before = before),
            TurningPoint::Cut { round, before, after } => {
                say!(self, "turning-cut", round = round, before = before, after = after)
            }
        }
    }

    /// The guess with its feedback and its player, and then how it went.
    fn summary(&self, view: &BoardView, judged: &Judged) -> [Text; 2] {
        let (rules, Narrowing { clue, before, after }) = (view.rules, judged.step);
        let feedback = if self.words { self.feedback_sentence(rules, clue) } else { feedback_alone(clue.feedback) };
        let row = view.rows.get(judged.round).filter(|_| self.names_players(view));
        let name_width = telling_width_of(view.rows.iter().map(|row| &row.player), NAME_WIDTH);
        let player = row.map(|row| self.person_within(&row.player, name_width));
        let guess = Text::join([self.short_code(rules, clue.guess), feedback], if self.words { ". " } else { " " });
        let narrowed = match (self.words, clue.wins()) {
            (false, false) => say!(self, "review-narrowed", before = before, after = after),
            (false, true) => say!(self, "review-cracked", before = before),
            (true, false) => say!(self, "review-narrowed-in-words", before = before, after = after),
            (true, true) => say!(self, "review-cracked-in-words"),
        };
        let verdict = match judged.verdict {
            Verdict::Deduced => say!(self, "verdict-deduced"),
            Verdict::Excellent => say!(self, "verdict-excellent"),
            Verdict::Good => say!(self, "verdict-good"),
            Verdict::GoodProbe => say!(self, "verdict-good-probe"),
            Verdict::Fair => say!(self, "verdict-fair"),
            Verdict::Weak => say!(self, "verdict-weak"),
            Verdict::Wasted => say!(self, "verdict-wasted"),
        };
        let title = [say!(self, "game-round", round = judged.round), guess].into_iter().chain(player);
        [Text::dotted(title), Text::dotted([narrowed, verdict])]
    }

    fn alternatives(&self, rules: Rules, judged: &Judged) -> Vec<Text> {
        let possible = (!judged.possible.is_empty()).then(|| {
            let codes = judged.possible.iter().map(|&code| self.short_code(rules, code));
            let codes = Text::join(codes, if self.words { "; " } else { " " });
            say!(self, "review-possible", count = judged.possible.len(), codes = codes)
        });
        let better = judged.better.map(|(guess, advantage)| {
            let reason = self.advantage(advantage, judged.step.before);
            say!(self, "review-better", guess = self.short_code(rules, guess), reason = reason)
        });
        possible.into_iter().chain(better).collect()
    }

    fn advantage(&self, advantage: Advantage, codes: usize) -> Text {
        match advantage {
            Advantage::TellsAllApart { own } => say!(self, "better-apart", codes = codes, own = own),
            Advantage::LeavesFewerAtWorst { better, own } => say!(self, "better-worst", better = better, own = own),
            Advantage::LeavesFewerOnAverage { better, own } => {
                say!(self, "better-average", better = self.decimal(better), own = self.decimal(own))
            }
            Advantage::HasMoreAnswers { better, own } => say!(self, "better-answers", better = better, own = own),
            Advantage::CouldWin => say!(self, "better-could-win"),
        }
    }
}

fn page(view: &BoardView, round: Option<usize>) -> Button {
    Button::ReviewPage(ReviewPage { id: view.id, board: view.number, round })
}

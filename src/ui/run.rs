//! A run of puzzles: its offer, its score and its end.

use super::{Accent, Block, Composer, Control, Emphasis, Screen, Text};
use crate::game::Stage;
use crate::matches::run::{MISSES, RunScore};
use crate::matches::{BoardView, Player};
use crate::vocabulary::Button;

impl Composer<'_> {
    pub fn run_offer(&self) -> Screen {
        let play = Control::main(say!(self, "button-play"), Button::Run);
        self.addressed(say!(self, "run-offer", misses = MISSES)).with_buttons(vec![play])
    }

    pub fn run_title(&self, score: RunScore) -> Text {
        let tally = say!(self, "run-score", solved = score.solved, missed = score.missed, misses = MISSES);
        Text::dotted([say!(self, "menu-run").bold(), tally])
    }

    /// What a player is asked, above the clues.
    pub fn run_question(&self, score: RunScore) -> Text {
        say!(self, "run-question", difficulty = Stage::after(score.solved).difficulty.name())
    }

    /// Where a puzzle of a run is over: the run's end if it has come, and the way on.
    pub fn run_goes_on(&self, view: &BoardView, score: RunScore, emphasis: Emphasis) -> Vec<Block> {
        let go_on = |label| Control { emphasis, ..Control::new(label, Button::Run) };
        if !score.is_over() {
            return vec![Block::Buttons(vec![go_on(say!(self, "button-run-next"))])];
        }
        let mut controls = vec![go_on(say!(self, "button-run-again"))];
        let is_worth_sharing = score.solved > 0 && !self.is_in_dm();
        controls.extend(is_worth_sharing.then(|| Control::new(say!(self, "button-share"), Button::ShareRun(view.id))));
        vec![Block::Line(say!(self, "run-over", solved = score.solved)), Block::Buttons(controls)]
    }

    pub fn shared_run(&self, player: &Player, solved: usize, best: usize) -> Screen {
        let news = vec![
            Block::Line(say!(self, "run-shared", name = self.player(player), solved = solved)),
            Block::Note(if solved >= best {
                say!(self, "run-is-best")
            } else {
                say!(self, "stats-run", solved = best)
            }),
        ];
        let own = Control::main(say!(self, "button-run-try"), Button::Run);
        Screen::card(Accent::Won, news, Vec::new()).with_buttons(vec![own])
    }
}

//! What the coach says during a live game: whose turn, the steps of Swap2, hints and the result.

use std::cell::RefCell;
use std::rc::Rc;

use super::commands::{ADD_TWO, TAKE_BLACK, TAKE_WHITE};
use super::skin::{Look, Mark};
use super::{GomokuPage, names};
use crate::model::gomoku::coach::{self, Hint};
use crate::model::gomoku::engine::{Computer, Decision, Level, Situation};
use crate::model::gomoku::rules::{Foul, Stone};
use crate::model::gomoku::{Contest, Game, Move, Outcome, Phase, Seat};
use crate::model::grid::{Grid, Pos};
use crate::model::job::Job;
use crate::view::coach_line::Message;
use crate::view::commands::{PLAY_AGAIN, PLAY_HINT, REVIEW};

/// The coach's thought about the position as it stands.
#[derive(Default)]
enum Thought {
    #[default]
    None,
    Searching,
    Hint(Hint),
    /// The hint at Swap2's choice of colour.
    Choice(Decision),
    Foul(Pos, Foul),
}

#[derive(Default)]
pub struct Coach {
    thought: RefCell<Thought>,
    thinker: Job,
}

impl Coach {
    pub fn forget(&self) {
        self.thinker.cancel();
        self.thought.take();
    }

    pub fn explain(&self, pos: Pos, foul: Foul) {
        self.thinker.cancel();
        self.thought.replace(Thought::Foul(pos, foul));
    }

    pub fn has_thought(&self) -> bool {
        !matches!(*self.thought.borrow(), Thought::None)
    }

    pub fn advice(&self) -> Option<Move> {
        match &*self.thought.borrow() {
            Thought::Hint(hint) => Some(Move::Place(hint.pos)),
            Thought::Choice(Decision::TakeBlack) => Some(Move::Take(Stone::Black)),
            Thought::Choice(Decision::TakeWhite(_)) => Some(Move::Take(Stone::White)),
            Thought::Choice(Decision::AddTwo(_)) => Some(Move::AddTwo),
            _ => None,
        }
    }

    /// Rings the advised point, and lays out a winning line in faint numbered stones.
    pub fn annotate(&self, game: &Game, looks: &mut Grid<Look>) {
        let Thought::Hint(hint) = &*self.thought.borrow() else { return };
        for (ahead, &pos) in hint.line.iter().enumerate().filter(|_| hint.line.len() > 1) {
            let stone = Some(Stone::to_move(game.stones().len() + ahead));
            looks[pos] =
                Look { stone, faint: true, number: Some(ahead as u16 + 1), mark: Mark::None };
        }
        looks[hint.pos].mark = Mark::Advised;
    }

    pub fn message(&self, contest: &Contest) -> Message {
        let board = contest.game.board();
        match &*self.thought.borrow() {
            Thought::None => guidance(contest),
            Thought::Searching => Message::new(tr!("Looking for a move…"), String::new()).quietly(),
            Thought::Hint(hint) => Message::new(hint.headline(board), hint.explanation())
                .suggest(PLAY_HINT.labelled(|| tr!("Play It"))),
            Thought::Choice(Decision::TakeBlack) => {
                Message::new(tr!("Take black"), tr!("Black stands better.")).suggest(TAKE_BLACK)
            }
            Thought::Choice(Decision::TakeWhite(_)) => {
                Message::new(tr!("Take white"), tr!("White stands at least as well."))
                    .suggest(TAKE_WHITE)
            }
            Thought::Choice(Decision::AddTwo(_)) => {
                Message::new(tr!("Let your opponent pick"), tr!("The game is even."))
                    .suggest(ADD_TWO)
            }
            Thought::Foul(pos, foul) => Message::new(
                tr!("{point} is forbidden", point = board.name(*pos)),
                foul.explanation(),
            ),
        }
    }
}

impl GomokuPage {
    pub(super) fn ask_for_hint(self: &Rc<Self>) {
        let (game, page) = (self.session.contest().game.clone(), Rc::downgrade(self));
        self.session.assist();
        self.coach.thought.replace(Thought::Searching);
        self.coach.thinker.start(
            move |cancel| match (game.phase(), Situation::from(&game)) {
                (Phase::Choosing(_), situation) => {
                    Computer::new(Level::Master, 0).decide(&situation, cancel).map(Thought::Choice)
                }
                (_, situation) => coach::hint(&situation, cancel).map(Thought::Hint),
            },
            move |thought| {
                let Some(page) = page.upgrade() else { return };
                if let Some(Thought::Hint(hint)) = &thought {
                    page.board.surface().set_cursor(hint.pos);
                }
                page.coach.thought.replace(thought.unwrap_or_default());
                page.refresh();
            },
        );
        self.refresh();
    }
}

fn guidance(contest: &Contest) -> Message {
    let game = &contest.game;
    match game.phase() {
        Phase::Over(outcome) => result(contest, outcome).offer(REVIEW).suggest(PLAY_AGAIN),
        phase if contest.thinker().is_some() => {
            let detail = match phase {
                Phase::Laying { .. } => {
                    tr!("In Swap2 it places three stones, and you pick a colour.")
                }
                Phase::Choosing(_) => tr!("It is weighing which colour to take."),
                _ => String::new(),
            };
            Message::new(tr!("The computer is thinking…"), detail).quietly()
        }
        Phase::Laying { seat, until } => Message::new(
            match (seat, game.stones().len()) {
                (Seat::First, 0) => tr!("Place three stones"),
                (_, laid) => trn!("Add {n} stone", "Add {n} stones", until - laid),
            },
            match seat {
                Seat::First => tr!(
                    "Black, white, then black. Your opponent picks a colour next, so keep it even."
                ),
                Seat::Second => {
                    tr!("White, then black. Your opponent picks a colour next, so keep it even.")
                }
            },
        ),
        Phase::Choosing(Seat::Second) => Message::new(
            tr!("Pick a colour"),
            tr!("White moves next. Or add two stones and let your opponent pick."),
        )
        .offer(TAKE_BLACK)
        .offer(TAKE_WHITE)
        .offer(ADD_TWO),
        Phase::Choosing(Seat::First) => Message::new(
            tr!("Pick a colour"),
            tr!("Your opponent added two stones. White moves next."),
        )
        .offer(TAKE_BLACK)
        .offer(TAKE_WHITE),
        Phase::Playing => turn(contest),
    }
}

fn turn(contest: &Contest) -> Message {
    let game = &contest.game;
    let aim = || names::aim(game.board().rule());
    let just_settled = game.moves().iter().rev().take(2).any(|mv| matches!(mv, Move::Take(_)));
    let Some(own) = contest.own_colour() else {
        let headline = match game.seat(Stone::Black).filter(|_| just_settled) {
            Some(Seat::First) => tr!("Player 1 has black, and player 2 white"),
            Some(Seat::Second) => tr!("Player 2 has black, and player 1 white"),
            None => tr!("Take turns to place a stone"),
        };
        return Message::new(headline, aim());
    };
    let headline = match own {
        Stone::Black if just_settled => tr!("You have black, and it is your turn"),
        Stone::White if just_settled => tr!("You have white, and it is your turn"),
        _ => tr!("Your turn"),
    };
    let detail = match game.moves().last() {
        Some(&Move::Place(pos)) => {
            tr!("The computer played {point}.", point = game.board().name(pos))
        }
        _ => aim(),
    };
    Message::new(headline, detail)
}

fn result(contest: &Contest, outcome: Outcome) -> Message {
    let detail = match (outcome.winner(), contest.own_colour()) {
        (None, _) => tr!("No point is left to play."),
        (_, None) => String::new(),
        (won, own) if won != own => tr!("The computer won. Review shows where the game turned."),
        _ if contest.assisted => tr!("You beat the computer, with help."),
        _ => tr!("You beat the computer."),
    };
    Message::new(outcome.sentence(contest.game.stones().len()), detail)
}

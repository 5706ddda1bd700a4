//! The points that renju forbids to black, by the definitions of the Renju International Federation.
//!
//! A move that makes exactly five is always legal. Otherwise it may not make six or more, two fours
//! or two real threes. A three is real only if a legal move, other than a five, turns it into an
//! open four, so the test calls itself with more and more stones imagined on the board.

use super::{Board, DIRECTIONS, FIVE, Stone};
use crate::model::grid::Pos;

/// Why renju forbids a point to black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum Foul {
    #[error("{}", tr!("renju forbids black a double three"))]
    DoubleThree,
    #[error("{}", tr!("renju forbids black a double four"))]
    DoubleFour,
    #[error("{}", tr!("renju forbids black six or more in a row"))]
    Overline,
}

impl Foul {
    pub fn name(self) -> String {
        match self {
            Self::DoubleThree => tr!("Double three"),
            Self::DoubleFour => tr!("Double four"),
            Self::Overline => tr!("Overline"),
        }
    }

    /// A sentence for the player who tried the point.
    pub fn explanation(self) -> String {
        match self {
            Self::DoubleThree => tr!("In renju, black may not make two open threes at once."),
            Self::DoubleFour => tr!("In renju, black may not make two fours at once."),
            Self::Overline => tr!("In renju, black may not make six or more in a row."),
        }
    }
}

pub(super) fn foul(board: &Board, pos: Pos) -> Option<Foul> {
    match (Trial { board, pos, earlier: None }).verdict() {
        Verdict::Foul(foul) => Some(foul),
        Verdict::Five | Verdict::Quiet => None,
    }
}

#[derive(PartialEq)]
enum Verdict {
    Five,
    Foul(Foul),
    Quiet,
}

/// A black stone imagined on `pos`, after those imagined earlier.
struct Trial<'a> {
    board: &'a Board,
    pos: Pos,
    earlier: Option<&'a Trial<'a>>,
}

impl Trial<'_> {
    fn verdict(&self) -> Verdict {
        let lines = DIRECTIONS.map(|direction| self.line(direction));
        if lines.iter().any(|line| line.run() == FIVE) {
            Verdict::Five
        } else if lines.iter().any(|line| line.run() > FIVE) {
            Verdict::Foul(Foul::Overline)
        } else if lines.iter().map(|line| line.fours()).sum::<usize>() > 1 {
            Verdict::Foul(Foul::DoubleFour)
        } else if self.has_two_real_threes(lines) {
            Verdict::Foul(Foul::DoubleThree)
        } else {
            Verdict::Quiet
        }
    }

    fn has_two_real_threes(&self, lines: [Line; 4]) -> bool {
        if lines.iter().filter(|line| line.open_four_points().next().is_some()).count() < 2 {
            return false;
        }
        let real = DIRECTIONS.into_iter().zip(lines).filter(|&(direction, line)| {
            line.open_four_points()
                .filter_map(|bit| self.board.step(self.pos, direction, bit - Line::CENTRE))
                .map(|pos| Trial { board: self.board, pos, earlier: Some(self) })
                .any(|extension| extension.verdict() == Verdict::Quiet)
        });
        real.take(2).count() == 2
    }

    fn imagines(&self, pos: Pos) -> bool {
        self.pos == pos || self.earlier.is_some_and(|earlier| earlier.imagines(pos))
    }

    fn line(&self, direction: (i32, i32)) -> Line {
        let mut line = Line { black: 0, empty: 0 };
        for bit in Line::CENTRE - Line::REACH..=Line::CENTRE + Line::REACH {
            let Some(pos) = self.board.step(self.pos, direction, bit - Line::CENTRE) else {
                continue;
            };
            match self.board[pos] {
                None if !self.imagines(pos) => line.empty |= 1 << bit,
                None | Some(Stone::Black) => line.black |= 1 << bit,
                Some(Stone::White) => {}
            }
        }
        line
    }
}

/// The points on either side of a black stone in one direction, a bit each.
#[derive(Clone, Copy)]
struct Line {
    black: u16,
    empty: u16,
}

impl Line {
    const CENTRE: i32 = 8;
    /// Far enough to tell a five through the centre from a six.
    const REACH: i32 = FIVE as i32;

    /// The points just past each end of the unbroken run through the centre.
    fn ends(self) -> [i32; 2] {
        let below = (self.black << (16 - Self::CENTRE)).leading_ones() as i32;
        let above = (self.black >> Self::CENTRE).trailing_ones() as i32;
        [Self::CENTRE - below - 1, Self::CENTRE + above]
    }

    fn run(self) -> usize {
        let [low, high] = self.ends();
        (high - low - 1) as usize
    }

    /// Each way to lengthen the run: the point, and the line with a stone there.
    fn extensions(self) -> impl Iterator<Item = (i32, Self)> {
        self.ends().into_iter().filter(move |bit| self.empty & 1 << bit != 0).map(move |bit| {
            (bit, Self { black: self.black | 1 << bit, empty: self.empty & !(1 << bit) })
        })
    }

    fn five_points(self) -> usize {
        self.extensions().filter(|(_, line)| line.run() == FIVE).count()
    }

    fn is_open_four(self) -> bool {
        self.run() == FIVE - 1 && self.five_points() == 2
    }

    /// An open four counts once, but `X.XXX.X` is two.
    fn fours(self) -> usize {
        if self.is_open_four() { 1 } else { self.five_points() }
    }

    fn open_four_points(self) -> impl Iterator<Item = i32> {
        self.extensions().filter(|(_, line)| line.is_open_four()).map(|(bit, _)| bit)
    }
}

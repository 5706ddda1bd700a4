//! A square board of stones under one rule.

use std::ops::{Index, RangeInclusive};

use super::{DIRECTIONS, FIVE, Foul, Rule, Stone, renju};
use crate::model::grid::{Grid, Pos, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!(
    "a Gomoku board has {min} to {max} lines each way",
    min = Board::SIZES.start(),
    max = Board::SIZES.end(),
))]
pub struct SizeError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PointError {
    #[error("{}", tr!("“{text}” is not a point such as h8", text = .0))]
    Malformed(String),
    #[error("{}", tr!("{point} is off the {size}×{size} board", point = .point, size = .size))]
    OffBoard { point: String, size: u8 },
}

/// Why a stone may not go on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("{}", tr!("the point is off the board"))]
    OffBoard,
    #[error("{}", tr!("the point is already taken"))]
    Taken,
    #[error(transparent)]
    Forbidden(#[from] Foul),
}

/// A point's name, such as `h8`: columns are lettered from the left, rows numbered from the bottom.
pub fn point_name(pos: Pos, size: u8) -> String {
    format!("{}{}", char::from(b'a' + pos.x), size - pos.y)
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    points: Grid<Option<Stone>>,
    rule: Rule,
}

impl Board {
    pub const SIZES: RangeInclusive<u8> = 5..=22;
    pub const DEFAULT_SIZE: u8 = 15;

    pub fn new(size: u8, rule: Rule) -> Result<Self, SizeError> {
        if !Self::SIZES.contains(&size) {
            return Err(SizeError);
        }
        Ok(Self { points: Grid::filled(Size::new(size, size), None), rule })
    }

    /// This board with `moves` added in turn, black first, whether or not they are legal.
    pub fn with_moves(mut self, moves: &[Pos]) -> Self {
        for (played, &pos) in moves.iter().enumerate() {
            self.place(pos, Stone::to_move(played));
        }
        self
    }

    /// The number of lines each way.
    pub fn size(&self) -> u8 {
        self.points.size().width
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn points(&self) -> &Grid<Option<Stone>> {
        &self.points
    }

    pub fn centre(&self) -> Pos {
        Pos::new(self.size() / 2, self.size() / 2)
    }

    /// Puts a stone down without asking the rules: see [`Self::check`].
    pub fn place(&mut self, pos: Pos, stone: Stone) {
        self.points[pos] = Some(stone);
    }

    pub fn remove(&mut self, pos: Pos) {
        self.points[pos] = None;
    }

    pub fn is_full(&self) -> bool {
        self.points.cells().iter().all(Option::is_some)
    }

    /// Whether `stone` may go on `pos`.
    pub fn check(&self, pos: Pos, stone: Stone) -> Result<(), Illegal> {
        if !self.points.size().contains(pos) {
            Err(Illegal::OffBoard)
        } else if self[pos].is_some() {
            Err(Illegal::Taken)
        } else if let (Stone::Black, Some(foul)) = (stone, self.forbidden(pos)) {
            Err(foul.into())
        } else {
            Ok(())
        }
    }

    /// The points where `stone` may go, in reading order.
    pub fn legal_points(&self, stone: Stone) -> impl Iterator<Item = Pos> {
        self.points.size().positions().filter(move |&pos| self.check(pos, stone).is_ok())
    }

    /// Why black may not play on `pos`. Only empty points in renju have a reason.
    pub fn forbidden(&self, pos: Pos) -> Option<Foul> {
        (self.rule == Rule::Renju && self[pos].is_none()).then(|| renju::foul(self, pos))?
    }

    /// Every point forbidden to black, in reading order.
    pub fn forbidden_points(&self) -> impl Iterator<Item = (Pos, Foul)> {
        self.points.size().positions().filter_map(|pos| Some((pos, self.forbidden(pos)?)))
    }

    /// The winning row through the stone on `pos`, from one end to the other.
    pub fn winning_line(&self, pos: Pos) -> Option<Vec<Pos>> {
        let stone = self[pos]?;
        DIRECTIONS.into_iter().find_map(|direction| {
            let own = |steps| self.step(pos, direction, steps).filter(|&p| self[p] == Some(stone));
            let behind = (1..).map_while(|steps| own(-steps)).count() as i32;
            let line = (-behind..).map_while(own);
            let length = line.clone().count();
            let wins = length == FIVE || length > FIVE && self.rule.overline_wins(stone);
            wins.then(|| line.collect())
        })
    }

    /// The point `steps` along `direction` from `pos`, if that is on the board.
    pub fn step(&self, pos: Pos, (dx, dy): (i32, i32), steps: i32) -> Option<Pos> {
        self.points.size().at(i32::from(pos.x) + dx * steps, i32::from(pos.y) + dy * steps)
    }

    /// See [`point_name`].
    pub fn name(&self, pos: Pos) -> String {
        point_name(pos, self.size())
    }

    /// The point with a name such as `h8` or `H8`.
    pub fn point(&self, name: &str) -> Result<Pos, PointError> {
        let (letter, digits) = match name.as_bytes() {
            [letter, digits @ ..]
                if letter.is_ascii_alphabetic()
                    && !digits.is_empty()
                    && digits.iter().all(u8::is_ascii_digit) =>
            {
                (letter.to_ascii_lowercase(), &name[1..])
            }
            _ => return Err(PointError::Malformed(name.to_owned())),
        };
        let size = self.size();
        let y = digits.parse().ok().map(|row: i32| i32::from(size) - row);
        y.and_then(|y| self.points.size().at(i32::from(letter - b'a'), y))
            .ok_or_else(|| PointError::OffBoard { point: name.to_ascii_lowercase(), size })
    }
}

impl Index<Pos> for Board {
    type Output = Option<Stone>;

    fn index(&self, pos: Pos) -> &Option<Stone> {
        &self.points[pos]
    }
}

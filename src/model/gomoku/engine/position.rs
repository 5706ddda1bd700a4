//! The board that the search plays on.
//!
//! Each empty point knows the shapes that either colour would make there, and the points are
//! sorted into sets by threat. A move rereads only the empty points within reach on its four lines
//! and records those that changed, which is all that undoing it has to touch. Taken points have no
//! shapes.

use rand::{RngExt, SeedableRng};

use super::Situation;
use super::cells::{Cell, CellMap, CellSet};
use super::lines::{Lines, MAX_REACH, Window};
use super::shape::{ShapeTable, Shapes, Threat};
use crate::model::Random;
use crate::model::gomoku::rules::{Board, Rule, Stone};
use crate::model::grid::Pos;

/// Moves are looked for this close to a stone, and one step further along its lines.
const NEAR: u8 = 2;
const MOST_CHANGES: usize = 1 + 8 * MAX_REACH as usize;

/// A move on the board.
#[derive(Clone, Copy)]
pub struct Played {
    pub cell: Cell,
    pub stone: Stone,
    /// The lines through the cell, before the stone was put there.
    pub windows: [Window; 4],
}

#[derive(Clone, Copy)]
struct Frame {
    played: Played,
    /// The cells near any stone up to this one.
    near: CellSet,
    changes: [(Cell, Shapes); MOST_CHANGES],
    changed: usize,
}

#[derive(Clone, Default)]
struct Threats {
    shapes: CellMap<Shapes>,
    sets: [[CellSet; Threat::COUNT]; 2],
    counts: [[u16; Threat::COUNT]; 2],
}

impl Threats {
    /// Swaps each cell's shapes with those listed, so a second call undoes the first.
    #[inline]
    fn exchange(&mut self, changes: &mut [(Cell, Shapes)]) {
        for (cell, shapes) in changes {
            let (old, new) = (self.shapes[*cell], *shapes);
            (self.shapes[*cell], *shapes) = (new, old);
            for stone in [Stone::Black, Stone::White] {
                let (old, new) = (old.threat(stone) as usize, new.threat(stone) as usize);
                let (sets, counts) =
                    (&mut self.sets[stone as usize], &mut self.counts[stone as usize]);
                if old != new {
                    sets[old].toggle(*cell);
                    sets[new].toggle(*cell);
                    counts[old] = counts[old].wrapping_sub(1);
                    counts[new] = counts[new].wrapping_add(1);
                }
            }
        }
    }
}

#[derive(Clone)]
pub struct Position {
    /// Judges renju's fouls, and is kept up to date under that rule only.
    referee: Board,
    table: &'static ShapeTable,
    neighbourhoods: CellMap<CellSet>,
    stone_keys: CellMap<[u64; 2]>,
    lines: Lines,
    threats: Threats,
    empty: CellSet,
    frames: Vec<Frame>,
    stones: usize,
    to_move: Stone,
    key: u64,
}

impl Position {
    pub fn new(situation: &Situation) -> Self {
        let board = situation.board();
        let size = board.points().size();
        let lines = Lines::new(board.size());
        let mut random = Random::seed_from_u64(u64::from(board.size()) << 8 | board.rule() as u64);
        let (mut neighbourhoods, mut stone_keys) = (CellMap::default(), CellMap::default());
        for pos in size.positions() {
            neighbourhoods[lines.cell(pos)] = near(board, pos).map(|p| lines.cell(p)).collect();
            stone_keys[lines.cell(pos)] = random.random();
        }
        let unused = Frame {
            played: Played {
                cell: Cell::NOWHERE,
                stone: Stone::Black,
                windows: Default::default(),
            },
            near: CellSet::default(),
            changes: [Default::default(); MOST_CHANGES],
            changed: 0,
        };
        let mut position = Self {
            referee: board.clone(),
            table: ShapeTable::of(board.rule()),
            neighbourhoods,
            stone_keys,
            empty: size.positions().map(|pos| lines.cell(pos)).collect(),
            lines,
            threats: Threats::default(),
            frames: vec![unused; size.area()],
            stones: 0,
            to_move: Stone::Black,
            key: random.random(),
        };
        for &pos in situation.moves() {
            position.to_move = board[pos].expect("every move left a stone");
            position.play(position.lines.cell(pos));
        }
        position.to_move = situation.to_move();
        position
    }

    #[inline]
    pub fn play(&mut self, cell: Cell) {
        let stone = self.to_move;
        let windows = self.lines.windows(cell);
        let near = self.near() | self.neighbourhoods[cell];
        let frame = &mut self.frames[self.stones];
        frame.played = Played { cell, stone, windows };
        frame.near = near;
        frame.changes[0] = (cell, Shapes::default());
        let mut changed = 1;
        for (direction, stride) in self.lines.strides().into_iter().enumerate() {
            let window = windows[direction].with(0, stone);
            for steps in window.empty_points(self.table.reach) {
                let other = cell.offset(steps * stride);
                let old = self.threats.shapes[other];
                let new = self.table.update(old, direction, window, steps);
                // Writing always and counting sometimes avoids a branch that cannot be predicted.
                frame.changes[changed] = (other, new);
                changed += usize::from(new != old);
            }
        }
        frame.changed = changed;
        self.threats.exchange(&mut frame.changes[..changed]);
        self.toggle(cell, stone);
        if self.rule() == Rule::Renju {
            self.referee.place(self.lines.pos(cell), stone);
        }
        self.stones += 1;
        self.to_move = !stone;
    }

    #[inline]
    pub fn undo(&mut self) {
        self.stones -= 1;
        let frame = &mut self.frames[self.stones];
        let Played { cell, stone, .. } = frame.played;
        self.threats.exchange(&mut frame.changes[..frame.changed]);
        self.toggle(cell, stone);
        if self.rule() == Rule::Renju {
            self.referee.remove(self.lines.pos(cell));
        }
        self.to_move = stone;
    }

    #[inline]
    fn toggle(&mut self, cell: Cell, stone: Stone) {
        self.lines.toggle(cell, stone);
        self.empty.toggle(cell);
        self.key ^= self.stone_keys[cell][stone as usize];
    }

    #[inline]
    pub fn rule(&self) -> Rule {
        self.referee.rule()
    }

    #[inline]
    pub fn to_move(&self) -> Stone {
        self.to_move
    }

    /// A hash of the size, the rule, the stones and the turn.
    #[inline]
    pub fn key(&self) -> u64 {
        if self.to_move == Stone::Black { self.key } else { !self.key }
    }

    /// What [`Self::key`] would be after a move.
    #[inline]
    pub fn key_after(&self, cell: Cell) -> u64 {
        !(self.key() ^ self.stone_keys[cell][self.to_move as usize])
    }

    #[inline]
    pub fn lines(&self) -> &Lines {
        &self.lines
    }

    #[inline]
    pub fn table(&self) -> &ShapeTable {
        self.table
    }

    #[inline]
    pub fn stones(&self) -> usize {
        self.stones
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.stones == self.frames.len()
    }

    /// The move that put down the stone with this number, counted from 0.
    #[inline]
    pub fn played(&self, number: usize) -> &Played {
        &self.frames[number].played
    }

    #[inline]
    pub fn empty(&self) -> CellSet {
        self.empty
    }

    /// The cells near a stone, whether taken or not.
    #[inline]
    pub fn near(&self) -> CellSet {
        self.stones.checked_sub(1).map_or_else(CellSet::default, |last| self.frames[last].near)
    }

    #[inline]
    pub fn shapes(&self, cell: Cell) -> Shapes {
        self.threats.shapes[cell]
    }

    /// The cells where `stone` would make `threat`, which is not [`Threat::Nothing`].
    #[inline]
    pub fn cells(&self, stone: Stone, threat: Threat) -> CellSet {
        self.threats.sets[stone as usize][threat as usize]
    }

    /// How many [`Self::cells`] there are.
    #[inline]
    pub fn count(&self, stone: Stone, threat: Threat) -> u16 {
        self.threats.counts[stone as usize][threat as usize]
    }

    /// Whether `stone` may go on an empty cell.
    #[inline]
    pub fn allows(&self, stone: Stone, cell: Cell) -> bool {
        const SUSPECT: std::ops::RangeInclusive<Threat> = Threat::DoubleThree..=Threat::Overline;
        !(self.rule().restricts(stone)
            && SUSPECT.contains(&self.shapes(cell).threat(stone))
            && self.referee.forbidden(self.lines.pos(cell)).is_some())
    }
}

fn near(board: &Board, pos: Pos) -> impl Iterator<Item = Pos> {
    let (near, far) = (i32::from(NEAR), i32::from(NEAR) + 1);
    let square = (-far..=far).flat_map(move |dx| (-far..=far).map(move |dy| (dx, dy)));
    square
        .filter(move |(dx, dy)| dx.abs().max(dy.abs()) <= near || dx % far == 0 && dy % far == 0)
        .filter_map(move |offset| board.step(pos, offset, 1))
}

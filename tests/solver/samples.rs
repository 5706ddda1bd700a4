//! Seeded positions to test on.

use flagstone::model::Random;
use flagstone::model::cancel::Cancel;
use flagstone::model::grid::{Grid, Pos};
use flagstone::model::mines::solver::{self, Analysis};
use flagstone::model::mines::{Board, FirstClick, Game, Layout, Move, Position, Seen};
use rand::{RngExt, SeedableRng};

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// A position written on one line, with a space for each line end.
pub fn position(text: &str) -> Position {
    text.replace(' ', "\n").parse().unwrap()
}

pub fn analyze(position: &Position) -> Analysis {
    solver::analyze(position, &Cancel::default()).unwrap()
}

pub fn layout(board: Board, seed: u64) -> Layout {
    let (start, random) = (Pos::new(0, 0), &mut Random::seed_from_u64(seed));
    Layout::random(board, start, FirstClick::Opening, random).starting_at(Some(start))
}

pub fn begin(layout: &Layout) -> Game {
    let mut game = Game::with_layout(layout.clone());
    game.apply(Move::Open(layout.start().unwrap()));
    game
}

/// Opens safe cells at random, and flags a few of the others without regard to the mines.
pub fn scattered(layout: &Layout, share_open: f64, seed: u64) -> Position {
    let mut random = Random::seed_from_u64(seed);
    let cells = Grid::from_fn(layout.size(), |pos| match layout.number(pos) {
        Some(number) if random.random_bool(share_open) => Seen::Open(number),
        _ if random.random_bool(0.15) => Seen::Flagged,
        _ => Seen::Covered,
    });
    Position { board: layout.board(), cells }
}

pub fn small_positions(count: u64) -> impl Iterator<Item = Position> {
    let boards = ["5x4/5", "6x4/7", "4x4/9", "12x1/3", "2x9/4", "7x3/3", "3x3/0"].map(board);
    (0..count).zip(boards.into_iter().cycle()).map(|(seed, board)| {
        scattered(&layout(board, seed), [0.25, 0.4, 0.6][seed as usize % 3], seed)
    })
}

/// Opens certainly safe cells until the game is over or needs a guess.
pub fn play_by_logic(game: &mut Game) {
    while game.outcome().is_none() {
        let safe: Vec<_> = analyze(&game.position()).safe().collect();
        if safe.is_empty() {
            return;
        }
        for pos in safe {
            game.apply(Move::Open(pos));
        }
    }
}

/// Numbers on every other cell each way: a frontier as wide as the board.
pub fn tangled(layout: &Layout) -> Position {
    let cells = Grid::from_fn(layout.size(), |pos| match layout.number(pos) {
        Some(number) if pos.x % 2 == 0 && pos.y % 2 == 0 => Seen::Open(number),
        _ => Seen::Covered,
    });
    Position { board: layout.board(), cells }
}

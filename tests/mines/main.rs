//! Mines with no window: rules, input, figures and files.

mod binary_formats;
mod metrics;
mod mutation;
mod players;
mod pointer;
mod rawvf;
mod review;
mod rules;
mod samples;
mod session;
mod text;

use flagstone::model::grid::Pos;
use flagstone::model::mines::{Face, Game, Layout};

/// A layout drawn as rows with spaces between them.
fn layout(rows: &str) -> Layout {
    let lines: Vec<_> = rows.split_whitespace().collect();
    let (width, height, mines) = (lines[0].len(), lines.len(), rows.matches('*').count());
    format!("{width}x{height}/{mines}\n{}", lines.join("\n")).parse().unwrap()
}

/// What a game shows, as rows with spaces between them.
fn drawn(game: &Game) -> String {
    let symbol = |pos| match game.face(pos) {
        Face::Covered => '.',
        Face::Flag => 'F',
        Face::Question => '?',
        Face::Number(number) => (b'0' + number).into(),
        Face::Mine => '*',
        Face::Exploded => '!',
        Face::WrongFlag => 'X',
    };
    let size = game.board().size();
    let row = |y| (0..size.width).map(|x| symbol(Pos::new(x, y))).collect::<String>();
    (0..size.height).map(row).collect::<Vec<_>>().join(" ")
}

//! Words that every game uses.

use crate::model::grid::Size;

pub fn size(size: Size) -> String {
    tr!("{width}×{height}", width = size.width, height = size.height)
}

/// The title of a game, which says so if it can no longer set a record.
pub fn in_play(game: String, assisted: bool) -> String {
    if assisted { tr!("{game} · Assisted", game = game) } else { game }
}

pub fn in_review(game: String) -> String {
    tr!("Review · {game}", game = game)
}

//! How to Play for Slide.

use super::skin::{self, Colouring, Faces, SlideSkin};
use crate::model::slide::{Direction, Move, Position};
use crate::view::board;
use crate::view::help::Topic;

const CELL_SIDE: i32 = 48;

fn figure(position: &str, colouring: Colouring, advice: Option<Move>) -> Option<gtk::Widget> {
    let position: Position = position.parse().expect("the figures are solvable");
    let mut looks = skin::looks(&position, Faces::Numbers, colouring);
    advice.inspect(|&mv| skin::advise(&mut looks, &position, mv));
    Some(board::figure(SlideSkin::default(), looks, CELL_SIDE))
}

pub fn topics() -> Vec<Topic> {
    let topic = |title, text, figure| Topic { title, text, figure };
    let slide = |direction, tiles| Some(Move { direction, tiles });
    vec![
        topic(
            tr!("The Rules"),
            tr!(
                "Slide the tiles back into order, with the gap at the bottom right. Click any tile in the \
                gap’s row or column, swipe, or use the arrow keys. Here one click on the 8 wins."
            ),
            figure("1 2 3/4 5 6/0 7 8", Colouring::Rows, slide(Direction::Left, 2)),
        ),
        topic(
            tr!("The End of a Row"),
            tr!(
                "Solve the top row first, then leave it alone. Its last two tiles go in together: put the 3 \
                in the corner with the 4 below it, then slide the 3 left and the 4 up."
            ),
            figure("1 2 0 3/9 6 11 4/5 10 7 8", Colouring::Rows, slide(Direction::Left, 1)),
        ),
        topic(
            tr!("Row, Then Column"),
            tr!(
                "Solve the left column in the same way, and a smaller puzzle remains. A row and its column \
                are a fringe, and Preferences can colour the numbers by them."
            ),
            figure("1 2 3 4/5 11 6 8/9 7 0 12/13 10 14 15", Colouring::Fringes, None),
        ),
        topic(
            tr!("Your Own Photo"),
            tr!(
                "Open a photo, drop it on the window or paste it. It is cropped to fit the board, and tiles \
                that look alike get numbers. Peek shows the whole picture at any time."
            ),
            None,
        ),
        topic(
            tr!("The Coach"),
            tr!(
                "A hint points to the next tile, and Solve For Me plays the rest. After a win, Review shows \
                where moves were lost. Hints, undo, retry and pasted positions make a game assisted, so it \
                sets no record."
            ),
            None,
        ),
    ]
}

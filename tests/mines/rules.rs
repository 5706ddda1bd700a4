use std::collections::BTreeSet;

use flagstone::model::Random;
use flagstone::model::grid::Pos;
use flagstone::model::mines::{Board, FirstClick, Game, Layout, Mark, Move, Outcome};
use rand::{RngExt, SeedableRng};

use crate::players::random_layout;
use crate::{drawn, layout};

fn open(x: u8, y: u8) -> Move {
    Move::Open(Pos::new(x, y))
}

fn flag(x: u8, y: u8) -> Move {
    Move::Mark(Pos::new(x, y), Mark::Flag)
}

fn played(rows: &str, moves: &[Move]) -> Game {
    let mut game = Game::with_layout(layout(rows));
    moves.iter().for_each(|&mv| _ = game.apply(mv));
    game
}

#[test]
fn zeros_flood_outward_and_the_last_safe_cell_wins() {
    let mut game = played("...*. ..... .....", &[open(0, 0)]);
    assert_eq!((drawn(&game).as_str(), game.outcome()), ("001.. 00111 00000", None));
    game.apply(open(4, 0));
    assert_eq!((drawn(&game).as_str(), game.outcome()), ("001F1 00111 00000", Some(Outcome::Won)));
    assert_eq!(game.mines_left(), 0);
}

#[test]
fn flags_come_before_the_mines_protect_their_cells_and_can_outnumber_the_mines() {
    let mut game = Game::new(Board::new(4, 1, 1).unwrap());
    game.apply(flag(0, 0));
    game.apply(flag(1, 0));
    game.lay(layout("*..."));
    assert!(game.apply(open(0, 0)).is_empty());
    assert_eq!((drawn(&game).as_str(), game.mines_left()), ("FF..", -1));
}

#[test]
fn a_loss_shows_mines_the_exploded_one_and_wrong_flags_and_can_be_undone() {
    let mut game = played("***...", &[flag(0, 0), flag(4, 0), open(1, 0), open(5, 0)]);
    assert_eq!((drawn(&game).as_str(), game.outcome()), ("F!*.X.", Some(Outcome::Lost)));
    game.undo();
    assert_eq!((drawn(&game).as_str(), game.outcome()), ("F...F.", None));
    game.redo();
    assert_eq!(drawn(&game), "F!*.X.");
}

#[test]
fn an_opening_that_reaches_a_wrong_flag_leaves_a_game_that_can_be_won() {
    let mut game = played("....*", &[flag(1, 0), open(0, 0)]);
    assert_eq!((drawn(&game).as_str(), game.mines_left()), ("0F...", 0));
    game.apply(Move::Mark(Pos::new(1, 0), Mark::None));
    assert_eq!(game.mines_left(), 1);
    game.apply(open(1, 0));
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

#[test]
fn as_many_flags_as_mines_is_no_win_and_opening_the_rest_settles_it() {
    for (flagged, outcome) in [(0, Outcome::Lost), (1, Outcome::Won)] {
        let mut game = played(".*..", &[open(2, 0), Move::OpenRest]);
        assert_eq!(drawn(&game), "..1.");
        game.apply(flag(flagged, 0));
        assert!(game.outcome().is_none() && game.can_open_rest());
        game.apply(Move::OpenRest);
        assert_eq!(game.outcome(), Some(outcome));
    }
}

#[test]
fn the_first_click_is_safe_on_any_board_and_opens_an_area_where_there_is_room() {
    let random = &mut Random::seed_from_u64(1);
    for mines in 0..25 {
        let board = Board::new(5, 5, mines).unwrap();
        for first in board.size().positions() {
            let layout = Layout::random(board, first, FirstClick::Opening, random);
            let has_room = 25 - mines > board.size().neighbours(first).count();
            assert_eq!(layout.mines().count(), mines);
            assert_eq!(layout.number(first).map(|number| number == 0), Some(has_room));
        }
    }
}

#[test]
fn every_free_cell_is_as_likely_to_hold_a_mine() {
    let (board, random) = (Board::new(4, 4, 5).unwrap(), &mut Random::seed_from_u64(2));
    let mut hits = [0; 16];
    for _ in 0..9000 {
        let layout = Layout::random(board, Pos::new(0, 0), FirstClick::Safe, random);
        layout.mines().for_each(|mine| hits[board.size().index(mine)] += 1);
    }
    assert_eq!(hits[0], 0);
    assert!(hits[1..].iter().all(|hits| (2820..3180).contains(hits)), "{hits:?}");
}

/// The rules again, as sets and a fixed point.
#[derive(Clone, Default, PartialEq)]
struct Model {
    all: BTreeSet<Pos>,
    mines: BTreeSet<Pos>,
    open: BTreeSet<Pos>,
    flags: BTreeSet<Pos>,
}

impl Model {
    fn near(pos: Pos, among: &BTreeSet<Pos>) -> BTreeSet<Pos> {
        among.iter().copied().filter(|other| other.distance(pos) == 1).collect()
    }

    fn number(&self, pos: Pos) -> usize {
        Self::near(pos, &self.mines).len()
    }

    fn outcome(&self) -> Option<Outcome> {
        let won = (&self.all - &self.mines == self.open).then_some(Outcome::Won);
        if self.open.is_disjoint(&self.mines) { won } else { Some(Outcome::Lost) }
    }

    fn apply(&mut self, mv: Move) {
        let is_satisfied = |pos| Self::near(pos, &self.flags).len() == self.number(pos);
        let mut wanted = match mv {
            _ if self.outcome().is_some() => return,
            Move::Mark(pos, Mark::Flag) if !self.open.contains(&pos) => {
                self.flags.insert(pos);
                return;
            }
            Move::Mark(pos, _) => {
                self.flags.remove(&pos);
                return;
            }
            Move::Open(pos) => [pos].into(),
            Move::Chord(pos) if self.open.contains(&pos) && is_satisfied(pos) => {
                Self::near(pos, &self.all)
            }
            Move::OpenRest if self.flags.len() == self.mines.len() && !self.open.is_empty() => {
                self.all.clone()
            }
            _ => return,
        };
        while !wanted.is_empty() {
            let new = &(&wanted - &self.flags) - &self.open;
            self.open.extend(&new);
            let zeros = new.difference(&self.mines).filter(|&&pos| self.number(pos) == 0);
            wanted = zeros.flat_map(|&zero| Self::near(zero, &self.all)).collect();
        }
    }
}

#[test]
fn random_games_agree_with_an_independent_model() {
    for seed in 0..300 {
        let random = &mut Random::seed_from_u64(seed);
        let layout = random_layout(random, 7);
        let size = layout.size();
        let (all, mines) = (size.positions().collect(), layout.mines().collect());
        let (mut states, mut now) = (vec![Model { all, mines, ..Model::default() }], 0_usize);
        let mut game = Game::with_layout(layout.clone());
        for _ in 0..60 {
            let pos = size.pos(random.random_range(0..size.area()));
            let moves = [
                Move::Open(pos),
                Move::Chord(pos),
                Move::Mark(pos, Mark::Flag),
                Move::Mark(pos, Mark::None),
                Move::OpenRest,
            ];
            match random.random_range(0..7) {
                5 => (_, now) = (game.undo(), now.saturating_sub(1)),
                6 => (_, now) = (game.redo(), (now + 1).min(states.len() - 1)),
                kind => {
                    let mut next = states[now].clone();
                    next.apply(moves[kind]);
                    assert_eq!(game.apply(moves[kind]).is_empty(), next == states[now]);
                    if next != states[now] {
                        now += 1;
                        states.splice(now.., [next]);
                    }
                }
            }
            let model = &states[now];
            assert_eq!(game.outcome(), model.outcome(), "seed {seed}");
            assert!(size.positions().all(|pos| game.is_open(pos) == model.open.contains(&pos)));
            if model.outcome() != Some(Outcome::Won) {
                assert_eq!(game.mines_left(), model.mines.len() as i32 - model.flags.len() as i32);
            }
            for &safe in model.all.difference(&model.mines) {
                assert_eq!(layout.number(safe), Some(model.number(safe) as u8));
            }
        }
    }
}

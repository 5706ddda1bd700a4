//! Slow and plain answers for boards of at most 64 cells. A layout is one bit for each cell.

use std::collections::HashMap;

use flagstone::model::grid::{Pos, Size};
use flagstone::model::mines::{Position, Seen};

pub fn mask(size: Size, cells: impl IntoIterator<Item = Pos>) -> u64 {
    cells.into_iter().fold(0, |mask, pos| mask | 1 << size.index(pos))
}

pub fn number(size: Size, layout: u64, pos: Pos) -> u8 {
    (layout & mask(size, size.neighbours(pos))).count_ones() as u8
}

pub fn covered(position: &Position) -> Vec<Pos> {
    let is_covered = |&pos: &Pos| !matches!(position.cells[pos], Seen::Open(_));
    position.size().positions().filter(is_covered).collect()
}

/// Every layout that fits a position.
pub fn layouts(position: &Position) -> Vec<u64> {
    let size = position.size();
    let numbers: Vec<_> = (position.cells.iter())
        .filter_map(|(pos, &seen)| match seen {
            Seen::Open(number) => Some((mask(size, size.neighbours(pos)), u32::from(number))),
            _ => None,
        })
        .chain([(u64::MAX, position.board.mines() as u32)])
        .collect();
    let mut undecided = mask(size, covered(position));
    let fits = |layout: u64, undecided: u64| {
        let mines = |cells: u64| cells.count_ones();
        (numbers.iter()).all(|&(cells, n)| {
            (mines(layout & cells)..=mines((layout | undecided) & cells)).contains(&n)
        })
    };
    let mut layouts = Vec::from_iter(fits(0, undecided).then_some(0));
    for cell in covered(position).into_iter().map(|pos| mask(size, [pos])) {
        undecided ^= cell;
        let both = layouts.iter().flat_map(|&layout| [layout, layout | cell]);
        layouts = both.filter(|&layout| fits(layout, undecided)).collect();
    }
    layouts
}

/// How many of the layouts have a mine on a cell.
pub fn mined(size: Size, layouts: &[u64], pos: Pos) -> usize {
    layouts.iter().filter(|&layout| layout & mask(size, [pos]) != 0).count()
}

/// How many of the layouts the best strategy wins after opening `pos`, trying every later move.
pub fn wins_after(
    size: Size,
    layouts: &[u64],
    pos: Pos,
    known: &mut HashMap<Vec<u64>, usize>,
) -> usize {
    let mut parts = vec![Vec::new(); 9];
    for &layout in layouts.iter().filter(|&layout| layout & mask(size, [pos]) == 0) {
        parts[usize::from(number(size, layout, pos))].push(layout);
    }
    // A move that rules nothing out is no move.
    parts.retain(|part| part.len() < layouts.len());
    parts.iter().map(|part| wins(size, part, known)).sum()
}

pub fn wins(size: Size, layouts: &[u64], known: &mut HashMap<Vec<u64>, usize>) -> usize {
    if layouts.len() < 2 {
        return layouts.len();
    } else if let Some(&wins) = known.get(layouts) {
        return wins;
    }
    let wins = size.positions().map(|pos| wins_after(size, layouts, pos, known)).max().unwrap();
    known.insert(layouts.to_vec(), wins);
    wins
}

//! Perfect play where few layouts are left.
//!
//! The value of a set of layouts is how many of them the best strategy wins. Opening a cell loses
//! those with a mine there and splits the rest by the number shown. A cell that can show only one
//! number is never worth opening early, and a safe cell that can show several always is.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use crate::model::mines::solver::Knowledge;
use crate::model::mines::solver::lattice::{Cell, bits};

/// One bit for each cell of the area searched.
type Cells = u64;
pub const MOST_CELLS: usize = Cells::BITS as usize;

/// The budget of one search, in layouts looked at.
const MOST_WORK: usize = 400_000;

/// What each cell shows in one layout: bit `n` for `n` mines around it in the area, or `MINE`.
type Faces = [u16; MOST_CELLS];
const MINE_BIT: usize = 9;
const MINE: u16 = 1 << MINE_BIT;

/// Where to begin, and the chance of then clearing the area.
#[derive(Clone, Copy)]
pub struct Plan {
    pub cell: Cell,
    pub win_chance: f64,
}

/// Searches an area of unknown cells that holds `mines` and is independent of all the others.
/// Among equal moves it takes `preferred`, or else the safest. `None` if the budget runs out.
pub fn search(
    knowledge: &Knowledge,
    area: &[Cell],
    mines: usize,
    preferred: Option<Cell>,
) -> Option<Plan> {
    let among = |cell| {
        let places = knowledge.unknown_around(cell).flat_map(|c| area.iter().position(|&a| a == c));
        places.fold(0, |cells: Cells, place| cells | 1 << place)
    };
    let number = |number| (among(number), knowledge[number].need as u32);
    let numbers: Vec<Vec<_>> =
        area.iter().map(|&cell| knowledge.numbers_around(cell).map(number).collect()).collect();
    let mut listing = Listing { numbers, mines: mines as u32, layouts: Vec::new(), work: 0 };
    listing.extend(0, 0)?;

    let neighbours: Vec<_> = area.iter().map(|&cell| among(cell)).collect();
    let mut search = Search::new(&listing.layouts, &neighbours);
    let all = 0..listing.layouts.len();
    let survey = search.survey(all.clone(), Cells::MAX >> (MOST_CELLS - area.len()))?;
    let safest = (0..area.len()).min_by_key(|&place| survey.mines[place])?;
    let first = area.iter().position(|&cell| Some(cell) == preferred).unwrap_or(safest);
    let first_wins = search.open(all.clone(), first, survey.telling, 0)?;
    let others = survey.telling & !(1 << first);
    let (wins, place) = Some(search.best_guess(all.clone(), &survey, others, first_wins)?)
        .filter(|best| best.0 > first_wins)
        .unwrap_or((first_wins, first));
    Some(Plan { cell: area[place], win_chance: wins as f64 / all.len() as f64 })
}

struct Listing {
    /// For each cell, the cells and the need of each number that it touches.
    numbers: Vec<Vec<(Cells, u32)>>,
    mines: u32,
    layouts: Vec<Cells>,
    work: usize,
}

impl Listing {
    /// Lists the layouts that agree with `mined` on the cells before `place`.
    fn extend(&mut self, mined: Cells, place: usize) -> Option<()> {
        self.work += 1;
        if place == self.numbers.len() {
            self.layouts.push(mined);
            return Some(());
        }
        let area = Cells::MAX >> (MOST_CELLS - self.numbers.len());
        let later = !1 << place;
        for mined in [mined, mined | 1 << place] {
            let fits = |&(cells, need): &(Cells, u32)| {
                (mined & cells).count_ones() <= need
                    && ((mined | later) & cells).count_ones() >= need
            };
            if fits(&(area, self.mines)) && self.numbers[place].iter().all(fits) {
                self.extend(mined, place + 1)?;
            }
        }
        (self.work < MOST_WORK).then_some(())
    }
}

/// What a set of layouts says of each cell.
struct Survey {
    mines: [u16; MOST_CELLS],
    /// The cells that can show more than one number.
    telling: Cells,
}

#[derive(Clone, Copy)]
enum Value {
    Exactly(usize),
    AtMost(usize),
}

struct Search {
    faces: Vec<Faces>,
    /// A hash of each layout. Their sum names a set.
    keys: Vec<u64>,
    /// The sets along the line being searched, each a range of layouts' indices.
    stack: Vec<u16>,
    known: HashMap<u64, Value>,
    work: usize,
}

impl Search {
    fn new(layouts: &[Cells], neighbours: &[Cells]) -> Self {
        let faces = |&mined: &Cells| {
            let mut faces = [0; MOST_CELLS];
            for (face, around) in faces.iter_mut().zip(neighbours) {
                *face = 1 << (mined & around).count_ones();
            }
            bits(mined).for_each(|place| faces[place] = MINE);
            faces
        };
        let key = |mined: &Cells| {
            let mut hasher = DefaultHasher::new();
            mined.hash(&mut hasher);
            hasher.finish()
        };
        Self {
            faces: layouts.iter().map(faces).collect(),
            keys: layouts.iter().map(key).collect(),
            stack: (0..layouts.len() as u16).collect(),
            known: HashMap::new(),
            work: 0,
        }
    }

    fn survey(&mut self, set: Range<usize>, cells: Cells) -> Option<Survey> {
        self.work += set.len() + 8;
        let (mut shown, mut mines) = ([0; MOST_CELLS], [0; MOST_CELLS]);
        for &layout in &self.stack[set] {
            for (place, face) in self.faces[usize::from(layout)].iter().enumerate() {
                shown[place] |= face;
                mines[place] += face >> MINE_BIT;
            }
        }
        let tells = |numbers: u16| Cells::from(numbers & numbers.wrapping_sub(1) != 0);
        let telling = bits(cells).fold(0, |all, place| all | tells(shown[place] & !MINE) << place);
        (self.work < MOST_WORK).then_some(Survey { mines, telling })
    }

    /// The value of a set if that is above `floor`, and otherwise a bound no higher than `floor`.
    fn wins(&mut self, set: Range<usize>, telling: Cells, floor: usize) -> Option<usize> {
        if set.len() <= floor.max(1) {
            return Some(set.len());
        }
        let keys = self.stack[set.clone()].iter().map(|&layout| self.keys[usize::from(layout)]);
        let key = keys.fold(0, u64::wrapping_add);
        match self.known.get(&key) {
            Some(&Value::Exactly(wins)) => return Some(wins),
            Some(&Value::AtMost(wins)) if wins <= floor => return Some(wins),
            _ => {}
        }
        let survey = self.survey(set.clone(), telling)?;
        let wins = match bits(survey.telling).find(|&place| survey.mines[place] == 0) {
            Some(safe) => self.open(set, safe, survey.telling, floor)?,
            None if survey.telling == 0 => return Some(1),
            None => self.best_guess(set, &survey, survey.telling, floor)?.0,
        };
        let value = if wins > floor { Value::Exactly(wins) } else { Value::AtMost(wins) };
        self.known.insert(key, value);
        Some(wins)
    }

    /// Like [`Self::wins`] for a first move among `choices`, with the safest of the best moves.
    fn best_guess(
        &mut self,
        set: Range<usize>,
        survey: &Survey,
        mut choices: Cells,
        floor: usize,
    ) -> Option<(usize, usize)> {
        let mut best = (0, 0);
        while let Some(place) = bits(choices).min_by_key(|&place| survey.mines[place]) {
            choices ^= 1 << place;
            let survivors = set.len() - usize::from(survey.mines[place]);
            if survivors <= floor.max(best.0) {
                return Some((best.0.max(survivors), best.1));
            }
            let wins = self.open(set.clone(), place, survey.telling, floor.max(best.0))?;
            if wins > best.0 {
                best = (wins, place);
            }
        }
        Some(best)
    }

    /// Like [`Self::wins`] for one first move.
    fn open(
        &mut self,
        set: Range<usize>,
        place: usize,
        telling: Cells,
        floor: usize,
    ) -> Option<usize> {
        let face = |layout: u16| self.faces[usize::from(layout)][place].trailing_zeros() as usize;
        let mut sizes = [0; MINE_BIT + 1];
        self.stack[set.clone()].iter().for_each(|&layout| sizes[face(layout)] += 1);
        let top = self.stack.len();
        let mut ends = [top; MINE_BIT + 1];
        for face in 1..ends.len() {
            ends[face] = ends[face - 1] + sizes[face - 1];
        }
        self.stack.resize(top + set.len(), 0);
        for index in set.clone() {
            let (layout, face) = (self.stack[index], face(self.stack[index]));
            self.stack[ends[face]] = layout;
            ends[face] += 1;
        }

        let mut bound = set.len() - sizes[MINE_BIT];
        for (&size, end) in sizes[..MINE_BIT].iter().zip(ends).filter(|part| *part.0 > 1) {
            let others = bound - size;
            bound = others + self.wins(end - size..end, telling, floor.saturating_sub(others))?;
            if bound <= floor {
                break;
            }
        }
        self.stack.truncate(top);
        Some(bound)
    }
}

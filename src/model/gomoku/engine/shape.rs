//! What a stone would make on an empty point: a [`Shape`] in each line, and a [`Threat`] in all.
//!
//! Shapes are defined by what one more stone can make of them, and tabulated for a rule when it is
//! first played. They are exact, except that they ignore whether renju forbids the later stones.

use std::cmp::Ordering;
use std::sync::OnceLock;

use super::lines::{self, EMPTY, MAX_REACH, Window};
use crate::model::gomoku::rules::{FIVE, Rule, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    Nothing,
    /// One stone from a four.
    Three,
    /// One stone from an open four.
    OpenThree,
    /// One point completes five.
    Four,
    /// Two points complete five.
    OpenFour,
    /// Six or more, where that is forbidden.
    Overline,
    Five,
}

impl Shape {
    const BITS: usize = 3;
    const MASK: u32 = (1 << Self::BITS) - 1;

    #[inline]
    const fn from_bits(bits: u32) -> Self {
        use Shape::*;
        [Nothing, Three, OpenThree, Four, OpenFour, Overline, Five, Five]
            [(bits & Self::MASK) as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    Nothing,
    Four,
    /// A four and a closed three, so another four can follow.
    FourAndMore,
    DoubleThree,
    FourThree,
    /// An open four or two fours.
    Unstoppable,
    Overline,
    Five,
}

impl Threat {
    pub const COUNT: usize = Self::Five as usize + 1;

    const fn of(shapes: u32) -> Self {
        let mut count = [0; 1 << Shape::BITS];
        let mut direction = 0;
        while direction < 4 {
            count[Shape::from_bits(shapes >> (Shape::BITS * direction)) as usize] += 1;
            direction += 1;
        }
        let [_, threes, open_threes, fours, open_fours, overlines, fives, _] = count;
        match (fours, open_threes) {
            _ if fives > 0 => Self::Five,
            _ if overlines > 0 => Self::Overline,
            _ if open_fours > 0 || fours > 1 => Self::Unstoppable,
            (1, 1..) => Self::FourThree,
            (1, _) if threes > 0 => Self::FourAndMore,
            (1, _) => Self::Four,
            (_, 2..) => Self::DoubleThree,
            _ => Self::Nothing,
        }
    }
}

const COMBINATIONS: usize = 1 << (4 * Shape::BITS);

static THREATS: [Threat; COMBINATIONS] = {
    let mut threats = [Threat::Nothing; COMBINATIONS];
    let mut shapes = 0;
    while shapes < COMBINATIONS {
        threats[shapes] = Threat::of(shapes as u32);
        shapes += 1;
    }
    threats
};

/// The shapes of one point, for both colours in all four directions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shapes(u32);

impl Shapes {
    const COLOUR_BITS: usize = 16;
    const BOTH: u32 = Shape::MASK | Shape::MASK << Self::COLOUR_BITS;

    #[inline]
    pub fn shape(self, stone: Stone, direction: usize) -> Shape {
        Shape::from_bits(self.0 >> (Self::COLOUR_BITS * stone as usize + Shape::BITS * direction))
    }

    #[inline]
    pub fn threat(self, stone: Stone) -> Threat {
        THREATS[(self.0 >> (Self::COLOUR_BITS * stone as usize)) as usize % COMBINATIONS]
    }
}

pub struct ShapeTable {
    /// How far along a line a stone matters under this rule.
    pub reach: u32,
    /// For each [`Window::around`], black's shape in the low half and white's in the high half.
    pairs: Vec<u8>,
}

impl ShapeTable {
    const PAIR_SHIFT: usize = 4;

    pub fn of(rule: Rule) -> &'static Self {
        static TABLES: [OnceLock<ShapeTable>; 3] = [const { OnceLock::new() }; 3];
        TABLES[rule as usize].get_or_init(|| Self::new(rule))
    }

    fn new(rule: Rule) -> Self {
        let reach = if rule == Rule::Freestyle { MAX_REACH - 1 } else { MAX_REACH };
        let colours = [Stone::Black, Stone::White];
        let [black, white] = colours.map(|stone| shapes_by_arms(rule, stone));
        let arms = |nearest_first: &[u32]| -> Vec<[usize; 2]> {
            let points = |side: usize| nearest_first.iter().map(move |at| side >> (2 * at) & 3);
            (0..1 << (2 * reach)).map(|side| colours.map(|own| arm(points(side), own))).collect()
        };
        let behind = arms(&Vec::from_iter((0..reach).rev()));
        let ahead = arms(&Vec::from_iter(0..reach));
        let mut pairs = Vec::with_capacity(ahead.len() * behind.len());
        for ahead in ahead {
            let (black, white) = (&black[ahead[0]], &white[ahead[1]]);
            let pair = |&[b, w]: &[usize; 2]| black[b] as u8 | (white[w] as u8) << Self::PAIR_SHIFT;
            pairs.extend(behind.iter().map(pair));
        }
        Self { reach, pairs }
    }

    /// `shapes` with one direction read afresh from the point `steps` along `window`.
    #[inline]
    pub fn update(&self, shapes: Shapes, direction: usize, window: Window, steps: i32) -> Shapes {
        let pair = u32::from(self.pairs[window.around(steps, self.reach)]);
        let spread = (pair | pair << (Shapes::COLOUR_BITS - Self::PAIR_SHIFT)) & Shapes::BOTH;
        let shift = Shape::BITS * direction;
        Shapes(shapes.0 & !(Shapes::BOTH << shift) | spread << shift)
    }
}

const ARMS: usize = 2 << MAX_REACH;

/// The usable stretch of line on one side of a point: a bit for each point, nearest first and set
/// for `own` stones, and then a set bit where a wall or the other colour ends it.
pub fn arm(points: impl Iterator<Item = usize>, own: Stone) -> usize {
    let usable = points.take_while(|&point| point == EMPTY || point == lines::bits(own));
    let (stones, end) = usable.fold((0, 1), |(stones, bit), point| {
        (if point == EMPTY { stones } else { stones | bit }, bit << 1)
    });
    stones | end
}

/// The shape between each two arms. Adding a stone raises an arm's number, so counting down meets
/// every shape after those that it can grow into.
fn shapes_by_arms(rule: Rule, stone: Stone) -> [[Shape; ARMS]; ARMS] {
    let run = |arm: usize| arm.trailing_ones().min(arm.ilog2()) as usize;
    let grown =
        |arm: usize| (0..arm.ilog2()).map(move |at| arm | 1 << at).filter(move |&new| new != arm);
    let mut shapes = [[Shape::Nothing; ARMS]; ARMS];
    for (a, b) in (1..ARMS).rev().flat_map(|a| (1..ARMS).rev().map(move |b| (a, b))) {
        let next = grown(a).map(|a| shapes[a][b]).chain(grown(b).map(|b| shapes[a][b]));
        let ways_to = |shape| next.clone().filter(|&made| made == shape).count();
        shapes[a][b] = match (run(a) + 1 + run(b)).cmp(&FIVE) {
            Ordering::Equal => Shape::Five,
            Ordering::Greater if rule.overline_wins(stone) => Shape::Five,
            Ordering::Greater if rule.restricts(stone) => Shape::Overline,
            Ordering::Greater => Shape::Nothing,
            _ if ways_to(Shape::Five) > 1 => Shape::OpenFour,
            _ if ways_to(Shape::Five) > 0 => Shape::Four,
            _ if ways_to(Shape::OpenFour) > 0 => Shape::OpenThree,
            _ if ways_to(Shape::Four) > 0 => Shape::Three,
            _ => Shape::Nothing,
        };
    }
    shapes
}

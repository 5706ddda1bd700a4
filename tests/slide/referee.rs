//! Independent answers: these work on the text of positions and routes, not on the model.

use std::collections::{HashMap, VecDeque};
use std::sync::LazyLock;

use flagstone::model::Random;
use flagstone::model::cancel::Cancel;
use flagstone::model::grid::Size;
use flagstone::model::slide::Position;
use flagstone::model::slide::solve::Tables;
use rand::SeedableRng;

pub static TABLES: LazyLock<Tables> = LazyLock::new(|| Tables::build(&Cancel::default()).unwrap());

pub fn shuffles(width: u8, height: u8) -> impl Iterator<Item = Position> {
    let mut random = Random::seed_from_u64(u64::from(width) << 8 | u64::from(height));
    std::iter::repeat_with(move || Position::shuffled(Size::new(width, height), &mut random))
}

pub fn written(numbers: &[u8], width: usize) -> String {
    let row = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
    numbers.chunks(width).map(row).collect::<Vec<_>>().join("/")
}

pub fn goal(cells: usize) -> Vec<u8> {
    (1..cells as u8).chain([0]).collect()
}

fn slide(numbers: &mut [u8], width: usize, letter: char) -> Option<()> {
    let gap = numbers.iter().position(|&number| number == 0)?;
    let tile = match letter {
        'U' => Some(gap + width).filter(|&below| below < numbers.len()),
        'D' => gap.checked_sub(width),
        'L' => Some(gap + 1).filter(|right| right % width != 0),
        'R' => (gap % width != 0).then(|| gap - 1),
        _ => None,
    };
    numbers.swap(gap, tile?);
    Some(())
}

/// Plays `moves` from `position`, checks that they solve it, and counts them.
pub fn replay(position: &str, moves: &str) -> usize {
    let mut numbers: Vec<u8> = position.split([' ', '/']).map(|n| n.parse().unwrap()).collect();
    let width = numbers.len() / position.split('/').count();
    let letters = moves.chars().filter(char::is_ascii_alphabetic);
    let counts = moves.split(char::is_alphabetic).skip(1).map(|count| count.parse().unwrap_or(1));
    let mut length = 0;
    for letter in letters.zip(counts).flat_map(|(letter, n)| std::iter::repeat_n(letter, n)) {
        assert!(slide(&mut numbers, width, letter).is_some(), "{moves} leaves {position}");
        length += 1;
    }
    assert_eq!(numbers, goal(numbers.len()), "{moves} does not solve {position}");
    length
}

/// The first `most` positions outwards from the goal, each with its distance.
pub fn distances(width: usize, height: usize, most: usize) -> Vec<(String, usize)> {
    let mut known = HashMap::from([(goal(width * height), 0)]);
    let mut queue = VecDeque::from([goal(width * height)]);
    let mut found = Vec::new();
    while let Some(numbers) = queue.pop_front().filter(|_| found.len() < most) {
        let distance = known[&numbers];
        found.push((written(&numbers, width), distance));
        for letter in "UDLR".chars() {
            let mut next = numbers.clone();
            if slide(&mut next, width, letter).is_some() && !known.contains_key(&next) {
                known.insert(next.clone(), distance + 1);
                queue.push_back(next);
            }
        }
    }
    found
}

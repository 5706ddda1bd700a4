//! What a hint says.

use super::{Advice, Grounds, Hint};
use crate::model::mines::guess::{Guess, Merit};

/// A chance as a whole percentage, which is never 0 or 100 for something uncertain.
pub fn percent(chance: f64) -> u8 {
    let uncertain = u8::from(chance > 0.0 && chance < 1.0);
    ((chance * 100.0).round() as u8).clamp(uncertain, 100 - uncertain)
}

impl Hint {
    pub fn headline(&self) -> String {
        match self.advice {
            Advice::Open => tr!("The ticked cell is safe"),
            Advice::Flag => tr!("The marked cell is a mine"),
            Advice::Unflag => tr!("The flag on the ticked cell is wrong"),
            Advice::Guess(Guess { merit: Merit::FiftyFifty, .. }) => {
                tr!("Nothing is certain: the ringed cell is a true 50/50")
            }
            Advice::Guess(guess) => tr!(
                "Nothing is certain: the ringed cell is {percent}% safe",
                percent = percent(guess.safety)
            ),
        }
    }

    /// A sentence or two.
    pub fn reason(&self) -> String {
        let is_mine = self.advice == Advice::Flag;
        match (self.grounds, self.advice) {
            (_, Advice::Guess(guess)) => guess_reason(guess),
            (Grounds::OneNumber { number, need }, _) => one_number(number, need),
            (Grounds::TwoNumbers { source, settled, mines, .. }, Advice::Flag) => {
                mine_by_two_numbers(source, settled, mines)
            }
            (Grounds::TwoNumbers { source, settled, mines, source_has_others }, _) => {
                safe_by_two_numbers(source, settled, mines, source_has_others)
            }
            (Grounds::MineCount { left, covered, touches_number }, _) => {
                mine_count(left, covered, touches_number, is_mine)
            }
            _ => chain(self.numbers.len(), is_mine),
        }
    }
}

fn one_number(number: u8, need: u8) -> String {
    match (number, need) {
        (0, _) => tr!("The outlined cell is empty, so no mine touches it."),
        (_, 0) => trn!(
            "The {n} already touches its mine, so its other neighbours are safe.",
            "The {n} already touches all its mines, so its other neighbours are safe.",
            number
        ),
        _ => trn!(
            "The {number} still needs {n} mine, and has only this cell left for it.",
            "The {number} still needs {n} mines, and has only {n} cells left for them.",
            need,
            number = number
        ),
    }
}

fn safe_by_two_numbers(source: u8, settled: u8, mines: u8, source_has_others: bool) -> String {
    match (source_has_others, source == settled) {
        (false, false) => trn!(
            "The {a} has {n} mine left, in the dotted cells. That mine also completes the {b}.",
            "The {a} has {n} mines left, in the dotted cells. Those also complete the {b}.",
            mines,
            a = source,
            b = settled
        ),
        (false, true) => trn!(
            "One {a} has {n} mine left, in the dotted cells. That mine also completes the other {a}.",
            "One {a} has {n} mines left, in the dotted cells. Those also complete the other {a}.",
            mines,
            a = source
        ),
        (true, false) => trn!(
            "The {a} has too little room elsewhere, so the dotted cells hold {n} of its mines. That mine also completes the {b}.",
            "The {a} has too little room elsewhere, so the dotted cells hold {n} of its mines. Those also complete the {b}.",
            mines,
            a = source,
            b = settled
        ),
        (true, true) => trn!(
            "One {a} has too little room elsewhere, so the dotted cells hold {n} of its mines. That mine also completes the other {a}.",
            "One {a} has too little room elsewhere, so the dotted cells hold {n} of its mines. Those also complete the other {a}.",
            mines,
            a = source
        ),
    }
}

fn mine_by_two_numbers(source: u8, settled: u8, mines: u8) -> String {
    if source == settled {
        trn!(
            "One {a} allows only {n} mine in the dotted cells. The other {a} then needs every other cell it has left.",
            "One {a} allows only {n} mines in the dotted cells. The other {a} then needs every other cell it has left.",
            mines,
            a = source
        )
    } else {
        trn!(
            "The {a} allows only {n} mine in the dotted cells. The {b} then needs every other cell it has left.",
            "The {a} allows only {n} mines in the dotted cells. The {b} then needs every other cell it has left.",
            mines,
            a = source,
            b = settled
        )
    }
}

fn chain(numbers: usize, is_mine: bool) -> String {
    if is_mine {
        trn!(
            "Suppose it were safe. No way of filling the dotted cells would then fit the {n} outlined number.",
            "Suppose it were safe. No way of filling the dotted cells would then fit all {n} outlined numbers.",
            numbers
        )
    } else {
        trn!(
            "Suppose it were a mine. No way of filling the dotted cells would then fit the {n} outlined number.",
            "Suppose it were a mine. No way of filling the dotted cells would then fit all {n} outlined numbers.",
            numbers
        )
    }
}

fn mine_count(left: usize, covered: usize, touches_number: bool, is_mine: bool) -> String {
    match (touches_number, is_mine) {
        _ if left == 0 => {
            tr!("Count the mines: none is left to find, so the other cells are safe.")
        }
        _ if left == covered => trn!(
            "Count the mines: {n} is left to find, and only this cell can hold it.",
            "Count the mines: {n} are left to find, and only {n} cells can hold them.",
            left
        ),
        (false, false) => trn!(
            "Count the mines: {n} is left to find, and the outlined numbers need it in the dotted cells.",
            "Count the mines: {n} are left to find, and the outlined numbers need them all in the dotted cells.",
            left
        ),
        (false, true) => trn!(
            "Count the mines: {n} is left to find, and the dotted cells cannot take it.",
            "Count the mines: {n} are left to find. The dotted cells can take so few that all the other cells are mines.",
            left
        ),
        (true, false) => trn!(
            "Count the mines: {n} is left to find. With a mine here, no way of fitting the outlined numbers comes to that total.",
            "Count the mines: {n} are left to find. With a mine here, no way of fitting the outlined numbers comes to that total.",
            left
        ),
        (true, true) => trn!(
            "Count the mines: {n} is left to find. Without a mine here, no way of fitting the outlined numbers comes to that total.",
            "Count the mines: {n} are left to find. Without a mine here, no way of fitting the outlined numbers comes to that total.",
            left
        ),
    }
}

/// Why a guess is the best, in a sentence or two.
pub fn guess_reason(guess: Guess) -> String {
    let safest = percent(guess.best_safety);
    match (guess.merit, guess.win_chance.map(percent)) {
        (Merit::FiftyFifty, Some(wins)) => tr!(
            "No other cell can ever settle it, so take it now. Perfect play wins {wins}% of games from here.",
            wins = wins
        ),
        (Merit::FiftyFifty, None) => {
            tr!("No other cell can ever settle it, so take it now: its number may help elsewhere.")
        }
        (Merit::Safest, Some(wins)) => {
            tr!("No cell is safer. Perfect play wins {wins}% of games from here.", wins = wins)
        }
        (_, Some(wins)) => tr!(
            "The safest cell is {safest}% safe, but no start wins more often than this one. Perfect play wins {wins}% of games from here.",
            safest = safest,
            wins = wins
        ),
        (Merit::Safest, None) => tr!("No cell is safer, so this is the best guess."),
        (Merit::Unavoidable, None) => {
            tr!(
                "If it is a mine, it is one side of a 50/50 that no number could settle. So take the risk now."
            )
        }
        (Merit::Informative, None) => tr!(
            "The safest cell is {safest}% safe, but its number would tell you nothing new.",
            safest = safest
        ),
        (Merit::Progress, None) => tr!(
            "The safest cell is {safest}% safe, but this one tends to leave better moves to follow.",
            safest = safest
        ),
        (Merit::Forestalls, None) => tr!(
            "The safest cell is {safest}% safe, but this one may save you from a 50/50 later.",
            safest = safest
        ),
        (Merit::Searched, None) => tr!(
            "Nothing outside this closed area can help, and starting here clears it most often."
        ),
    }
}

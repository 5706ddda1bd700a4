//! The Mines solver, its hints, its guesses and its boards, against independent answers.

mod analysis;
mod brute_force;
mod command_line;
mod generator;
mod guesses;
mod hints;
mod samples;

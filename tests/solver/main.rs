//! The Mines solver, its hints, its guesses and its boards, against independent answers.

mod analysis;
mod brute_force;
mod generator;
mod hints;
mod samples;

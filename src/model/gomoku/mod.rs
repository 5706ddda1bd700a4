//! Gomoku: five in a row.

pub mod rules;

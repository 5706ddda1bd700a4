//! Settings, records and games in progress, and the files that players bring.

pub mod file;
pub mod slide_tables;

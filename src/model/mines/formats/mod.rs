//! The files that boards and games travel in.

mod rows;
pub mod text;

pub use rows::Fault;

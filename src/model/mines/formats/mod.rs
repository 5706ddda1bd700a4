//! The files that boards and games travel in.

pub mod text;

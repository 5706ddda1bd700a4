//! The real program in a real window, played with a pointer and keys and read as a screen reader
//! reads it. Each test has a desktop of its own, and any warning from GTK fails it.

mod appearance;
mod games;
mod gomoku;
mod harness;
mod kills;
mod mines;
mod monkey;
mod records;
mod slide;
mod touch;

//! Slide's rules, solvers and command, with no window.

mod coach;
mod command;
mod referee;
mod rules;
mod samples;
mod solvers;

//! `pbrain-flagstone`: the Gomoku engine behind the Gomocup protocol.
//!
//! The protocol is for programs, so nothing here is translated.

mod brain;
mod request;
mod settings;

use std::io::{self, BufRead};
use std::process::ExitCode;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::Result;
use clap::Parser;

use super::output;
use crate::model::cancel::Cancel;
use crate::model::gomoku::engine::Level;
use brain::Brain;
use request::Request;

/// How long thinking may go on after `END` or the end of input. Managers wait about a second.
const GRACE: Duration = Duration::from_millis(500);

/// Flagstone's Gomoku engine, for managers that speak the Gomocup protocol
#[derive(Debug, Parser)]
#[command(name = "pbrain-flagstone", version)]
pub struct Arguments {
    /// Play as one of the window's levels instead of at full strength
    #[arg(long)]
    level: Option<Level>,
}

pub fn run() -> ExitCode {
    output::exit_code(converse(Arguments::parse()))
}

fn converse(arguments: Arguments) -> Result<()> {
    let closing = Cancel::default();
    let mut brain = Brain::new(arguments.level, closing.clone());
    let (sender, requests) = mpsc::channel();
    thread::spawn(move || {
        let lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
        let mut lines = lines.map(|line| String::from_utf8_lossy(&line).into_owned());
        while let Some(request) = Request::read(&mut lines)
            && sender.send(request).is_ok()
        {}
        drop(sender);
        thread::sleep(GRACE);
        closing.cancel();
    });
    requests.into_iter().filter_map(|request| brain.answer(request)).try_for_each(output::answer)
}

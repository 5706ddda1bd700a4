//! What every subcommand prints in the same way.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use indicatif::ProgressBar;

/// Ends a run: one line that names the cause of a failure, and silence on a closed pipe.
pub fn exit_code(result: Result<()>) -> ExitCode {
    let closed_pipe = |error: &anyhow::Error| {
        error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe)
    };
    match result {
        Err(error) if !closed_pipe(&error) => {
            eprintln!("flagstone: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Prints and flushes one answer, so another program can wait for it.
pub fn answer(text: impl std::fmt::Display) -> Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(format!("{text}\n").as_bytes())?;
    Ok(out.flush()?)
}

/// Prints one JSON object on one line.
pub fn answer_json(value: &impl serde::Serialize) -> Result<()> {
    answer(serde_json::to_string(value)?)
}

/// A bar on standard error, drawn only on a terminal.
pub fn progress_bar(length: u64) -> ProgressBar {
    ProgressBar::new(length).with_finish(indicatif::ProgressFinish::AndClear)
}

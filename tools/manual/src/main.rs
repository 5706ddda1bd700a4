//! Writes the man pages and shell completions into a folder, from the command line's definition.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};
use clap::CommandFactory;
use clap_complete::Shell;
use flagstone::cli::{Arguments, gomocup};

fn main() -> Result<()> {
    let folder: PathBuf = env::args_os().nth(1).context("usage: flagstone-manual FOLDER")?.into();
    let pages = folder.join("man1");
    fs::create_dir_all(&pages)?;
    for program in [Arguments::command(), gomocup::Arguments::command()] {
        clap_mangen::generate_to(program, &pages)?;
    }
    for shell in [Shell::Bash, Shell::Zsh, Shell::Fish] {
        clap_complete::generate_to(shell, &mut Arguments::command(), "flagstone", &folder)?;
    }
    Ok(())
}

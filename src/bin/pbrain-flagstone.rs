//! Flagstone's Gomoku engine, for managers that speak the Gomocup protocol.

fn main() -> std::process::ExitCode {
    flagstone::cli::gomocup::run()
}

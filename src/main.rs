use std::process::ExitCode;

fn main() -> ExitCode {
    flagstone::cli::run()
}

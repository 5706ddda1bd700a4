use std::process::ExitCode;

fn main() -> ExitCode {
    flagstone::i18n::init();
    #[cfg(feature = "window")]
    let window = flagstone::view::run;
    #[cfg(not(feature = "window"))]
    let window = |_| anyhow::bail!("this build has no window");
    flagstone::cli::run(window)
}

//! Translation of everything a person reads.
//!
//! A message is a whole sentence with named gaps, so a translator is free to reorder it:
//! `tr!("Row {row}, column {column}", row = 3, column = 5)`.

use std::fmt::{Display, Write};
use std::path::PathBuf;

const DOMAIN: &str = "flagstone";

/// Translates a message and fills its gaps.
macro_rules! tr {
    ($message:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::fill(
            gettextrs::gettext($message),
            &[$((stringify!($name), &$value as &dyn std::fmt::Display)),*],
        )
    };
}

/// Like [`tr!`] for words whose translation depends on a context, such as the game.
macro_rules! trc {
    ($context:literal, $message:literal $(,)?) => {
        gettextrs::pgettext($context, $message)
    };
}

/// Like [`tr!`] for a message that depends on a count, which fills the gap `{n}`.
macro_rules! trn {
    ($one:literal, $many:literal, $count:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        let n = $count;
        $crate::i18n::fill(
            gettextrs::ngettext($one, $many, u32::try_from(n).unwrap_or(u32::MAX)),
            &[("n", &n as &dyn std::fmt::Display) $(, (stringify!($name), &$value as _))*],
        )
    }};
}

/// Follows the user's locale. Must run before any other thread starts.
pub fn init() {
    // SAFETY: the process has one thread, so nothing reads the locale meanwhile.
    unsafe { gettextrs::setlocale(gettextrs::LocaleCategory::LcAll, "") };
    // Without a catalogue the messages are in English, which needs no report.
    if let Some(folder) = catalogue_folder() {
        gettextrs::bindtextdomain(DOMAIN, folder).ok();
    }
    gettextrs::bind_textdomain_codeset(DOMAIN, "UTF-8").ok();
    gettextrs::textdomain(DOMAIN).ok();
}

/// Found from the program's own place, so one build serves any prefix, a Flatpak and `scripts/run`.
fn catalogue_folder() -> Option<PathBuf> {
    Some(std::env::current_exe().ok()?.parent()?.parent()?.join("share/locale"))
}

/// Replaces each `{name}` in one pass, so braces inside a value stay as they are.
pub fn fill(message: String, gaps: &[(&str, &dyn Display)]) -> String {
    if gaps.is_empty() {
        return message;
    }
    let mut parts = message.split('{');
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let gap = part.split_once('}').and_then(|(name, rest)| {
            gaps.iter().find(|gap| gap.0 == name).map(|(_, value)| (value, rest))
        });
        match gap {
            Some((value, rest)) => write!(filled, "{value}{rest}"),
            None => write!(filled, "{{{part}"),
        }
        .expect("writing to a string cannot fail");
    }
    filled
}

#[cfg(test)]
mod tests {
    #[test]
    fn gaps_are_filled_once_in_any_order() {
        assert_eq!(tr!("{b} then {a}", a = "{b}", b = 2), "2 then {b}");
        assert_eq!(trn!("{n} mine", "{n} mines", 1), "1 mine");
        assert_eq!(
            trn!("{n} mine in {place}", "{n} mines in {place}", 3, place = "x"),
            "3 mines in x"
        );
    }
}

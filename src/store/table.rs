//! A ledger as columns: each value is declared once, then shown, sorted and exported.

use std::cmp::Ordering;
use std::io;

use super::Entry;
use crate::model::clock;

#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub enum Value {
    Text(String),
    /// Unix seconds.
    Date(i64),
    Milliseconds(u32),
    Count(u32),
    /// Shown to two decimals.
    Ratio(f64),
    /// From 0 to 1, shown as a percentage.
    Share(f64),
    Missing,
}

impl Value {
    pub fn or_missing<T>(value: Option<T>, kind: fn(T) -> Self) -> Self {
        value.map_or(Self::Missing, kind)
    }

    /// For people, in their time zone.
    pub fn shown(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Date(seconds) => local_date(*seconds, "%F %R"),
            Self::Milliseconds(ms) => clock::with_hundredths(*ms),
            Self::Count(count) => count.to_string(),
            Self::Ratio(ratio) => format!("{ratio:.2}"),
            Self::Share(share) => tr!("{percent}%", percent = format!("{:.1}", share * 100.0)),
            Self::Missing => "–".to_owned(),
        }
    }

    /// For spreadsheets: times in seconds, and text that none will take for a formula.
    fn exported(&self) -> String {
        match self {
            Self::Text(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => {
                format!("'{text}")
            }
            Self::Date(seconds) => local_date(*seconds, "%F %T"),
            Self::Milliseconds(ms) => format!("{}.{:03}", ms / 1000, ms % 1000),
            Self::Ratio(ratio) | Self::Share(ratio) => format!("{ratio:.3}"),
            Self::Missing => String::new(),
            Self::Text(_) | Self::Count(_) => self.shown(),
        }
    }

    /// Missing values come last either way.
    pub fn order(&self, other: &Self, descending: bool) -> Ordering {
        let order = self.partial_cmp(other).unwrap_or(Ordering::Equal);
        let reversed = descending && *self != Self::Missing && *other != Self::Missing;
        if reversed { order.reverse() } else { order }
    }
}

fn local_date(seconds: i64, format: &str) -> String {
    let date = glib::DateTime::from_unix_local(seconds).and_then(|date| date.format(format));
    date.map(String::from).unwrap_or_default()
}

pub struct Column<T> {
    pub title: String,
    pub value: fn(&Entry<T>) -> Value,
}

impl<T> Column<T> {
    pub fn new(title: String, value: fn(&Entry<T>) -> Value) -> Self {
        Self { title, value }
    }

    pub fn date() -> Self {
        Self::new(tr!("Date"), |entry| Value::Date(entry.date))
    }
}

/// UTF-8 with a byte-order mark, without which Excel garbles names.
pub fn csv<T>(columns: &[Column<T>], entries: &[Entry<T>]) -> io::Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    writer.write_record(columns.iter().map(|column| &column.title))?;
    for entry in entries {
        writer.write_record(columns.iter().map(|column| (column.value)(entry).exported()))?;
    }
    writer.into_inner().map_err(|error| error.into_error())
}

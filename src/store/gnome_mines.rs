//! The scores of GNOME Mines, which are only ever read.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::{Entry, file};
use crate::model::mines::{Board, GameResult, Metrics, Origin, Outcome};
use crate::model::text;

type Score = Entry<GameResult>;

/// The data folders that its packages use. Inside a Flatpak the user's own is not ours.
pub fn data_folders() -> Vec<PathBuf> {
    let in_home =
        [".local/share", ".var/app/org.gnome.Mines/data", "snap/gnome-mines/current/.local/share"];
    in_home
        .map(|folder| glib::home_dir().join(folder))
        .into_iter()
        .chain([glib::user_data_dir()])
        .collect()
}

/// The scores under `folders` that are not among `known`, oldest first.
pub fn new_scores(folders: &[PathBuf], known: &[Score]) -> Vec<Score> {
    let key = |score: &Score| (score.date, score.result.board, score.result.metrics.time_ms);
    let imported = known.iter().filter(|score| score.result.origin == Origin::GnomeMines);
    let mut seen: HashSet<_> = imported.map(key).collect();
    let mut scores: Vec<_> = folders.iter().flat_map(|folder| scores_in(folder)).collect();
    scores.retain(|score| seen.insert(key(score)));
    scores.sort_by_key(key);
    scores
}

fn scores_in(data: &Path) -> Vec<Score> {
    let read = |path: &Path| file::read(path).map(|bytes| text::decode(&bytes)).unwrap_or_default();
    let history = read(&data.join("gnome-mines/history"));
    let mut scores: Vec<_> =
        text::lines(&history).filter_map(|(_, line)| history_line(line)).collect();
    let folders = ["gnome-mines/scores", "org.gnome.Mines/scores"]
        .map(|folder| fs::read_dir(data.join(folder)));
    for file in folders.into_iter().flatten().flatten().flatten() {
        if let Some(board) = board(file.file_name().to_string_lossy().split('-')) {
            scores.extend(
                text::lines(&read(&file.path())).filter_map(|(_, line)| score_line(board, line)),
            );
        }
    }
    scores
}

fn board<'a>(mut fields: impl Iterator<Item = &'a str>) -> Option<Board> {
    let mut number = || fields.next()?.parse().ok();
    Board::new(number()?, number()?, number()?).ok()
}

/// `<seconds>[#extra] <Unix time> [name]`
fn score_line(board: Board, line: &str) -> Option<Score> {
    let mut fields = line.split_whitespace();
    let (seconds, date) = (fields.next()?.split('#').next()?, fields.next()?.parse().ok()?);
    score(board, seconds, date, fields.collect::<Vec<_>>().join(" "))
}

/// `<ISO 8601 date> <width> <height> <mines> <seconds>`, as written up to version 3.18.
fn history_line(line: &str) -> Option<Score> {
    let mut fields = line.split_whitespace();
    let date = glib::DateTime::from_iso8601(fields.next()?, Some(&glib::TimeZone::local())).ok()?;
    score(board(&mut fields)?, fields.next()?, date.to_unix(), String::new())
}

fn score(board: Board, seconds: &str, date: i64, player: String) -> Option<Score> {
    let result = GameResult {
        board,
        origin: Origin::GnomeMines,
        outcome: Some(Outcome::Won),
        assisted: false,
        used_flags: true,
        continued: false,
        metrics: Metrics {
            time_ms: seconds.parse::<u32>().ok()?.checked_mul(1000)?,
            ..Metrics::default()
        },
        player,
    };
    Some(Entry { date, replay: None, result })
}

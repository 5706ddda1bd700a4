//! The screen for drawing a board.

use std::rc::Rc;

use super::commands::{RESIZE, SAVE_BOARD};
use super::skin::{Look, Note};
use super::{MinesPage, Screen};
use crate::model::grid::Grid;
use crate::model::job::Job;
use crate::model::mines::solver::SolveError;
use crate::model::mines::{Draft, Face, MAX_SIDE, generator, metrics};
use crate::view::board::{Event, MouseButton};
use crate::view::coach_line::Message;
use crate::view::commands::{BACK, PLAY_ON};
use crate::view::{dialogs, preferences};

pub struct Editor {
    pub draft: Draft,
    /// `None` while it is being worked out, or there is no starting cell.
    solvable: Option<Result<bool, SolveError>>,
    checker: Job,
}

impl MinesPage {
    /// Opens on the board of a review or a finished game, or else on the last draft. Undo
    /// goes back from the one to the other.
    pub(super) fn open_editor(self: &Rc<Self>) {
        let may_see = match *self.screen.borrow() {
            Screen::Play => self.session.attempt().game().outcome().is_some(),
            Screen::Review(_) => true,
            Screen::Edit(_) => return,
        };
        let mut draft = self
            .shelved_draft
            .take()
            .unwrap_or_else(|| Draft::empty(self.settings.get().board.size()));
        if let Some((layout, _)) = self.shown_layout().filter(|_| may_see) {
            draft.replace(layout);
        }
        self.show_screen(Screen::Edit(Box::new(Editor {
            draft,
            solvable: None,
            checker: Job::default(),
        })));
        self.edit(|_| {});
    }

    /// Changes the draft, if the editor is open, and checks it again.
    pub(super) fn edit(self: &Rc<Self>, change: impl FnOnce(&mut Draft)) {
        if let Screen::Edit(editor) = &mut *self.screen.borrow_mut() {
            change(&mut editor.draft);
            editor.solvable = None;
            let layout = editor.draft.layout().clone();
            editor.checker.start(
                move |cancel| {
                    layout.start().map(|start| generator::is_solvable(&layout, start, cancel))
                },
                glib::clone!(
                    #[weak(rename_to = page)]
                    self,
                    move |solvable| {
                        if let Screen::Edit(editor) = &mut *page.screen.borrow_mut() {
                            editor.solvable = solvable;
                        }
                        page.refresh();
                    }
                ),
            );
        }
        self.refresh();
    }

    pub(super) fn edit_event(self: &Rc<Self>, event: Event) {
        let size = self.board.surface().board_size();
        let held = &self.hands.editing_press;
        let (cell, sets_start) = match event {
            Event::Press(button, spot) => {
                held.set(button != MouseButton::Right);
                (spot.cell(size).filter(|_| !held.get()), true)
            }
            Event::Release(_, spot) => (spot.cell(size).filter(|_| held.take()), false),
            Event::Activate(pos) => (Some(pos), false),
            Event::LongPress { pos, .. } => {
                held.set(false);
                (Some(pos), true)
            }
            _ => return,
        };
        if let Some(pos) = cell {
            self.edit(
                |draft| if sets_start { draft.toggle_start(pos) } else { draft.toggle_mine(pos) },
            );
        }
    }

    pub(super) fn ask_for_draft_size(self: &Rc<Self>) {
        let (rows, size) = preferences::size_rows(self.board.surface().board_size(), 1..=MAX_SIDE);
        let resize = glib::clone!(
            #[weak(rename_to = page)]
            self,
            move || page.edit(|draft| draft.resize(size.get()))
        );
        dialogs::ask(
            &self.frame,
            &tr!("Board Size"),
            &preferences::group("", rows),
            &tr!("Resize"),
            resize,
        );
    }

    pub(super) fn show_editor(&self, editor: &Editor) {
        let (layout, status) = (editor.draft.layout(), self.frame.status());
        let mut looks = Grid::from_fn(layout.size(), |pos| {
            Look::plain(layout.number(pos).map_or(Face::Mine, Face::Number))
        });
        layout.start().inspect(|&start| looks[start].note = Note::Start);
        self.board.show(looks);
        status.set_count(&layout.board().mines().to_string());
        status.set_title(&tr!("Board Editor"));
        status.set_progress(&format!("3BV {}", metrics::bbbv(layout)));

        let headline = match editor.solvable {
            _ if layout.start().is_none() => tr!("No starting cell yet"),
            None => tr!("Checking…"),
            Some(Ok(true)) => tr!("Solvable without guessing"),
            Some(Ok(false)) => tr!("This board needs a guess"),
            Some(Err(_)) => tr!("Too tangled to check"),
        };
        let message = Message::new(
            headline,
            tr!("Click to place a mine. Right-click, hold or press S to set the start."),
        );
        let message = message
            .offer(BACK.labelled(|| tr!("Close")))
            .offer(RESIZE)
            .offer(SAVE_BOARD.labelled(|| tr!("Save…")));
        self.frame.coach().say(message.suggest(PLAY_ON.labelled(|| tr!("Play"))));
    }
}

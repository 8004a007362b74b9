//! Removing a worksheet's rows, and putting them back.

use std::rc::Rc;

use crate::app::App;

impl App {
    pub(super) fn remove_row(self: &Rc<Self>, index: usize) {
        let mut removed = None;
        self.change_worksheet(|sheet| {
            let rows = &mut sheet.words.rows;
            removed = (index < rows.len()).then(|| (index, rows.remove(index)));
        });
        if let Some(open) = self.worksheet.borrow_mut().as_mut() {
            open.removed.extend(removed);
        }
        self.offer_to_restore_row();
    }

    pub(crate) fn can_restore_row(&self) -> bool {
        (self.worksheet.borrow().as_ref()).is_some_and(|open| !open.removed.is_empty())
    }

    pub(crate) fn restore_row(self: &Rc<Self>) {
        let removed = (self.worksheet.borrow_mut().as_mut()).and_then(|open| open.removed.pop());
        let Some((mut index, row)) = removed else {
            return;
        };
        self.change_worksheet(|sheet| {
            index = index.min(sheet.words.rows.len());
            sheet.words.rows.insert(index, row);
        });
        self.table.focus_row(index);
        self.offer_to_restore_row();
    }

    /// Names the row that Undo would put back, if there is one.
    fn offer_to_restore_row(&self) {
        self.enable_actions();
        let word = (self.worksheet.borrow().as_ref())
            .and_then(|open| Some(open.removed.last()?.1.word.clone()));
        match word.as_deref().map(str::trim) {
            Some("") => self.messages.offer_undo("Removed a row."),
            Some(word) => self.messages.offer_undo(&format!("Removed “{word}”.")),
            None => self.messages.dismiss(),
        }
    }
}

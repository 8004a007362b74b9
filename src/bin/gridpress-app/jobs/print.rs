//! Printing what is on screen.

use std::rc::Rc;
use std::time::Duration;

use gridpress::gui::PrintDialog;
use gridpress::{Document, PageOptions, Result, Warning};
use gtk4::glib;
use gtk4::prelude::*;

use crate::app::{App, Screen};
use crate::model::page_job::PageJob;

impl App {
    pub(crate) async fn print(self: Rc<Self>) {
        // The window takes keys while the pages are laid out, and one job is enough.
        if self.is_printing.replace(true) {
            return;
        }
        let Some((job, first)) = self.pages_to_print().await else {
            return self.is_printing.set(false);
        };
        // The dialog runs the main loop, which a future must not do.
        glib::idle_add_local_once(move || {
            match self.run_print_dialog(job, first) {
                Ok(Some(warnings)) => {
                    let warnings: Vec<String> = warnings.iter().map(Warning::to_string).collect();
                    self.messages.tell("Sent to the printer.", &warnings);
                }
                Ok(None) => {}
                Err(error) => self.messages.fail(&[error]),
            }
            self.is_printing.set(false);
        });
    }

    /// `None` if the user cancels, or has been told why there are none.
    async fn pages_to_print(&self) -> Option<(PageJob, Document)> {
        let job = self.ready_job().await?;
        let lay_out = move |_: &_| job.document().map(|first| (job, first));
        self.or_report(self.tasks.read("Laying out the pages", 1, lay_out).await?)
    }

    fn run_print_dialog(&self, job: PageJob, first: Document) -> Result<Option<Vec<Warning>>> {
        let (count, options) = (first.page_count(), job.choices.options()?);
        let dialog = PrintDialog::new(first, &options, move |options: &PageOptions| {
            job.lay_out(options)
        });
        let operation = dialog.operation().clone();
        operation.set_show_progress(true);
        if !matches!(self.screen.get(), Screen::Solve | Screen::Edit) {
            operation.set_current_page(self.pages.page().min(count - 1) as i32);
        }
        let printer = self.settings.borrow().printer.clone();
        if let Some((settings, printer)) = operation.print_settings().zip(printer) {
            settings.set_printer(&printer);
            glib::spawn_future_local(select_printer(settings));
        }
        // Quitting gives the job up, as its question says.
        let unfinished = operation.clone();
        let quitting = self.window.connect_unrealize(move |_| unfinished.cancel());
        let outcome = dialog.run(Some(&self.window));
        self.window.disconnect(quitting);
        let outcome = outcome?;
        if outcome.is_some() {
            let printer = operation
                .print_settings()
                .and_then(|settings| settings.printer());
            self.remember(|settings| settings.printer = printer.map(Into::into));
        }
        Ok(outcome)
    }
}

/// GTK's dialog stops looking for the printer that it was given once it finds the default one. So
/// it is told again while the printers arrive.
async fn select_printer(settings: gtk4::PrintSettings) {
    for _ in 0..20 {
        glib::timeout_future(Duration::from_millis(50)).await;
        let mut windows = gtk4::Window::list_toplevels().into_iter();
        let Some(dialog) = windows.find(|window| window.type_().name() == "GtkPrintUnixDialog")
        else {
            continue;
        };
        let selected = dialog.property::<Option<glib::Object>>("selected-printer");
        match selected.map(|printer| printer.property::<String>("name")) {
            Some(name) if settings.printer().is_some_and(|wanted| wanted == name) => return,
            Some(_) => dialog.set_property("print-settings", &settings),
            None => {}
        }
    }
}

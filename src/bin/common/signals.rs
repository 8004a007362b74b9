//! Leaving no half-written file when the command is stopped.

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

use super::WRITER;

/// Exits with 128 and the signal's number, as a shell reports it.
pub(super) fn clean_up_when_stopped() {
    let hang_up = (!is_ignored(SIGHUP)).then_some(SIGHUP);
    // Without the handler a signal still ends the command, but may leave a temporary file.
    let Ok(mut signals) = Signals::new([SIGINT, SIGTERM].into_iter().chain(hang_up)) else {
        return;
    };
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            let _no_more_writing = WRITER.discard_unfinished();
            std::process::exit(128 + signal);
        }
    });
}

/// `nohup` asks for a signal to be ignored, and a handler would undo that.
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only reads the old.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

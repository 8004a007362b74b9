//! `GridpressError`, and the parts of an error that a `GError` has no fields for.

use std::collections::VecDeque;
use std::ffi::{c_char, c_uint};
use std::sync::{Mutex, PoisonError};

use glib::error::ErrorDomain;
use glib::ffi::{GError, GQuark};
use glib::translate::{IntoGlib, from_glib_none};
use gridpress::{Error, ErrorKind};

use crate::boundary::{infallible, owned_text, required};

/// `GridpressError`, in its order.
#[derive(Debug, Clone, Copy, glib::ErrorDomain)]
#[error_domain(name = "gridpress-error-quark")]
enum Code {
    Failed,
    Input,
    Usage,
    Output,
    NoResult,
    Cancelled,
}

/// The latest errors, to be found by their text. A language such as Python keeps only the code and the
/// text of a `GError`, so nothing can be attached to one.
static LATEST: Mutex<VecDeque<Error>> = Mutex::new(VecDeque::new());
const MOST_KEPT: usize = 1000;

/// `None` stands for a panic.
pub fn to_glib(failure: Option<Error>) -> glib::Error {
    let Some(error) = failure else {
        return glib::Error::new(Code::Failed, "Gridpress has met a bug of its own");
    };
    let code = match error.kind() {
        ErrorKind::Input | ErrorKind::TooLarge => Code::Input,
        ErrorKind::Usage => Code::Usage,
        ErrorKind::Output => Code::Output,
        ErrorKind::Impossible | ErrorKind::TimedOut => Code::NoResult,
        ErrorKind::Cancelled => Code::Cancelled,
        _ => Code::Failed,
    };
    let mut latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
    latest.truncate(MOST_KEPT - 1);
    glib::Error::new(code, &latest.push_front_mut(error).to_string())
}

fn read<T: Default>(error: Option<&GError>, get: impl FnOnce(&Error) -> T) -> T {
    infallible(|| {
        // SAFETY: the caller passed a GError, which is copied.
        let error: glib::Error = unsafe { from_glib_none(std::ptr::from_ref(required(error)?)) };
        let latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
        Ok(latest
            .iter()
            .find(|known| known.to_string() == error.message())
            .map(get)
            .unwrap_or_default())
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_error_quark() -> GQuark {
    Code::domain().into_glib()
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_error_get_file(error: Option<&GError>) -> *mut c_char {
    read(error, |error| owned_text(error.file()))
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_error_get_line(error: Option<&GError>) -> c_uint {
    read(error, |error| error.line().unwrap_or(0) as c_uint)
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_error_get_hint(error: Option<&GError>) -> *mut c_char {
    read(error, |error| owned_text(error.hint()))
}

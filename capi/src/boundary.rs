//! How values, errors and panics are passed to C.

use std::ffi::{CStr, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::ptr::NonNull;

use glib::StrV;
use glib::error::ErrorDomain;
use glib::ffi::{GError, GQuark, gboolean};
use glib::translate::{FromGlibPtrNone, IntoGlib, IntoGlibPtr, ToGlibPtr};
use gridpress::{ErrorKind, Warning};

/// `GridpressError`, in its order.
#[derive(Debug, Clone, Copy, glib::ErrorDomain)]
#[error_domain(name = "gridpress-error-quark")]
enum Code {
    Failed,
    Input,
    Usage,
    Output,
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_error_quark() -> GQuark {
    Code::domain().into_glib()
}

pub struct Failure(Code, String);

pub type Result<T> = std::result::Result<T, Failure>;

impl Failure {
    pub fn usage(message: impl Into<String>) -> Self {
        Self(Code::Usage, message.into())
    }
}

impl From<gridpress::Error> for Failure {
    fn from(error: gridpress::Error) -> Self {
        let code = match error.kind() {
            ErrorKind::Input | ErrorKind::TooLarge => Code::Input,
            ErrorKind::Usage => Code::Usage,
            ErrorKind::Output => Code::Output,
            _ => Code::Failed,
        };
        Self(code, error.to_string())
    }
}

/// A `GError **`.
pub type ErrorOut<'a> = Option<&'a mut *mut GError>;

fn caught<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let bug = |_| {
        Err(Failure(
            Code::Failed,
            "Gridpress has met a bug of its own".into(),
        ))
    };
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(bug)
}

/// Runs a function that can fail. If it does, or panics, it sets `error` and returns 0 or null.
pub fn fallible<T: Default>(error: ErrorOut<'_>, work: impl FnOnce() -> Result<T>) -> T {
    caught(work).unwrap_or_else(|Failure(code, message)| {
        if let Some(slot) = error.filter(|slot| slot.is_null()) {
            *slot = glib::Error::new(code, &message).into_glib_ptr();
        }
        T::default()
    })
}

/// Runs a function that fails only if it is misused, which GLib's libraries log as critical.
pub fn infallible<T: Default>(work: impl FnOnce() -> Result<T>) -> T {
    caught(work).unwrap_or_else(|Failure(_, message)| {
        glib::g_critical!("Gridpress", "{message}");
        T::default()
    })
}

pub fn required<T>(argument: Option<T>) -> Result<T> {
    argument.ok_or_else(|| Failure::usage("an argument that is required is NULL"))
}

/// A `const char *`.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Text(Option<NonNull<c_char>>);

impl Text {
    pub fn optional(&self) -> Result<Option<&str>> {
        // SAFETY: the caller passed a C string, which lasts for the call.
        let text = self
            .0
            .map(|text| unsafe { CStr::from_ptr(text.as_ptr()) }.to_str());
        (text.transpose()).map_err(|_| Failure::usage("a text is not UTF-8"))
    }

    pub fn required(&self) -> Result<&str> {
        required(self.optional()?)
    }

    pub fn path(self) -> Result<PathBuf> {
        // SAFETY: as above.
        Ok(unsafe { PathBuf::from_glib_none(required(self.0)?.as_ptr()) })
    }
}

/// A string that the caller frees with `g_free`, or null.
pub fn owned_text(text: Option<&str>) -> *mut c_char {
    text.to_glib_full()
}

/// Strings that the caller frees with `g_strfreev`.
pub fn owned_warnings(warnings: Vec<Warning>) -> *mut *mut c_char {
    let texts = warnings.iter().map(|warning| warning.to_string().into());
    texts.collect::<StrV>().into_raw()
}

/// Fills the out-parameters that are not null, and says whether there were values for them.
pub fn put<T, const N: usize>(values: Option<[T; N]>, slots: [Option<&mut T>; N]) -> gboolean {
    let has_values = values.is_some();
    for (value, slot) in values.into_iter().flatten().zip(slots) {
        if let Some(slot) = slot {
            *slot = value;
        }
    }
    has_values.into()
}

/// Declares a boxed GType around a Rust value, with its `get_type`, `copy` and `free`.
macro_rules! boxed_type {
    ($type:ident($inner:ty) = $name:literal, $get_type:ident, $copy:ident, $free:ident) => {
        #[derive(Clone, glib::Boxed)]
        #[boxed_type(name = $name)]
        pub struct $type(pub $inner);

        impl $type {
            /// The caller owns it.
            pub fn boxed(inner: $inner) -> Option<Box<Self>> {
                Some(Box::new(Self(inner)))
            }
        }

        #[unsafe(no_mangle)]
        extern "C" fn $get_type() -> glib::ffi::GType {
            use glib::{prelude::*, translate::IntoGlib};
            $type::static_type().into_glib()
        }

        #[unsafe(no_mangle)]
        extern "C" fn $copy(value: Option<&$type>) -> Option<Box<$type>> {
            value.cloned().map(Box::new)
        }

        #[unsafe(no_mangle)]
        extern "C" fn $free(_: Option<Box<$type>>) {}
    };
}
pub(crate) use boxed_type;

//! How values, errors and panics are passed to C.

use std::ffi::{CStr, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::ptr::NonNull;

use glib::StrV;
use glib::prelude::*;

use glib::ffi::{GBytes, GError, GType, gboolean};
use glib::translate::{FromGlibPtrNone, IntoGlib, IntoGlibPtr, ToGlibPtr};
use gridpress::internal::Named;
use gridpress::{Error, ErrorKind};

use crate::errors::to_glib;

pub use gridpress::Result;

pub fn misuse(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Usage, message)
}

/// A `GError **`.
pub type ErrorOut<'a> = Option<&'a mut *mut GError>;

/// `None` after a panic.
fn caught<T>(work: impl FnOnce() -> Result<T>) -> std::result::Result<T, Option<Error>> {
    catch_unwind(AssertUnwindSafe(work))
        .map_err(|_| None)?
        .map_err(Some)
}

/// Runs a function that can fail. If it does, or panics, it sets `error` and returns 0 or null.
pub fn fallible<T: Default>(error: ErrorOut<'_>, work: impl FnOnce() -> Result<T>) -> T {
    caught(work).unwrap_or_else(|failure| {
        if let Some(slot) = error.filter(|slot| slot.is_null()) {
            *slot = to_glib(failure).into_glib_ptr();
        }
        T::default()
    })
}

/// Runs a function that fails only if it is misused, which GLib's libraries log as critical.
pub fn infallible<T: Default>(work: impl FnOnce() -> Result<T>) -> T {
    caught(work).unwrap_or_else(|failure| {
        glib::g_critical!("Gridpress", "{}", to_glib(failure));
        T::default()
    })
}

pub fn required<T>(argument: Option<T>) -> Result<T> {
    argument.ok_or_else(|| misuse("an argument that is required is NULL"))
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
        (text.transpose()).map_err(|_| misuse("a text is not UTF-8"))
    }

    pub fn required(&self) -> Result<&str> {
        required(self.optional()?)
    }

    /// One of the library's choices, by its name on the command line.
    pub fn choice<T: Named>(&self) -> Result<T> {
        let (name, known) = (
            self.required()?,
            Vec::from_iter(T::choices().iter().map(|choice| choice.name)),
        );
        T::named(name).ok_or_else(|| misuse(format!("{name:?} is not one of {}", known.join(", "))))
    }

    pub fn optional_path(self) -> Option<PathBuf> {
        self.path().ok()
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
pub fn owned_texts(texts: Vec<impl ToString>) -> *mut *mut c_char {
    texts
        .iter()
        .map(|text| text.to_string().into())
        .collect::<StrV>()
        .into_raw()
}

/// Bytes that the caller releases with `g_bytes_unref`.
pub fn owned_bytes(bytes: Vec<u8>) -> *mut GBytes {
    glib::Bytes::from_owned(bytes).into_glib_ptr()
}

pub fn type_of<T: StaticType>() -> GType {
    T::static_type().into_glib()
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
            $crate::boundary::type_of::<$type>()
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

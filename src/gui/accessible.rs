//! What a screen reader is told. GTK has had this since 4.0, but its Rust bindings hide it unless
//! they are built for 4.10.

use std::ffi::{c_char, c_int, c_void};

use gtk4::AccessibleProperty;
use gtk4::glib::translate::{IntoGlib, ToGlibPtr};
use gtk4::prelude::*;

/// What a widget of ours must list under `@implements`. If an app turns on `gtk4`'s feature
/// `v4_10`, it is `gtk4::Accessible`, without which no widget compiles. Otherwise it is another
/// ancestor of every widget.
pub type AccessibleInterface = <() as InterfaceChoice>::Interface;

pub trait InterfaceChoice {
    type Interface;
}

#[allow(unused_imports, reason = "the inner import wins if it has the name")]
const _: () = {
    use gtk4::glib::InitiallyUnowned as Accessible;
    {
        use gtk4::*;
        impl InterfaceChoice for () {
            type Interface = Accessible;
        }
    }
};

unsafe extern "C" {
    fn gtk_accessible_update_property(accessible: *mut c_void, first_property: c_int, ...);
}

/// Sets a widget's name, which is spoken when it changes, and its longer description.
pub fn describe(widget: &impl IsA<gtk4::Widget>, label: &str, description: &str) {
    let [label, description] = [label, description].map(ToGlibPtr::<*const c_char>::to_glib_none);
    // SAFETY: every widget is a GtkAccessible. Both properties take a C string, which outlives
    // the call, and -1 ends the list.
    unsafe {
        gtk_accessible_update_property(
            widget.as_ref().as_ptr().cast(),
            AccessibleProperty::Label.into_glib(),
            label.0,
            AccessibleProperty::Description.into_glib(),
            description.0,
            -1,
        );
    }
}

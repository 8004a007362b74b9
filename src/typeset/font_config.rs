//! Starting with only the two usual font families, and loading the rest when a text needs them.
//!
//! Fontconfig spends a quarter of the time of one PDF on reading its rules and on sorting fallback
//! fonts. Latin text in the usual families needs neither.

use std::sync::{Mutex, MutexGuard, PoisonError};

static IS_LIMITED: Mutex<bool> = Mutex::new(false);

fn limited() -> MutexGuard<'static, bool> {
    IS_LIMITED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Limits the whole process, so it is for a command that opens no window, before it uses any font.
pub(crate) fn start_with_usual_fonts() {
    let has_own_rules = ["FONTCONFIG_FILE", "FONTCONFIG_PATH", "FONTCONFIG_SYSROOT"]
        .into_iter()
        .any(|name| std::env::var_os(name).is_some());
    *limited() = !has_own_rules && fontconfig::limit();
}

pub(super) fn is_limited() -> bool {
    *limited()
}

/// Font maps that are made after this have every installed font.
pub(super) fn load_all_fonts() {
    let mut is_limited = limited();
    if std::mem::take(&mut *is_limited) {
        fontconfig::load_all();
    }
}

/// Whether every style of the usual families has all of these characters.
pub(super) fn is_latin(text: &str) -> bool {
    text.is_ascii() || (text.chars()).all(|c| c < '\u{180}' || "–—‘’‚“”„…•€".contains(c))
}

#[cfg(target_os = "linux")]
mod fontconfig {
    use std::ffi::{CStr, c_char, c_int, c_void};

    /// The patterns apply to folders too, so the first one leaves out only names with a dot.
    const USUAL_FONTS: &CStr = c"<fontconfig>
        <dir>/usr/share/fonts</dir>
        <cachedir>/var/cache/fontconfig</cachedir>
        <cachedir prefix='xdg'>fontconfig</cachedir>
        <selectfont>
          <rejectfont><glob>*.*</glob></rejectfont>
          <acceptfont><glob>*/LiberationSerif-*</glob><glob>*/LiberationSans-*</glob></acceptfont>
        </selectfont>
      </fontconfig>";

    #[link(name = "fontconfig")]
    unsafe extern "C" {
        safe fn FcConfigCreate() -> *mut c_void;
        safe fn FcInitReinitialize() -> c_int;
        fn FcConfigParseAndLoadFromMemory(
            config: *mut c_void,
            xml: *const c_char,
            complain: c_int,
        ) -> c_int;
        fn FcConfigSetCurrent(config: *mut c_void) -> c_int;
    }

    pub fn limit() -> bool {
        let config = FcConfigCreate();
        // SAFETY: Pango's bindings don't reach fontconfig. `config` is checked and is never freed,
        // since Pango's threads may still hold it, and the text ends in a NUL.
        !config.is_null()
            && unsafe {
                FcConfigParseAndLoadFromMemory(config, USUAL_FONTS.as_ptr(), 0) != 0
                    && FcConfigSetCurrent(config) != 0
            }
    }

    pub fn load_all() {
        FcInitReinitialize();
    }
}

/// Elsewhere Pango has the system's own fonts, and no rules to read.
#[cfg(not(target_os = "linux"))]
mod fontconfig {
    pub fn limit() -> bool {
        false
    }

    pub fn load_all() {}
}

//! Gridpress's own font set-up, which every output uses and a host app's other text doesn't.
//!
//! Fontconfig spends a quarter of the time of one PDF on reading the system's rules and on sorting
//! fallback fonts. Latin text in the usual families needs neither, so it has a set-up without them.
//! In the other set-up those rules choose the fallbacks, but can't replace the family that was asked
//! for. So the two give the same font wherever both have it.

/// Which of the installed fonts a font map has.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum FontSet {
    /// Liberation Serif and Liberation Sans.
    Usual,
    All,
}

/// Whether every style of the usual families has all of these characters.
pub(super) fn is_latin(text: &str) -> bool {
    text.is_ascii() || (text.chars()).all(|c| c < '\u{180}' || "–—‘’‚“”„…•€".contains(c))
}

#[cfg(target_os = "linux")]
pub(super) use fontconfig::font_map;
#[cfg(target_os = "linux")]
pub use fontconfig::skip_system_font_setup;

/// Elsewhere Pango has the system's own fonts, and no rules to read.
#[cfg(not(target_os = "linux"))]
pub(super) fn font_map(set: FontSet) -> Option<pango::FontMap> {
    (set == FontSet::All).then(pangocairo::FontMap::new)
}

#[cfg(not(target_os = "linux"))]
pub fn skip_system_font_setup() {}

/// Pango's bindings don't reach fontconfig.
#[cfg(target_os = "linux")]
mod fontconfig {
    use std::ffi::{CStr, c_char, c_int, c_void};
    use std::sync::LazyLock;

    use pango::prelude::*;

    use super::FontSet;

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

    /// Notes the family that was asked for, before the system's rules see it.
    const FIRST_RULES: &CStr = c"<fontconfig>
        <match><edit name='gridpress-family'><name>family</name></edit></match>
      </fontconfig>";

    /// Puts that family first again. Settings for a screen would make a font differ between the two
    /// set-ups, and a PDF hold it twice. Cairo's own options turn hinting off: with it off here, colour
    /// emoji come out blank.
    const LAST_RULES: &CStr = c"<fontconfig>
        <match>
          <edit name='family' mode='prepend_first' binding='strong'><name>gridpress-family</name></edit>
        </match>
        <match target='font'>
          <edit name='antialias'><bool>true</bool></edit>
          <edit name='autohint'><bool>false</bool></edit>
          <edit name='hinting'><bool>true</bool></edit>
          <edit name='hintstyle'><const>hintslight</const></edit>
          <edit name='lcdfilter'><const>lcdnone</const></edit>
          <edit name='rgba'><const>none</const></edit>
        </match>
      </fontconfig>";

    /// An `FcConfig` that is complete, and is never changed or freed.
    #[repr(transparent)]
    #[derive(Clone, Copy)]
    struct Config(*mut c_void);

    // SAFETY: fontconfig lets any number of threads read a configuration.
    unsafe impl Send for Config {}
    // SAFETY: as above.
    unsafe impl Sync for Config {}

    #[link(name = "fontconfig")]
    #[link(name = "pangoft2-1.0")]
    unsafe extern "C" {
        safe fn FcConfigCreate() -> Config;
        fn FcConfigParseAndLoad(config: Config, file: *const c_char, complain: c_int) -> c_int;
        fn FcConfigParseAndLoadFromMemory(
            config: Config,
            xml: *const c_char,
            complain: c_int,
        ) -> c_int;
        fn FcConfigBuildFonts(config: Config) -> c_int;
        fn FcConfigSetCurrent(config: Config) -> c_int;
        fn pango_fc_font_map_set_config(map: *mut c_void, config: Config);
    }

    /// Whoever sets these has fonts of their own in mind, wherever the system keeps its.
    static USUAL: LazyLock<Option<Config>> = LazyLock::new(|| {
        let mut variables = ["FONTCONFIG_FILE", "FONTCONFIG_PATH", "FONTCONFIG_SYSROOT"].iter();
        let is_redirected = variables.any(|name| std::env::var_os(name).is_some());
        (!is_redirected).then(|| load(Some(USUAL_FONTS)))?
    });
    static ALL: LazyLock<Option<Config>> = LazyLock::new(|| load(None));

    /// Our rules around `fonts`, or with none around the system's own configuration.
    fn load(fonts: Option<&CStr>) -> Option<Config> {
        let config = Some(FcConfigCreate()).filter(|config| !config.0.is_null())?;
        // SAFETY: `config` is new, each text ends in a NUL, and a null file is the default one.
        let is_built = unsafe {
            for rules in [Some(FIRST_RULES), fonts, Some(LAST_RULES)] {
                match rules {
                    Some(xml) => FcConfigParseAndLoadFromMemory(config, xml.as_ptr(), 0),
                    None => FcConfigParseAndLoad(config, std::ptr::null(), 0),
                };
            }
            FcConfigBuildFonts(config) != 0
        };
        is_built.then_some(config)
    }

    pub(in crate::typeset) fn font_map(set: FontSet) -> Option<pango::FontMap> {
        let config = match set {
            FontSet::Usual => (*USUAL)?,
            FontSet::All => (*ALL)?,
        };
        let map = pangocairo::FontMap::for_font_type(cairo::FontType::FontTypeFt)?;
        // SAFETY: a font map for FreeType is a `PangoFcFontMap`.
        unsafe { pango_fc_font_map_set_config(map.as_ptr().cast(), config) };
        Some(map.upcast())
    }

    /// For a program with no text of its own. Pango has fontconfig read the system's configuration
    /// even for a font map that doesn't use it, unless the process already has one. No page changes.
    pub fn skip_system_font_setup() {
        if let Some(config) = *USUAL {
            // SAFETY: the configuration lives for ever.
            unsafe { FcConfigSetCurrent(config) };
        }
    }
}

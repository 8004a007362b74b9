//! What a text's script tells about its direction and language.

/// Whether most of the letters are of a script that reads from right to left.
pub(super) fn is_right_to_left<'a>(texts: impl Iterator<Item = &'a str> + Clone) -> bool {
    share(
        texts,
        |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'),
    ) > 0.5
}

/// The language, where the script leaves little doubt of it.
pub(super) fn language<'a>(texts: impl Iterator<Item = &'a str> + Clone) -> Option<&'static str> {
    let share = |belongs: fn(char) -> bool| share(texts.clone(), belongs);
    // Persian and Urdu add letters of their own to the Arabic ones.
    let is_arabic = || {
        share(|c| matches!(c, '\u{620}'..='\u{65f}')) > 0.5
            && share(|c| matches!(c, '\u{679}'..='\u{6d3}')) == 0.0
    };
    match () {
        () if share(|c| matches!(c, '\u{5b0}'..='\u{5ea}')) > 0.5 => Some("he"),
        () if share(|c| matches!(c, '가'..='힣')) > 0.5 => Some("ko"),
        () if share(|c| matches!(c, 'ぁ'..='ヿ')) > 0.25 => Some("ja"),
        () if is_arabic() => Some("ar"),
        () => None,
    }
}

/// The share of the letters that `belongs` holds for.
fn share<'a>(texts: impl Iterator<Item = &'a str> + Clone, belongs: fn(char) -> bool) -> f64 {
    let letters = texts.flat_map(str::chars).filter(|c| c.is_alphabetic());
    letters.clone().filter(|&c| belongs(c)).count() as f64 / letters.count().max(1) as f64
}

//! Clues, and the text above and below them, on a small newspaper page.

use serde_json::{Value, json};

use crate::case::Case;
use crate::puzzles::{arrow, clued, mini, with};

fn page(name: &'static str, puzzle: Value) -> Case {
    Case::render(name, puzzle)
        .options("--paper 4x3in --margin 8 --solution none")
        .dpi(84)
}

fn lists(clues: Value) -> Value {
    mini(json!({"clues": clues}))
}

#[rustfmt::skip]
pub fn cases() -> Vec<Case> {
    let credits = || mini(json!({"title": "Pets", "author": "by A. Setter", "copyright": "© The Gridpress authors"}));
    let wordy = "remarkable travellers recommend following ".repeat(4);
    vec![
        page("clue-styles", clued(["<i>Italic</i> and <b>bold</b>", "<b><i>Both</i></b> at once", "<u>Underlined</u> word", "<s>Struck</s> word"])),
        page("clue-subscripts-superscripts", clued(["H<sub>2</sub>O", "E = mc<sup>2</sup>", "1<sup>st</sup> of May", "x<sub><i>n</i></sub>"])),
        page("clue-quotes-and-blanks", clued(["\"Me ___!\"", "Rock 'n' roll", "It's the '90s", "Well -- maybe ..."])),
        page("clue-wrapping", clued(["A clue that is long enough to go on over more than one line", "Line<br>break", "Half-time at the well-known game", "Toy"])),
        Case::render("clue-hyphenation", with(clued([wordy.trim(); 4]), "gridpress:language", "en")).options("--paper 3x3.3in --margin 8 --solution none").dpi(84),
        page("clue-directions", mini(json!({"puzzle": [[1, 0, 2], [0, 0, 0], [0, 0, 3]], "solution": [["C", "A", "T"], ["X", "O", "O"], ["P", "X", "N"]], "clues": {"Clues": [{"number": 1, "clue": "Mouser", "cells": [[1, 1], [2, 1], [3, 1]]}, {"number": 2, "clue": "Spinner", "cells": [[3, 1], [2, 2], [1, 3]]}, {"number": 3, "clue": "Negative", "cells": [[3, 3], [3, 2], [3, 1]]}]}}))),
        page("clue-enumerations", lists(json!({"Across": [{"number": 1, "clue": "Mouser", "enumeration": "3"}, {"number": 3, "clue": "Route", "enumeration": "1,2"}], "Down": [{"number": 1, "clue": "Milk giver", "enumeration": "2-1"}]}))),
        page("clue-linked", lists(json!({"Across": [{"number": 1, "continued": [{"direction": "Down", "number": 2}], "clue": "Ball of wool"}, [3, "Route"]], "Down": [[1, "Milk giver"], [2, "See 1 Across"]]}))),
        page("clue-extra-lists", lists(json!({"Across:Rows": [[1, "Mouser"], [3, "Route"]], "Corners": [["A", "Has a label"], "Has none"]}))),
        page("clue-unnumbered", mini(json!({"fakeclues": true, "clues": {"Across": ["A clue that is long enough to go on over more than one line", "Route"]}}))),
        page("clue-highlighted", lists(json!({"Across": [{"number": 1, "clue": "Mouser", "highlight": true}, [3, "Route"]]}))),
        page("clue-acrostic", mini(json!({"puzzle": [[1, 2, 3], [4, "#", 5], [6, 7, 8]], "clues": {"Clues": [{"label": "A", "clue": "Shy", "cells": [[1, 1], [3, 2], [3, 3]]}, {"label": "B", "clue": "Pull", "cells": [[3, 1], [1, 2], [1, 3]]}]}}))),
        page("clue-greek-cyrillic", clued(["Ζώο που νιαουρίζει", "Δρόμος", "Даёт молоко", "Игрушка"])),
        page("clue-hebrew", with(clued(["רהיט עם 4 רגליים", "קוראים בו", "כלי כתיבה (pen)", "יושבים עליו"]), "title", "תשבץ")),
        page("clue-arabic", clued(["أداة للكتابة", "ماء يجري", "ضوء في الليل", "مكان للدراسة"])),
        page("clue-mixed-directions", clued(["Hebrew שלום, in English", "קוראים בו", "Milk giver", "Plaything"])),
        page("clue-japanese", with(clued(["ねずみを捕る動物で、「ニャー」と鳴く。", "通り道", "牛乳をくれる", "おもちゃ"]), "gridpress:language", "ja")),
        page("clue-chinese", with(clued(["会捉老鼠的动物，喜欢吃鱼。", "道路", "产奶的动物", "玩具"]), "gridpress:language", "zh")),
        page("clue-emoji", clued(["🐈 that purrs", "Route 🇫🇷", "👩‍🌾 milks it", "🧸 or 🎲"])),
        page("clue-font", mini(json!({}))).options("--clue-font Liberation Mono"),
        page("clue-size", mini(json!({}))).options("--clue-size 8"),
        page("head-title-byline-copyright", credits()),
        page("head-replaced", credits()).options("--title Other --author by B. Setter"),
        page("head-long-title", with(credits(), "title", "A title that is <i>much</i> too long to fit on a single line, even in smaller type")),
        page("head-note", with(credits(), "notes", "Two answers are <i>animals</i>.")),
        page("head-long-note", with(credits(), "notes", "This note is too long for the top of the page. ".repeat(7))),
        page("head-picture", with(credits(), "gridpress:picture", arrow())),
    ]
}

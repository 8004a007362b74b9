//! Nothing is left out, or left behind, in silence.

use crate::{run, with_inputs};

#[test]
fn an_old_solution_page_beside_a_new_page_is_named() {
    let scratch = with_inputs();
    assert_eq!(
        run(&scratch, "render ring.xd -o p.png").succeeds().stderr,
        ""
    );
    run(&scratch, "render ring.xd -o p.png --solution none")
        .succeeds()
        .says(&["p-1.png, p-2.png"]);
    run(&scratch, "render ring.xd -o p.png")
        .succeeds()
        .says(&["not from this run: p.png;"]);
}

#[test]
fn a_word_with_no_clue_is_named_wherever_clues_print() {
    let scratch = with_inputs();
    scratch.write(
        "a.xd",
        "\n\nCAT\nO#E\nWIN\n\n\nA1. Pet ~ CAT\nA3.  ~ WIN\n\nD1. Cattle ~ COW\nD2. Fingers ~ TEN\n",
    );
    for format in ["xd", "puz", "ipuz", "jpz"] {
        run(&scratch, &format!("convert a.xd b.{format}")).succeeds();
        for command in ["render", "book"] {
            run(&scratch, &format!("{command} b.{format}"))
                .succeeds()
                .says(&["3 Across", "has no clue"]);
        }
    }
    assert_eq!(
        run(&scratch, "render a.xd --layout grid").succeeds().stderr,
        ""
    );
}

#[test]
fn the_classic_layout_names_the_credits_that_it_leaves_out() {
    let scratch = with_inputs();
    run(&scratch, "render named.ipuz --layout classic")
        .succeeds()
        .says(&["no place for the title or the byline"]);
    run(&scratch, "render photo-archive --title Mine")
        .succeeds()
        .says(&["no place for the title;"]);
    let in_book = run(&scratch, "book named.ipuz --layout classic").succeeds();
    assert!(!in_book.stderr.contains("no place for the title"));
}

#[test]
fn a_document_is_not_taken_for_a_books_text() {
    let scratch = with_inputs();
    run(&scratch, "book ring.xd --introduction notes.docx").fails(1, &["notes.docx", ".txt"]);
    scratch.write(
        "book.toml",
        "puzzles = 'ring.xd'\n\nback-text = 'My Notes.PDF'",
    );
    run(&scratch, "book book.toml").fails(1, &["line 3", ".txt"]);
    run(&scratch, "book ring.xd --copyright example.com").succeeds();
}

#[test]
fn a_subfolder_that_is_left_out_is_named() {
    let scratch = with_inputs();
    for name in ["all/1.xd", "all/march/2.xd"] {
        scratch.write(name, scratch.read("ring.xd"));
    }
    scratch.write("all/notes/read me.txt", "No puzzle");
    for command in ["book", "render", "check"] {
        let said = run(&scratch, &format!("{command} all"))
            .says(&["all/march: the puzzles"])
            .stderr;
        assert!(!said.contains("notes"), "{said}");
        assert!(
            !run(&scratch, &format!("{command} all all/march"))
                .stderr
                .contains("subfolder")
        );
    }
}

//! `draw` on a caller's own context and threads.

use gridpress::{Document, ErrorKind, Marks, PageOptions, Puzzle, cairo, draw, typeset};

use crate::common::Scratch;
use crate::common::pages::read_pdf;

fn drawn(prepare: impl Fn(&cairo::Context), check: impl Fn(&cairo::Context)) -> Vec<u8> {
    let document = typeset(&Puzzle::sample(), &PageOptions::new()).unwrap();
    let surface = cairo::ImageSurface::create(cairo::Format::ARgb32, 612, 792).unwrap();
    let context = cairo::Context::new(&surface).unwrap();
    prepare(&context);
    draw(&document, 0, &context).unwrap();
    check(&context);
    assert_eq!(
        draw(&document, 2, &context).unwrap_err().kind(),
        ErrorKind::Usage
    );
    drop(context);
    surface.take_data().unwrap().to_vec()
}

#[test]
fn the_callers_state_neither_changes_the_page_nor_is_changed() {
    let meddled = drawn(
        |context| {
            context.set_dash(&[3.0], 0.0);
            context.set_line_width(9.0);
            context.set_operator(cairo::Operator::Xor);
            context.move_to(1.0, 2.0);
            context.line_to(300.0, 400.0);
        },
        |context| {
            assert_eq!((context.line_width(), context.dash_count()), (9.0, 1));
            assert_eq!(context.current_point().unwrap(), (300.0, 400.0));
            assert_eq!(context.matrix(), cairo::Matrix::identity());
        },
    );
    assert!(meddled == drawn(|_| {}, |_| {}) && meddled.contains(&255));
}

#[test]
fn a_document_outlives_its_thread_and_is_drawn_on_several_at_once() {
    let typeset_marked = || {
        let puzzle = Puzzle::sample().with_title("Hello 🙂");
        let mut document = typeset(&puzzle, &PageOptions::new()).unwrap();
        let mut marks = Marks::new();
        marks.set_letter(0, 0, "Q");
        document.set_marks(marks);
        document
    };
    let written = |document: &Document| {
        let (mut pdf, mut png) = (Vec::new(), Vec::new());
        document.write_pdf(&mut pdf).unwrap();
        document.write_png(0, 72.0, &mut png).unwrap();
        (read_pdf(&Scratch::new().write("out.pdf", pdf)), png)
    };
    let wanted = written(&typeset_marked());
    wanted.0[0].find("Q");
    let sent = std::thread::spawn(typeset_marked).join().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| assert!(written(&sent) == wanted));
        }
    });
}

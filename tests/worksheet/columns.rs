//! One reader finds the columns of any list, for every use of one.

use gridpress::{ClueList, CrissCross, ListOptions, WordList};
use rand::prelude::*;
use rand_pcg::Pcg64;

use crate::common::pages::read_pdf;
use crate::common::{Scratch, repository, zip_of};
use crate::{doubts, entries, run_on};

const CARDS: &str = "id,subject,mandarin,pinyin,english\n1,Farm,奶牛,nainiu,cow\n2,Home,桌子,zhuozi,table\n3,Sea,海浪,hailang,wave\n";

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(repository("tests/worksheet/lists").join(name)).unwrap()
}

#[test]
fn words_clues_and_worksheets_read_a_list_alike() {
    for (list, expected) in [
        (
            "cat\tA purring pet\t[Animals]\t[Home]\ncow\tA farm beast\t[Animals]\t[Farm]\n",
            "CAT=A purring pet|COW=A farm beast",
        ),
        (
            "Purring pet,cat\nAnimal with a saddle,horse\nMove fast,run\n",
            "CAT=Purring pet|HORSE=Animal with a saddle|RUN=Move fast",
        ),
        (
            "ice cream\tDessert\nhot dog\tSnack\npiece of cake\tEasy\n",
            "HOTDOG=Snack|ICECREAM=Dessert|PIECEOFCAKE=Easy",
        ),
        (
            "кошка cat, kitty\nутка wild duck\nкоза goat, kid\n",
            "КОЗА=goat, kid|КОШКА=cat, kitty|УТКА=wild duck",
        ),
        (
            "cost–benefit test;Weighing up\nharbour;Port\nriver;Stream\n",
            "COSTBENEFITTEST=Weighing up|HARBOUR=Port|RIVER=Stream",
        ),
        (
            "der Hund, die Hunde;dog\ndie Katze, die Katzen;cat\n",
            "DERHUND=dog|DIEKATZE=cat",
        ),
        (
            "TCP/IP: Protocols\nAC/DC: Currents\nalto/a: Tall\n",
            "ACDC=Currents|ALTO=Tall|TCPIP=Protocols",
        ),
        (
            "cow\nla vache\n\nto plough; to till\nlabourer\n\nduck\nle canard\n",
            "COW=la vache|DUCK=le canard|TOPLOUGH=labourer",
        ),
        (
            "# Owner: Class 4\n# Updated: last spring\nbridge: Crossing\nriver: Stream\n",
            "BRIDGE=Crossing|RIVER=Stream",
        ),
        (
            "#separator:tab\n#html:true\n#deck column:1\nPets\t<b>gato</b>\tcat<br>a pet\nFarm\tpato&nbsp;\tduck [sound:pato.mp3]\n",
            "GATO=cat a pet|PATO=duck",
        ),
        (
            "#separator:tab\nA {{c1::toad}} eats {{c2::flies}}\t\nThe {{c1::cat::pet}} purrs\t\n",
            "CAT=The ___ purrs|TOAD=A ___ eats flies",
        ),
        (
            "abate,verb,To grow less\nbrisk,adjective,Quick and lively\n",
            "ABATE=To grow less|BRISK=Quick and lively",
        ),
        (
            "Farm,cow,It moos\nFarm,hen,It clucks\nSea,cod,It swims\nSea,eel,It wriggles\n",
            "COD=It swims|COW=It moos|EEL=It wriggles|HEN=It clucks",
        ),
        (
            "| Term | Meaning |\n|---|---|\n| cat | It purrs |\n| rat | It gnaws |\n",
            "CAT=It purrs|RAT=It gnaws",
        ),
        (
            r#"[{"id": 7, "term": "cat", "meaning": "It purrs"}, {"id": 9, "term": "rat", "meaning": "It gnaws"}]"#,
            "CAT=It purrs|RAT=It gnaws",
        ),
        (
            "abandon v. 放弃，抛弃\nability n. 能力\n",
            "ABANDON=v. 放弃，抛弃|ABILITY=n. 能力",
        ),
        (
            "a bad apple/////a trouble maker\nall ears/////listening\n",
            "ABADAPPLE=a trouble maker|ALLEARS=listening",
        ),
        (
            "English,Magyar\nTeacher,Tanár\nClock,Óra\n",
            "CLOCK=Óra|TEACHER=Tanár",
        ),
        (
            "Card,Card,Class\nterm,meaning,level\ncat,It purrs,1\nrat,It gnaws,2\n",
            "CAT=It purrs|RAT=It gnaws",
        ),
        (
            "gato,cat\nperro,dog\npato,duck\n",
            "GATO=cat|PATO=duck|PERRO=dog",
        ),
    ] {
        assert_eq!(entries(&run_on(list, &[])), expected, "{list}");
        let words = WordList::from_reader(list.as_bytes()).unwrap();
        let clues = ClueList::from_reader(list.as_bytes()).unwrap();
        assert_eq!(words.len(), expected.split('|').count(), "{list}");
        for (word, clue) in expected
            .split('|')
            .map(|entry| entry.split_once('=').unwrap())
        {
            assert!(words.contains(word), "{word} in {list}");
            assert_eq!(clues.get(word), [clue], "{list}");
        }
    }
    let words = WordList::from_reader("Word\nwolf\nwasp\n".as_bytes()).unwrap();
    assert_eq!(words.summary(), "2 words from \"Word\"");
}

#[test]
fn one_line_says_how_it_was_read_and_how_to_choose_otherwise() {
    run_on(CARDS, &[]).says(&[
        "list: 3 words from \"mandarin\", clues from \"english\"; for words from \"english\", clues from \"mandarin\", give --fields english,mandarin\n",
    ]);
    for fields in ["English,mandarin", "5,3"] {
        let run = run_on(CARDS, &["--fields", fields]);
        assert_eq!(entries(&run), "COW=奶牛|TABLE=桌子|WAVE=海浪");
        assert_eq!(doubts(&run), [""; 0]);
        run.says(&["list: 3 words from \"english\", clues from \"mandarin\"\n"]);
    }
    run_on(CARDS, &["--fields", "french"]).fails(1, &["no column \"french\"", "\"pinyin\""]);
    run_on(CARDS, &["--separator", "tab"]).fails(1, &["no line has"]);
    let run = run_on(
        "cat <> Pet, small\nrat <> Pest, large\n",
        &["--separator", "<>"],
    );
    assert_eq!(entries(&run), "CAT=Pet, small|RAT=Pest, large");
    let run = run_on("cat,dog\nemu,rat\nhen,ram\n", &["--fields", "all"]);
    run.says(&["list: 6 words\n"]);
}

#[test]
fn columns_are_chosen_wherever_a_list_is_read() {
    let scratch = Scratch::new();
    scratch.write("cards.csv", CARDS);
    scratch.write("plain.txt", "cow\nzebra\n");
    scratch.write("grid.txt", "...\n");
    for (command, shown) in [
        (
            "generate --rows 1 --cols 3 --words cards.csv --clue-file cards.csv",
            "奶牛",
        ),
        (
            "generate --rows 1 --cols 3 --words plain.txt --clue-file cards.csv",
            "奶牛",
        ),
        ("fill grid.txt --words cards.csv", "COW"),
        ("suggest grid.txt --entry 1A --words cards.csv", "COW"),
    ] {
        let args = Vec::from_iter(command.split(' ').chain(["--fields", "english,mandarin"]));
        let run = scratch
            .run(&args)
            .succeeds()
            .says(&["3 words from \"english\""]);
        assert!(run.stdout.contains(shown), "{command}: {}", run.stdout);
    }
}

#[test]
fn a_square_keeps_its_marks_and_a_number_its_signs() {
    let run = run_on("ကျောင်း: school\nစာအုပ်: book\n", &[])
        .succeeds()
        .json();
    let squares = run["grid"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|row| row.as_array().unwrap());
    let mut squares = Vec::from_iter(
        squares
            .filter_map(|square| square.as_str())
            .filter(|square| !square.is_ascii()),
    );
    squares.sort_unstable();
    assert_eq!(squares, ["ကျော", "င်း", "စာ", "ပ်", "အု"]);

    let list = "1.5: Half of three\n-12: Minus a dozen\n3/4: Three quarters\n10:30: Half past ten\n1,200: A hundred dozen\n";
    assert_eq!(
        entries(&run_on(list, &[])),
        "-12=Minus a dozen|1.5=Half of three|1030=Half past ten|1200=A hundred dozen|3/4=Three quarters"
    );
}

#[test]
fn other_workbooks_are_read_and_other_documents_named() {
    for name in ["list.ods", "list.xls"] {
        assert_eq!(
            CrissCross::from_bytes(&fixture(name))
                .unwrap()
                .words()
                .count(),
            4,
            "{name}"
        );
    }
    let run = run_on(fixture("hidden-row.xlsx"), &[]).says(&["1 hidden row"]);
    assert!(!entries(&run).contains("OLDWORD"));
    run_on(zip_of(&[("word/document.xml", b"<w/>")]), &[]).fails(1, &["Word document"]);
    run_on(zip_of(&[("Index/Document.iwa", b"")]), &[]).fails(1, &["Numbers"]);
    run_on(b"\x1f\x8b\x08\0\0\0", &[]).fails(1, &["gzip"]);
    let vast = r#"<o:spreadsheet><t:table t:name="A"><t:table-row t:number-rows-repeated="9000"><t:table-cell o:value-type="string" t:number-columns-repeated="9000"/></t:table-row></t:table></o:spreadsheet>"#;
    run_on(zip_of(&[("content.xml", vast.as_bytes())]), &[]).fails(1, &["limit"]);
}

#[test]
fn a_saved_worksheet_brings_its_choices() {
    let scratch = Scratch::new();
    let saved = String::from_utf8(fixture("pets.worksheet")).unwrap();
    scratch.write(
        "pets.worksheet",
        saved
            .replace("\"author\": \"\"", "\"author\": \"Room 4\"")
            .replace("\"word_bank\": false", "\"word_bank\": true"),
    );
    let sheet = scratch
        .run(&["worksheet", "pets.worksheet", "--json", "-o", "out.pdf"])
        .succeeds()
        .json();
    assert_eq!(
        (&sheet["title"], &sheet["seed"]),
        (&"Pets".into(), &5.into())
    );
    let text = read_pdf(&scratch.path("out.pdf"))[0].text();
    assert!(
        ["Room 4", "Purring pet", "CAT", "RAT"]
            .iter()
            .all(|part| text.contains(part)),
        "{text}"
    );
}

#[test]
fn quotation_marks_are_those_of_the_language() {
    let scratch = Scratch::new();
    scratch.write("de.txt", "Heft: Zum \"Schreiben\"\nTafel: An der Wand\n");
    scratch
        .run(&["worksheet", "de.txt", "--language", "de"])
        .succeeds();
    assert!(
        read_pdf(&scratch.path("de.pdf"))[0]
            .text()
            .contains("„Schreiben“")
    );
}

#[test]
fn a_random_table_reads_back_as_itself_or_names_the_other_reading() {
    let mut random = Pcg64::seed_from_u64(1);
    let text = std::fs::read_to_string(repository("data/clues/6.txt")).unwrap();
    let all = Vec::from_iter(
        text.lines()
            .skip(1)
            .map(|line| Vec::from_iter(line.split('|'))),
    );
    let mut doubted = 0;
    for _ in 0..400 {
        let count = random.random_range(3..30);
        let rows = Vec::from_iter(
            all.sample(&mut random, count)
                .map(|cells| (cells[0], *cells.last().unwrap())),
        );
        let separator = *[',', ';', '\t', '|'].choose(&mut random).unwrap();
        let mut order = Vec::from_iter((0..5).filter(|&column| column < 2 || random.random()));
        order.shuffle(&mut random);
        let names = [
            None,
            Some(["Word", "Clue", "No.", "Level", "Link"]),
            Some(["item", "prompt", "key", "set", "page"]),
        ];
        let quotes_all = random.random();
        let line = |cells: [String; 5]| {
            let quoted = |cell: &String| match quotes_all || cell.contains([separator, '"']) {
                true => format!("\"{}\"", cell.replace('"', "\"\"")),
                false => cell.clone(),
            };
            Vec::from_iter(order.iter().map(|&column| quoted(&cells[column])))
                .join(&separator.to_string())
                + "\r\n"
        };
        let header = names
            .choose(&mut random)
            .unwrap()
            .map(|names| line(names.map(String::from)));
        let cells = |(index, (word, clue)): (usize, &(&str, &str))| {
            line([
                word.to_string(),
                clue.to_string(),
                (index + 1).to_string(),
                "A1".into(),
                format!("https://example.org/{index}"),
            ])
        };
        let saved = String::from_iter(header.into_iter().chain(rows.iter().enumerate().map(cells)));

        let list = CrissCross::from_bytes(saved.as_bytes()).unwrap();
        let is_right = |list: &CrissCross| {
            list.words()
                .map(|(_, word, clue)| (word, clue))
                .eq(rows.iter().copied())
        };
        if !is_right(&list) {
            doubted += 1;
            let other = list
                .reading()
                .other
                .as_ref()
                .map(|other| ListOptions::new().with_fields(&other.value));
            let chosen = other
                .map(|options| CrissCross::from_bytes_with(saved.as_bytes(), &options).unwrap());
            assert!(
                chosen.is_some_and(|list| is_right(&list)) || !list.warnings().is_empty(),
                "{}\n{saved}",
                list.summary()
            );
        }
    }
    assert!(doubted < 40, "{doubted}");
}

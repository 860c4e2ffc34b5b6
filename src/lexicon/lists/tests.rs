//! Lists in many forms, and what each is read as. In the samples, " / " is a line break.

use proptest::prelude::*;

use super::{ListKind::*, *};
use crate::{testing::seeded, text::word_lists};

/// The entries and the lines at fault, or else the refusal.
fn told(list: Result<List, ListError>, kind: ListKind) -> String {
    match list {
        Ok(list) => {
            let entries = list.entries().map(|entry| entry.trim_end().replace('\t', ">"));
            let faults = list.faults.first.iter().map(|(line, _)| format!("!{}", line.number));
            entries.chain(faults).collect::<Vec<_>>().join("|")
        }
        Err(error) => word_lists::list_error(&error, kind, None).in_language(Language::ENGLISH),
    }
}

/// A sample may begin with a language and a column, as in `es 2 @ dog,perro`.
fn reader(sample: &str, kind: ListKind) -> (Reader<'_>, String) {
    let (choices, text) = sample.split_once(" @ ").unwrap_or(("en", sample));
    let mut choices = choices.split(' ');
    let language = choices.next().unwrap().parse().unwrap();
    (Reader { kind, language, column: choices.next() }, text.replace(" / ", "\n"))
}

fn file(sample: &str, kind: ListKind) -> String {
    let (reader, text) = reader(sample, kind);
    told(reader.file(text.as_bytes()), kind)
}

fn pasted(sample: &str, kind: ListKind) -> String {
    let (reader, text) = reader(sample, kind);
    told(reader.pasted(&text), kind)
}

/// What is wanted may begin with `…`, and is then looked for anywhere.
#[track_caller]
fn check<const N: usize>(
    read: fn(&str, ListKind) -> String,
    kind: ListKind,
    cases: [(&str, &str); N],
) {
    let results = cases.into_iter().map(|(text, wanted)| (text, read(text, kind), wanted));
    let is_wrong = |(_, got, wanted): &(_, String, &str)| {
        wanted.strip_prefix('…').map_or(got != wanted, |part| !got.contains(part))
    };
    let wrong = Vec::from_iter(results.filter(is_wrong).map(|it| format!("{it:?}")));
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn lists_as_people_save_them_read_alike() {
    let texts = [
        "cafe / sign",
        "Big Words (2019). 279,496 words. Words only.\r\n\r\ncafe\r\nsign\r\n",
        "cafe\rsign\r",
        "\n  cafe  \n,,\n\tsign\u{a0}\n\n",
        "word;definition / \"cafe\";\"a bar\" / \"sign\";\"mark\"",
        "Word / cafe / sign",
        "Spelling words / cafe / sign",
        "Top 100 words / cafe 120 / sign 7",
        "sep=; / cafe / sign",
        "Week 3 words / 1. cafe / 2. sign",
        "Week 3: / cafe / Week 4 / sign",
        "Week 3, spelling words / cafe / sign",
        "Around town /  / cafe / sign",
        "Words / ===== / cafe / sign",
        "sep=, / Report, / word,meaning,checked / cafe,bar,yes / sign,mark,no",
        "Name,Ann / word,meaning / cafe,bar / sign,mark",
        "# a / # b / // c / # d / # e / cafe / sign",
        "word,count / cafe,120 / word,count / sign,7 / Total,127",
        "name,zipf / cafe,4.1 / sign,5",
        "topic,word / food,cafe / road signs,sign",
        "Word ID,Word / w1,cafe / w2,sign",
        "#,topic,word / 1,food,cafe / 2,,sign",
        ",word,count / 0,cafe,120 / 1,sign,7",
        "definition,word / \"a bar, or \"\"inn\"\"\",cafe / a mark,sign",
        "definition\tword / a bar, or inn\tcafe / a mark\tsign",
        "cafe,\"a bar / or / inn\" / sign,a short notice",
        "cafe,\"big, warm, bright\" / sign,\"red; round; tall\"",
        "| Word | Count | / |---|---| / | cafe | 1 | / | sign | 2 |",
        "\"a place to eat, small\",cafe / \"a mark or symbol, painted\",sign",
        "Front,Back / cafe,a place to eat / sign,a painted mark",
        "Place,About / cafe,a place to eat / sign,a painted mark",
        "word count / cafe 120 / sign 7",
        "    120 cafe /       7 sign",
        "7,cafe,120 / 8,sign,7",
        "Week 3 / 1) cafe / 2)sign",
        "Places / - cafe / - sign",
        "•\tcafe / •\tsign",
        "1.\tcafe / 2.\tsign",
        "2 / cafe/MS / sign",
        "cafe: place to eat, drink / sign: a painted mark",
        "cafe - place to eat / sign – a painted mark",
        "cafe = a place to eat / sign = a painted mark",
        "cafe (n.) / sign (v.)",
        "cafe n. / sign v.",
        "Word,Part of speech / cafe,noun / sign,verb",
        "Term,What it means / cafe,bar / sign,mark",
        "a) cafe / b) sign",
        "i. cafe ______ / ii. sign ______",
        "- [ ] cafe / - [ ] sign",
        "Spelling Words / cafe / Bonus Words / sign / * = hard word",
        "cafe\teasy / sign\thard",
    ];
    for kind in [Words, Quiz] {
        check(file, kind, texts.map(|text| (text, "cafe|sign")));
    }
}

#[test]
fn a_playing_list_has_letters_alone() {
    let cases = [
        ("CAFÉ a place to eat, drink / SIGN to write one's name, or a mark", "cafe|sign"),
        ("cafe noun 120 / sign verb 7", "cafe|sign"),
        ("Aaron / word / total", "aaron|word|total"),
        ("word,120 / total,9 / sign,7", "word|total|sign"),
        ("word,a unit of speech / sign,a painted mark", "word|sign"),
        (
            "cat / ice cream / catch 22 / and/or / -ing / dog / fox / owl",
            "cat|dog|fox|owl|!2|!3|!4|!5",
        ),
        ("1. cat / 2. ice cream / 3. dog", "cat|dog|!2"),
        ("en,cat / en,dog / en,fox", "cat|dog|fox"),
        ("misspelled,correct / plannet,planet", "planet"),
        ("walrus,\"big, grey, tusked\"", "walrus"),
        ("lantern: lamp in a case", "lantern"),
        ("1 / lantern/MS", "lantern"),
    ];
    check(file, Words, cases);
}

#[test]
fn an_entry_of_a_quiz_is_what_its_owner_wrote() {
    let cases = [
        ("ice cream / walrus", "ice cream|walrus"),
        ("New York / McCoy / Don’t / well–known.", "New York|McCoy|Don't|well-known"),
        ("es @ el perro / la casa", "el perro|la casa"),
        ("once upon a time / as a matter of fact", "once upon a time|as a matter of fact"),
        ("ice cream,a cold sweet / walrus,a sea mammal", "ice cream|walrus"),
        ("ice cream 12 / walrus 7", "ice cream|walrus"),
        ("LANTERN a lamp in a case", "LANTERN"),
        ("-walrus / -otter / ‘seal’", "walrus|otter|seal"),
        ("Week 3: walrus / otter", "walrus|otter"),
        ("Week 3: walrus, ice cream, and otter", "walrus|ice cream|otter"),
        ("Week 1: cat, hat / Week 2: ship, shop", "cat|hat|ship|shop"),
        ("vocabulary / library / February", "vocabulary|library|February"),
        ("de @ der Hund, -e / die Katze, -n", "der Hund|die Katze"),
        ("law of gravity\tphysics / Bill of Rights\thistory", "…columns to use"),
        ("word,definition / ,a cold sweet food", "…line 2"),
        ("alot=a lot / walrus", "alot>a lot|walrus"),
        ("walrus / 2. recieve -> receive", "walrus|recieve>receive"),
        ("word,misspelling / don't, / receive,recieve", "don't|recieve>receive"),
        ("walrus / otter, seal / shit / wаlrus / cat / dog", "walrus|cat|dog|!2|!3|!4"),
    ];
    check(file, Quiz, cases);
}

#[test]
fn a_column_is_chosen_by_its_owner_or_else_the_list_is_refused() {
    let cases = [
        ("animal,walrus / tool,compass", "…columns to use: 1 “animal, tool”, 2 “walrus, compass”"),
        ("lantern,lamp", "…columns to use"),
        ("es @ dog,perro / cat,gato", "…columns to use"),
        ("es @ music,música / family,familia", "…columns to use"),
        ("es @ Spanish,English / perro,dog", "…1 “Spanish, perro”, 2 “English, dog”"),
        ("es @ perro = dog / gato = cat", "…columns to use"),
        ("because    laugh / friend    enough", "…columns to use"),
        ("[\"walrus\",\"otter\"]", "…columns to use"),
        ("es @ Inglés;Español / dog;perro", "perro"),
        ("1. cat 3. dog / 2. fox 4. owl", "…columns to use"),
        ("es 1 @ Spanish,English / perro,dog", "perro"),
        ("en 2 @ animal,walrus / tool,compass", "walrus|compass"),
        ("en Beast @ kind,beast / animal,walrus", "walrus"),
        ("en 2 @ walrus / otter", "walrus|otter"),
        ("en 3 @ animal,walrus", "…no column “3”"),
    ];
    for kind in [Words, Quiz] {
        check(file, kind, cases);
    }
}

#[test]
fn misspelling_lists_as_people_save_them_read_alike() {
    let texts = [
        "plannet,planet / medow,meadow",
        "error,corrected / plannet,planet / medow,meadow",
        "Fehler;Korrektur / plannet;planet / medow;meadow",
        "planet – plannet / meadow – medow",
        "misspellings / plannet,planet / medow,meadow",
        "plannet->planet / medow->meadow, mellow,",
        "plannet = planet / medow → meadow",
        "plannet planet / medow meadow",
        "wrong right / plannet planet / medow meadow",
        "plannet (planet) / medow (meadow)",
        "1. plannet - planet / 2. medow - meadow",
        "plannet,planet,space / medow,meadow,nature",
        "plannet,12,planet / medow,3,meadow",
        "space,plannet,planet / nature,medow,meadow",
        "planet,plannet,sky / meadow,medow,grass",
        "planet: plannet*2 / meadow: medow",
        "correct,misspelled / planet,plannet / meadow,medow",
        "Word;Common misspelling / planet;plannet / meadow;medow",
        "id,correct_spelling,misspelled_word / 1,planet,plannet / 2,meadow,medow",
        "$planet / plannet / $meadow / medow",
        "$planet / plannet 2 / $meadow / medow 1",
    ];
    check(file, Misspellings, texts.map(|text| (text, "plannet>planet|medow>meadow")));
    let several = [
        "planet: plannet, planit*2",
        "correct,misspelled / planet,\"plannet, planit\"",
        "word,misspelling 1,misspelling 2 / planet,plannet,planit",
        "$planet / plannet / planit",
    ];
    check(file, Misspellings, several.map(|text| (text, "plannet>planet|planit>planet")));
}

#[test]
fn only_misspellings_are_taken_as_misspellings() {
    let cases = [
        ("plannet,planet / ,window", "plannet>planet|!2"),
        ("plannet / window / medow,meadow", "plannet|medow>meadow|!2"),
        ("plannet,easy / eazy,hard", "plannet|eazy"),
        ("Febuary,February / recieve,receive", "Febuary>February|recieve>receive"),
        ("receive (not recieve)", "recieve>receive"),
        ("alot,a lot / dont,don't", "alot>a lot|dont>don't"),
        ("plannet,planet / meadow,medow / tabel,table", "plannet>planet|tabel>table|!2"),
        ("form,from / there,their", "…columns to use"),
        ("en 1 @ form,from / there,their", "form>from|there>their"),
        ("knowledge: nollij / planet: plannet", "nollij>knowledge|plannet>planet"),
        ("dog,perro / cat,gato", "…too unalike to be misspellings"),
        ("recieve,beleive,freind", "…columns"),
        ("fenetre: fenettre", "…columns to use"),
        ("planet->plannet", "…line 1, “planet->plannet”: it has its correction first"),
        ("word,misspelled / plannet,yes / planet,no", "…line 2, “plannet,yes”: its two sides"),
    ];
    check(file, Misspellings, cases);
}

#[test]
fn nothing_is_lost_without_a_word() {
    let cases = [
        ("walrus\t\"big / otter\tsmall / seal\tgrey", "…line 1, “walrus \"big otter"),
        (
            "cat,1 / walrus,\"big / otter,\"small / seal,2",
            "…a quote opens there and is never closed",
        ),
        ("cat dog fox", "…line 1, “cat dog fox”: it holds “ ” (U+0020)"),
        ("cat / 12 / 34", "…line 2, “12”"),
        ("$planet / plannet", "…columns"),
        ("# nothing", "it is empty"),
        ("word,count", "it is empty"),
    ];
    check(file, Words, cases);
}

#[test]
fn a_paste_is_parted_at_its_commas_or_bullets_or_else_its_spaces() {
    let texts = [
        "walrus otter",
        "walrus, otter.",
        "walrus – otter",
        "walrus—otter",
        "•walrus •otter",
        "-walrus -otter",
        "1. walrus 2) otter",
        "“walrus” “otter”",
        "walrus 120 otter 7",
        "Week 3: walrus, otter",
        "Sea animals: walrus otter",
        "Sea animals 1. walrus 2. otter",
        "Week 3 - walrus, otter",
        "Week 3: walrus. Week 4: otter",
        "word,count walrus,120 otter,7",
        "topic\tword sea\twalrus river\totter",
        "Week 3 / walrus / otter",
    ];
    for kind in [Words, Quiz] {
        check(pasted, kind, texts.map(|text| (text, "walrus|otter")));
    }
    let cases = [
        ("ice cream, walrus", "ice cream|walrus"),
        ("1. ice cream 2. walrus", "ice cream|walrus"),
        ("- ice cream - walrus", "ice cream|walrus"),
        ("word, work, ‘world’, don´t", "word|work|world|don't"),
        ("walrus - a sea mammal, otter - a river mammal", "walrus|otter"),
        ("alot=a lot, kitchin=kitchen", "alot>a lot|kitchin>kitchen"),
        ("alot=a lot walrus", "alot>a lot|walrus"),
        ("cat wаlrus", "entry 2, “wаlrus”: it holds “а” (U+0430), so retype it without that"),
        ("cat, dog, shit", "entry 3, “S***”: it holds a word that is never shown"),
        ("walrus, otter, Bonus: rhythm", "…entry 3, “Bonus: rhythm”: it holds more than one"),
        ("Pets: cat d0g", "…entry 2, “d0g”"),
        ("1. cat 2. dog 1. owl", "cat|dog|owl"),
        ("cat 12 dog", "…entry 2, “12”"),
        ("cat receive=recieve", "…entry 2, “receive=recieve”: it has its correction first"),
    ];
    check(pasted, Quiz, cases);
    let pairs = [
        "plannet=planet medow->meadow",
        "planet,plannet meadow,medow",
        "planet: plannet meadow: medow",
    ];
    check(pasted, Misspellings, pairs.map(|text| (text, "plannet>planet|medow>meadow")));
    check(pasted, Misspellings, [("plannet, planet", "…entry 2, “planet”: it has no misspelling")]);
}

proptest! {
    #![proptest_config(seeded(600))]
    #[test]
    fn any_text_gives_clean_entries_and_a_printable_line(
        text in "(word|wrong|right|cat|kat|É|ж|1|->|[-\n\r\t ,;\"'$#:/=.*()—•\u{feff}\u{1b}\u{202e}]){0,30}",
    ) {
        for kind in [Words, Misspellings, Quiz] {
            let reader = Reader::new(kind, Language::ENGLISH);
            for list in [reader.file(text.as_bytes()), reader.pasted(&text)] {
                prop_assert!(list.iter().all(|list| list.spellings().len() == list.len()));
                let said = told(list, kind);
                prop_assert!(!said.contains(|c: char| c.is_control() || c == '\u{202e}'), "{:?}", said);
            }
        }
    }
}

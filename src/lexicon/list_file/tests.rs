//! Lists in many forms, and what each is read as. In the samples, " / " is a line break.

use proptest::prelude::*;

use super::{ListKind::*, *};
use crate::{basics::Language, testing::seeded};

fn parse(text: &str, kind: ListKind) -> Result<ListFile, ListError> {
    ListFile::parse(&text.replace(" / ", "\n"), kind, Language::ENGLISH)
}

fn shown<'a>(entries: impl Iterator<Item = (&'a str, Option<&'a str>)>) -> String {
    let shown = entries.map(|entry| match entry {
        (written, Some(correction)) => format!("{written}>{correction}"),
        (written, None) => written.to_owned(),
    });
    shown.collect::<Vec<_>>().join(" ")
}

/// The entries, followed by "!" if there is a warning.
fn read(text: &str, kind: ListKind) -> String {
    match parse(text, kind) {
        Ok(list) => shown(list.entries()) + if list.warning().is_some() { "!" } else { "" },
        Err(error) => error.to_string(),
    }
}

fn pasted(text: &str, kind: ListKind) -> String {
    match pasted_entries(text, kind, Language::ENGLISH) {
        Ok(entries) => shown(entries.iter().map(|(entry, right)| (&**entry, right.as_deref()))),
        Err(faults) => faults[0].to_string(),
    }
}

#[track_caller]
fn check<'a>(
    read: fn(&str, ListKind) -> String,
    kind: ListKind,
    cases: impl IntoIterator<Item = (&'a str, &'a str)>,
) {
    let results = cases.into_iter().map(|(text, wanted)| (text, read(text, kind), wanted));
    let wrong: Vec<_> = results.filter(|(_, got, wanted)| got != wanted).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn word_lists_as_people_save_them_read_alike() {
    let texts = [
        "cafe / sign",
        "Big Words (2019). 279,496 words. Words only.\r\n\r\nCAFE\r\nSIGN\r\n",
        "café\rsign\r",
        "\n  cafe  \n,,\n\tsign\u{a0}\n\n",
        "cafe\ta place to eat, drink and talk / sign,to write one's name",
        "word;definition / \"cafe\";\"a bar\" / \"sign\";\"mark\"",
        "Words / cafe / sign",
        "Top 100 words / cafe 120 / sign 7",
        "sep=; / cafe / sign",
        "Week 3 words / 1. cafe / 2. sign",
        "Correct words / cafe 120 / sign 7",
        "Week 3, spelling words / cafe / sign",
        "category,name / food,cafe / roads,sign",
        "Words / ===== / cafe / sign",
        "sep=, / Report, / word,meaning,checked / cafe,bar,yes / sign,mark,no",
        "Name,Ann / word,meaning / cafe,bar / sign,mark",
        "# a / # b / // c / # d / # e / cafe / sign",
        "word,count / cafe,120 / word,count / sign,7",
        "name,zipf / cafe,4.1 / sign,5",
        "topic,word / food,cafe / road signs,sign",
        "Word ID,Word / w1,cafe / w2,sign",
        "#,topic,word / 1,food,cafe / 2,,sign",
        ",word,count / 0,cafe,120 / 1,sign,7",
        "definition,word / \"a bar, or \"\"inn\"\"\",cafe / a mark,sign",
        "definition\tword / a bar, or inn\tcafe / a mark\tsign",
        "cafe,\"a bar / or / inn\" / sign,mark",
        "| Word | Count | / |---|---| / | cafe | 1 | / | sign | 2 |",
        "a place to eat,cafe / a mark or symbol,sign",
        "cafe 120 / sign 7",
        "word count / cafe 120 / sign 7",
        "    120 cafe /       7 sign",
        "cafe noun 120 / sign verb 7",
        "7,cafe,120 / 8,sign,7",
        "1. cafe / 2. sign",
        "Week 3 / 1) cafe / 2)sign",
        "Places / - cafe / - sign",
        "2 / cafe/MS / sign",
        "CAFE a place to eat / SIGN to write one's name, or a mark",
        "cafe: place to eat / sign: mark",
        "cafe - place to eat / sign - mark",
        "cafe (n.) / sign (v.)",
    ];
    check(read, Words, texts.map(|text| (text, "cafe sign")));
}

#[test]
fn entries_are_not_taken_for_headings_or_columns() {
    let cases = [
        ("word / sign", "word sign"),
        ("Words / sign / Paris", "sign paris"),
        ("Week 3 / Sign", "sign"),
        ("cat / dog / catch 22", "cat dog!"),
        ("Aaron / sign", "aaron sign"),
        ("word,120 / sign,7", "word sign"),
        ("word,a unit of speech / sign,a mark", "word sign"),
        ("right,correct / harbour,port", "right harbour"),
        ("hot,cold / right,wrong / up,down", "hot right up"),
        (
            "lantern,lamp / meadow,field / right,correct / harbour,port",
            "lantern meadow right harbour",
        ),
        ("cat / ice cream / catch 22 / and/or / dog / fox / owl", "cat dog fox owl!"),
        ("1. cat / 2. ice cream / 3. dog", "cat dog!"),
        ("en,cat / en,dog / en,fox", "cat dog fox"),
        ("pets,cat / pets,dog / trees,oak / trees,elm", "pets pets trees trees!"),
        ("misspelled,correct / plannet,planet", "planet"),
    ];
    check(read, Words, cases);
}

#[test]
fn misspelling_lists_as_people_save_them_read_alike() {
    let texts = [
        "plannet,planet / medow,meadow",
        "error,corrected / plannet,planet / medow,meadow",
        "input,output / plannet,planet / medow,meadow",
        "Fehler;Korrektur / plannet;planet / medow;meadow",
        "Birkbeck corpus / plannet planet / medow meadow",
        "planet – plannet / meadow – medow",
        "Correct and misspelled words / plannet planet / medow meadow",
        "Homework / plannet,planet / medow,meadow",
        "misspellings / plannet,planet / medow,meadow",
        "plannet->planet / medow->meadow, mellow,",
        "plannet = planet / medow → meadow",
        "plannet planet / medow meadow",
        "wrong right / plannet planet / medow meadow",
        "plannet (planet) / medow (meadow)",
        "1. plannet - planet / 2. medow - meadow",
        "plannet\t\tplanet / \tmedow\tmeadow",
        "plannet,planet,space / medow,meadow,nature",
        "plannet,12,planet / medow,3,meadow",
        "space,plannet,planet / nature,medow,meadow",
        "planet,plannet,space / meadow,medow,nature",
        "planet: plannet*2 / meadow: medow",
        "correct,misspelled / planet,plannet / meadow,medow",
        "Word;Common misspelling / planet;plannet / meadow;medow",
        "id,correct_spelling,misspelled_word / 1,planet,plannet / 2,meadow,medow",
        "$planet / plannet / $meadow / medow",
        "$planet / plannet 2 / $meadow / medow 1",
    ];
    check(read, Misspellings, texts.map(|text| (text, "plannet>planet medow>meadow")));
}

#[test]
fn a_word_may_have_several_misspellings() {
    let texts = [
        "planet: plannet, planit",
        "planet: plannet planit",
        "correct,misspelled / planet,\"plannet, planit\"",
        "correct,misspelled / planet: plannet, planit",
        "word,misspelling 1,misspelling 2 / planet,plannet,planit",
        "$planet / plannet / planit",
    ];
    check(read, Misspellings, texts.map(|text| (text, "plannet>planet planit>planet")));
}

#[test]
fn only_misspellings_are_taken_as_misspellings() {
    let cases = [
        ("plannet,planet / ,window / fiance,fiancé", "plannet>planet!"),
        ("plannet\tplanet / \tzymurgy", "plannet>planet!"),
        ("1,plannet,planet / 2,,window", "plannet>planet!"),
        ("wrong,right / plannet,planet / ,window", "plannet>planet!"),
        ("Typos / plannet / \tmedow", "plannet medow"),
        (",plannet,planet / ,medow", "plannet>planet medow"),
        ("plannet,easy / eazy,easy", "plannet eazy>easy"),
        ("alot->a lot / form->from", "alot form>from"),
        ("plannet,planet / meadow,medow / tabel,table", "plannet>planet meadow>medow tabel>table!"),
        ("form,from / there,their", "form>from there>their!"),
        (",window / plannet,planet", "plannet>planet!"),
        ("knowledge: nollij / planet: plannet", "nollij>knowledge plannet>planet"),
        ("nollij knowledge", "nollij>knowledge"),
        ("fenettre,fenêtre", "fenettre>fenetre"),
    ];
    check(read, Misspellings, cases);
}

#[test]
fn a_practice_list_has_words_and_misspellings_of_ones_own() {
    let wanted = "don't well-known recieve>receive";
    let files = [
        "Don’t / well-known / recieve=receive",
        "1. don't / 2. well-known / 3. recieve -> receive",
        "don't,do not / well-known,famous / recieve,receive",
        "word,misspelling / don't, / well-known / receive,recieve",
    ];
    check(read, Practice, files.map(|text| (text, wanted)));
    check(pasted, Practice, [("Don’t, well-known recieve = receive", wanted)]);
    let reversed = "entry 2, “receive=recieve”, has its correction first";
    check(pasted, Practice, [("cat receive=recieve", reversed)]);
    for cell in ["-", "'tis", "well-", "a--b", "a - b", "ice cream", &"a-".repeat(40)] {
        assert!(Practice.entry(cell).is_err(), "{cell:?}");
    }
}

#[test]
fn a_refusal_shows_the_cause_the_line_and_an_accepted_form() {
    let run_together = format!("a / b / c / {}", "cat ".repeat(30));
    for (kind, text, cause, line) in [
        (Words, "cat / 12 / 34", "2 of 3 entries", "line 2: “12”"),
        (Words, "ice cream / hot dog / new york", "more than half", "line 1: “ice cream”"),
        (Words, "cat dog fox", "many words", "line 1: “cat dog fox”"),
        (Words, "# pets / cat,dog,fox / ant,bee,fly", "many words", "line 2: “cat,dog,fox”"),
        (Words, "1. cat 3. dog / 2. fox 4. owl", "many words", "line 1: “1. cat 3. dog”"),
        (Words, &run_together, "many words", "line 4: “cat cat"),
        (Words, "$planet / plannet", "not words alone", "line 1: “$planet”"),
        (Words, "plannet->planet", "not words alone", "line 1: “plannet->planet”"),
        (Misspellings, "recieve,beleive,freind", "many words", "line 1"),
        (Misspellings, "fenetre: fenettre", "which column", "line 1"),
        (Misspellings, "planet->plannet", "corrections where", "line 1"),
        (Misspellings, "wrong,right / planet,plannet", "corrections where", "line 2"),
        (Misspellings, "word,misspelled / plannet,yes / planet,no", "right or wrong", "line 2"),
        (Misspellings, ",window", "no misspellings", "line 1: “,window”"),
    ] {
        let error = read(text, kind);
        assert!(
            [cause, line, kind.advice()].iter().all(|it| error.contains(it)),
            "{text}: {error}"
        );
    }
    for text in [" \n\n", "# nothing", "word,count"] {
        assert_eq!(read(text, Words), "it is empty");
    }
}

#[test]
fn an_account_tells_the_column_the_first_words_and_what_was_skipped() {
    let account = |text, kind| parse(text, kind).unwrap().account();
    assert_eq!(account("cat", Words), "read column 1: CAT; skipped nothing");
    assert_eq!(
        account("# mine / id,word / 1,otter / 2,shit / 3,\x1b[2J shit's / 4,fox / 5,owl", Words),
        "read column 2: OTTER, S***, FOX, …; skipped 1 title or heading, on line 2 (“id,word”); \
         skipped 1 comment, on line 1 (“# mine”); \
         skipped 1 entry that is not a word of 1 to 64 letters, on line 5 (“3,[2J S***'s”)"
    );
    assert_eq!(
        account("planet: plannet", Misspellings),
        "read column 2 onwards, with corrections from column 1: PLANNET for PLANET; skipped nothing"
    );
}

#[test]
fn pasted_lists_read_as_their_files_do() {
    let words = [
        "cafe, sign",
        "1. cafe 2) sign",
        "• “cafe” • \"sign\"",
        "cafe 120 sign 7",
        "word,count cafe,120 sign,7",
        "topic,word food,cafe roads,sign",
    ];
    check(pasted, Words, words.map(|text| (text, "cafe sign")));
    let plain = [("right,wrong up,down", "right wrong up down"), ("word, count", "word count")];
    check(pasted, Words, plain);
    let misspellings = [
        "plannet->planet medow->meadow, mellow",
        "1. plannet planet 2. medow meadow",
        "error,corrected plannet,planet medow,meadow",
        "correct misspelled planet plannet meadow medow",
        "planet,plannet meadow,medow",
        "planet: plannet meadow: medow",
        "plannet: planet medow: meadow",
    ];
    check(pasted, Misspellings, misspellings.map(|text| (text, "plannet>planet medow>meadow")));
    let same = "entry 1, “Fiancé=fiancé”, has no misspelling that differs from its correction";
    check(pasted, Misspellings, [("Fiancé=fiancé", same), ("fiance=fiancé", "fiance>fiancé")]);
}

#[test]
fn every_pasted_entry_at_fault_is_named() {
    assert_eq!(
        pasted_words("1. Café; sign", Language::ENGLISH).unwrap(),
        ["cafe", "sign"].map(crate::testing::word)
    );
    let faults = pasted_words("cat d0g, 12 fox sh.it a=b", Language::ENGLISH).unwrap_err();
    let named: Vec<_> = faults.iter().map(|fault| (fault.position, fault.text.as_str())).collect();
    assert_eq!(named, [(2, "d0g"), (3, "12"), (5, "S***"), (6, "a=b")]);
}

proptest! {
    #![proptest_config(seeded(400))]
    #[test]
    fn any_text_gives_clean_entries_and_a_printable_line(
        text in "(word|wrong|right|cat|kat|É|ж|1|->|[-\n\r\t ,;\"'$#:/=.*()\u{1b}\u{202e}]){0,30}",
    ) {
        for kind in [Words, Misspellings, Practice] {
            let said = match ListFile::parse(&text, kind, Language::ENGLISH) {
                Ok(list) => {
                    for (entry, _) in list.entries() {
                        prop_assert_eq!(kind.entry(entry), Ok(entry.to_owned()));
                    }
                    list.account()
                }
                Err(error) => error.to_string(),
            } + &pasted(&text, kind);
            prop_assert!(!said.contains(|c: char| c.is_control() || c == '\u{202e}'), "{:?}", said);
        }
    }
}

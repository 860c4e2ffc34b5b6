//! The daily puzzle.

use std::collections::BTreeSet;

use super::{Bench, built_in, ghost_options};
use crate::{
    basics::Language,
    games::ghost::{
        Side, Variant,
        solver::{Guess, Line, Puzzle, Status},
    },
    lexicon::{Cursor, LetterSet, Tier},
    testing::{letter, word},
};

#[test]
fn a_puzzle_explains_its_answer_and_each_wrong_guess() {
    let solver = Bench::of("bean beast beaver beaker").solver;
    let puzzle = solver.daily(-3).unwrap().unwrap();
    let expected = Puzzle {
        letters: word("bea"),
        answer: letter("s"),
        live: word("knsv").letter_set(),
        lines: vec![Line { reply: letter("t"), word: word("beast") }],
        rare_lines: Vec::new(),
    };
    assert_eq!(puzzle, expected);
    let guess = |text| solver.explain_guess(&puzzle, letter(text)).unwrap();
    assert_eq!(guess("s"), Guess::Wins);
    assert_eq!(guess("n"), Guess::Completes(word("bean")));
    assert_eq!(guess("x"), Guess::Dead);
    assert_eq!(guess("v"), Guess::LosesTo(Line { reply: letter("e"), word: word("beaver") }));
}

#[test]
fn a_list_may_have_no_puzzle() {
    for list in ["", "cat", "beaa beazz beabbb beaccc", "shin ship shit shirt"] {
        assert_eq!(Bench::of(list).solver.daily(i64::MIN).unwrap(), None, "{list}");
    }
}

#[test]
#[ignore = "slow; run with --release"]
fn a_year_of_puzzles_are_sound_and_all_different() {
    Language::all().for_each(check_a_year);
}

fn check_a_year(language: Language) {
    let Bench { lexicon, solver } = &built_in(language);
    let year: Vec<Puzzle> =
        (20_000..20_367).map(|day| solver.daily(day).unwrap().unwrap()).collect();
    assert_eq!(year.iter().map(|it| &it.letters).collect::<BTreeSet<_>>().len(), year.len());
    assert_eq!(
        solver.daily(20_367).unwrap().as_ref(),
        year.first(),
        "so any year holds these same ones"
    );

    let (mut rarest_tiers, mut with_masked_word) = (Vec::new(), 0);
    for puzzle in &year {
        let answered = Side::End.add(puzzle.answer, &puzzle.letters);
        let solution =
            solver.solve_ghost(&puzzle.letters, &ghost_options(Variant::Classic, 4)).unwrap();
        assert!(solution.winning_moves.iter().map(|it| &it.fragment).eq([&answered]));
        assert!(puzzle.live.len() >= 3);
        let is_tempting = |letter| {
            let (made, mut leads_on) = (Side::End.add(letter, &puzzle.letters), false);
            let _ = lexicon.dictionary.find(&made).unwrap().walk(
                &mut made.clone(),
                lexicon.dictionary.alphabet(),
                &mut |_, cursor| {
                    leads_on |= cursor.tier().is_some_and(|tier| tier <= Tier::COMMON);
                    std::ops::ControlFlow::<()>::Continue(())
                },
            );
            leads_on && matches!(solver.explain_guess(puzzle, letter), Ok(Guess::LosesTo(_)))
        };
        assert!(puzzle.live.iter().any(is_tempting), "{}", puzzle.letters);

        let lines = puzzle.lines.iter().chain(&puzzle.rare_lines);
        let replies: LetterSet = lines.clone().map(|line| line.reply).collect();
        for left_out in
            lexicon.dictionary.find(&answered).unwrap().next_letters().without(replies).iter()
        {
            let made = Side::End.add(left_out, &answered);
            let ending = solver.solve_ghost(&made, &ghost_options(Variant::Classic, 4)).unwrap();
            assert!(!solver.volunteers(&ending.example.unwrap()), "{made}");
        }
        let is_masked = |guess| matches!(solver.explain_guess(puzzle, guess), Ok(Guess::LosesTo(line)) if !solver.volunteers(&line.word));
        with_masked_word += usize::from(puzzle.live.iter().any(is_masked));
        for Line { word, .. } in lines {
            assert_eq!(
                solver.solve_ghost(word, &ghost_options(Variant::Classic, 4)).unwrap().status,
                Status::Word
            );
            assert!(solver.volunteers(word) && (word.len() - answered.len()) % 2 == 1);
        }
        let tier = |line: &Line| lexicon.dictionary.find(&line.word).and_then(Cursor::tier);
        rarest_tiers.extend(puzzle.lines.iter().filter_map(tier).max());
    }
    let within = |tier| rarest_tiers.iter().filter(|&&rarest| rarest <= tier).count();
    println!(
        "{language}: everyday: {}, familiar: {}, masked: {with_masked_word}",
        within(Tier::COMMON),
        within(Tier::FAMILIAR)
    );
    assert!(with_masked_word * 5 < year.len());
    assert!(rarest_tiers.iter().all(|&tier| tier < Tier::RARE));
}

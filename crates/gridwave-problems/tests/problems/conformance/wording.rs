//! Each problem speaks each language.

use gridwave_base::text::Token;
use gridwave_judge::{Locale, Statement};
use gridwave_problems::ALL;

#[test]
fn every_statement_is_told_in_each_language() {
    for spec in ALL.iter().map(|problem| problem.spec()) {
        let [english, korean] = Locale::ALL.map(|it| Statement::of(spec, it));
        assert_eq!(english.rules.len(), korean.rules.len(), "{}", spec.name());
        let is_told = |it: &Token| korean.input.contains(it.meaning.text(Locale::Korean));
        assert!(spec.syntax.tokens.iter().all(is_told), "{}", korean.input);
        for text in [korean.title, korean.question, &korean.input, &korean.output] {
            assert!(
                !text.is_ascii() && !text.contains(|it: char| it.is_ascii_lowercase()),
                "{text}"
            );
        }
        for (word, output) in
            spec.words.iter().flat_map(|it| [(it, &english.output), (it, &korean.output)])
        {
            assert!(output.contains(&format!("`{word}`")), "{output}");
        }
    }
}

#[test]
fn every_mistake_has_a_hint_in_each_language() {
    for &problem in ALL {
        let slow = problem.slow_methods().into_iter().map(|method| method.mistake);
        let wrong = problem.wrong_solvers().into_iter().map(|it| it.mistakes[0]);
        let mut all = Vec::from_iter(wrong.chain(slow).chain(problem.constant_waste()));
        all.dedup();
        for mistake in all {
            let [english, korean] = Locale::ALL.map(|it| mistake.hint().text(it));
            assert!(english.is_ascii() && english.ends_with('?'), "{mistake:?}");
            assert!(korean.contains(|it| ('가'..='힣').contains(&it)), "{mistake:?}");
        }
    }
}

#[test]
fn every_edge_test_says_what_it_tries_in_each_language() {
    for &problem in ALL {
        for (name, _) in problem.edge_cases() {
            let say = || problem.spec().purposes.say(name.trim_end_matches("-transposed"));
            let [english, korean] = Locale::ALL.map(|it| it.during(say));
            assert!(english.ends_with('.') && korean.ends_with("다."), "{name}: {korean}");
        }
    }
}

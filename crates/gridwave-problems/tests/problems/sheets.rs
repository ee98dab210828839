//! A drawing shows the cells that the solver reads, and knows where each is written.

use gridwave::text::ReadOptions;
use gridwave_base::text::{Grid, grids, spans};
use gridwave_judge::Input;
use gridwave_problems::ALL;

use crate::support::problem;

fn cells(grids: &[Grid<u8>]) -> Vec<u8> {
    Vec::from_iter(grids.iter().flat_map(|it| it.units.iter().copied()))
}

#[test]
fn the_cells_are_the_solvers_and_their_spans_spell_them_however_the_input_is_written() {
    let spellings: [fn(&str) -> String; 5] = [
        str::to_owned,
        |it| format!("\u{FEFF}\n예제 입력\n```\n{it}```\n"),
        |it| it.replace('\n', "\r\n\r\n").to_lowercase(),
        |it| it.replace(' ', ",").replace('\n', ",\n"),
        |it| it.replace(' ', "\u{3000}"),
    ];
    for (problem, seed) in ALL.iter().flat_map(|it| (0..20).map(move |seed| (it, seed))) {
        let (spec, input) = (problem.spec(), problem.random(seed, 8));
        let wanted = Vec::from_iter(input.grids().flat_map(|it| it.cells().to_vec()));
        for text in spellings.map(|spell| spell(&input.to_string())) {
            let read = Input::read(spec, &mut text.as_bytes(), &[], &ReadOptions::default());
            let found = grids(&text, spec.syntax);
            assert_eq!(found.is_some(), read.is_ok(), "{text}");
            let Some(found) = found else { continue };
            assert_eq!(cells(&found), wanted, "{text}");
            assert_eq!(spans(&found).len(), wanted.len());
            for (span, &cell) in spans(&found).into_iter().zip(&wanted) {
                assert_eq!(text[span].to_uppercase(), spec.syntax.tokens[usize::from(cell)].text);
            }
        }
    }
}

#[test]
fn a_broken_rule_leaves_the_cells_and_a_broken_row_does_not() {
    let read = |name, text| grids(text, problem(name).spec().syntax).map(|it| cells(&it).len());
    assert_eq!(read("fire", "2 2\nJ J\n. ."), Some(4));
    assert_eq!(read("cheese", "3 3\n1 0 0\n0 0 0\n0 0 0"), Some(9));
    assert_eq!(read("fire", "2 2\nJ.\n."), None);
}

//! Every problem's inputs, damaged and then saved in any accepted form.

use fastrand::Rng;
use gridwave::text::ReadOptions;
use gridwave_base::text::{Role, Syntax};
use gridwave_judge::{Input, Locale, Spec};
use gridwave_problems::{ALL, Entry, Recipe};

/// An input as lines of words, so that no code of the reader's has a part in it.
#[derive(Clone, Debug)]
struct Draft {
    grids: Vec<(Vec<String>, Vec<Vec<String>>)>,
    syntax: &'static Syntax,
}

impl Draft {
    fn of(input: &Input) -> Self {
        let syntax = input.spec().syntax;
        let grids = input.grids().map(|grid| {
            let text = grid.to_string();
            let header = text.lines().nth(usize::from(syntax.series.is_some())).unwrap();
            let cell = |&it: &u8| syntax.tokens[usize::from(it)].text.to_owned();
            let rows = grid.cells().chunks(grid.size().1).map(|row| row.iter().map(cell).collect());
            (header.split(' ').map(String::from).collect(), rows.collect())
        });
        Self { grids: grids.collect(), syntax }
    }

    fn damage(&mut self, rng: &mut Rng) {
        let grid = rng.usize(..self.grids.len());
        let (header, rows) = &mut self.grids[grid];
        let (row, col) = (rng.usize(..rows.len()), rng.usize(..rows[0].len()));
        let sizes = self.syntax.fields.iter().filter(|it| it.role != Role::Number).count();
        let (cell, whole) = (rows[row][col].clone(), rows[row].clone());
        match rng.u8(..if sizes > 1 { 5 } else { 4 }) {
            0 => rows[row].insert(col, cell),
            1 => drop(rows[row].remove(col)),
            2 => rows.insert(row, whole),
            3 => drop(rows.remove(row)),
            _ => {
                let one = rng.usize(..sizes);
                header.swap(one, (one + rng.usize(1..sizes)) % sizes);
            }
        }
    }

    fn exact(&self) -> String {
        let count = self.syntax.series.as_ref().map(|_| format!("{}\n", self.grids.len()));
        let grids = self.grids.iter().map(|(header, rows)| {
            let rows = rows.iter().map(|row| row.join(self.syntax.gap) + "\n");
            format!("{}\n{}", header.join(" "), String::from_iter(rows))
        });
        count.into_iter().chain(grids).collect()
    }

    /// The text in a random form, and whether that form shows where each row ends.
    fn saved(&self, answer: &str, rng: &mut Rng) -> (Vec<u8>, bool) {
        let sometimes = |rng: &mut Rng| rng.u8(..4) == 0;
        let packed = if self.syntax.tokens.iter().all(|it| it.text.len() == 1) { "" } else { " " };
        let gap = rng
            .choice([self.syntax.gap, self.syntax.gap, packed, " ", "\t", ",", ";", ", "])
            .unwrap();
        let quote = if !gap.is_empty() && rng.u8(..8) == 0 { "\"" } else { "" };
        let words = |words: &[String], gap| {
            Vec::from_iter(words.iter().map(|it| format!("{quote}{it}{quote}"))).join(gap)
        };
        let between = rng.choice(["\n", "\n", "\n", " \n", "\n\n", "\n  ", " ", "  "]).unwrap();
        // Below a header, one column on one line can't be told from one row under swapped sizes.
        let is_column = self.grids.iter().any(|it| it.1.iter().all(|row| row.len() < 2));
        let after_header = if is_column || rng.bool() { between } else { "\n" };
        let padding =
            if gap == "," && between == "\n" { ",".repeat(rng.usize(..3)) } else { String::new() };
        let mut lines =
            Vec::from_iter(self.syntax.series.as_ref().map(|_| self.grids.len().to_string()));
        for (header, rows) in &self.grids {
            let header = words(header, if gap.is_empty() { " " } else { gap });
            let rows = Vec::from_iter(rows.iter().map(|row| words(row, gap) + &padding));
            lines.push(format!("{header}{padding}{after_header}{}", rows.join(between)));
        }
        let mut text = lines.join("\n");
        if self.syntax.series.is_none() && sometimes(rng) {
            text.insert_str(0, rng.choice(["Input: ", "예제 입력 1 복사 "]).unwrap());
        }
        if sometimes(rng) {
            text = format!("```text\n{text}\n```");
        }
        if sometimes(rng) {
            text.insert_str(
                0,
                rng.choice(["예제 입력 1 복사\n", "Sample Input 2\n", "# 3197번\n"]).unwrap(),
            );
        }
        if sometimes(rng) {
            text += &format!("\n{}\n{answer}", rng.choice(["예제 출력 1 복사", "Output"]).unwrap());
        }
        text += if sometimes(rng) { "" } else { "\n" };
        for (from, to) in [("...", "…"), ("X", "x"), (" ", "\u{A0}"), ("-", "−"), ("1", "１")]
        {
            text = if rng.u8(..8) == 0 { text.replace(from, to) } else { text };
        }
        text = text.replace('\n', rng.choice(["\n", "\n", "\r\n", "\r"]).unwrap());
        let bytes = match rng.u8(..8) {
            0 => format!("\u{FEFF}{text}").into(),
            1 => format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => text.into(),
        };
        let is_thin = |rows: &Vec<Vec<_>>| rows.len() < 2 || rows.iter().all(|row| row.len() < 2);
        let is_thin = self.grids.iter().any(|it| is_thin(&it.1));
        (bytes, between.contains('\n') || between != gap && !is_thin)
    }
}

fn read(spec: &'static Spec, mut text: &[u8]) -> Result<Input, String> {
    let read = Input::read(spec, &mut text, &[], &ReadOptions::default());
    read.map(|it| it.value).map_err(|error| format!("{error}; {}", error.help().unwrap()))
}

fn inputs(problem: &dyn Entry, rng: &mut Rng) -> Vec<Input> {
    let (mut inputs, knobs) = (Input::samples(problem.spec()), vec![None; problem.knobs().len()]);
    for shape in problem.shapes().into_iter().cycle().take(60) {
        let (rows, cols) = (rng.usize(1..8), rng.usize(1..13));
        let cols = if problem.spec().has(Role::Side) { rows } else { cols };
        if let Ok(text) =
            problem.generate(&Recipe { shape, rows, cols, seed: rng.u64(..), knobs: &knobs })
        {
            inputs.push(read(problem.spec(), text.to_string().as_bytes()).unwrap());
        }
    }
    inputs
}

#[test]
fn a_damaged_input_is_refused_unless_it_is_a_valid_one() {
    assert_eq!(ALL.len(), 14);
    for &problem in ALL {
        let (spec, rng) = (problem.spec(), &mut Rng::with_seed(23));
        let (inputs, mut refused) = (inputs(problem, rng), 0);
        for clean in inputs.iter().cycle().take(1500) {
            let (mut draft, answer) = (Draft::of(clean), spec.samples[0].1.replace('/', "\n"));
            let (text, _) = draft.saved(&answer, rng);
            let shown = String::from_utf8_lossy(&text);
            assert_eq!(read(spec, &text).as_ref(), Ok(clean), "{}: {shown:?}", spec.name());

            draft.damage(rng);
            let (text, shows_rows) = draft.saved(&answer, rng);
            let shown = String::from_utf8_lossy(&text);
            let Ok(found) = read(spec, &text) else {
                refused += 1;
                continue;
            };
            // Where nothing shows the rows, swapped sizes are a valid input of the same cells.
            let cells = |text: &str| text.replace([' ', '\n'], "");
            let (found, exact) = (found.to_string(), draft.exact());
            let is_valid = found == exact || !shows_rows && cells(&found) == cells(&exact);
            assert!(is_valid, "{} read {shown:?} as {found:?}", spec.name());
        }
        assert!(refused > 1000, "{}: only {refused} were refused", spec.name());
    }
}

#[test]
fn every_refusal_is_told_in_korean_too() {
    let english = ["the ", " is ", " row", " cell", " of ", " a "];
    for &problem in ALL {
        let (spec, rng) = (problem.spec(), &mut Rng::with_seed(2));
        for clean in inputs(problem, rng).iter().cycle().take(200) {
            let mut text = Draft::of(clean).exact().into_bytes();
            let at = rng.usize(..text.len());
            text.splice(at..at + rng.usize(..2), rng.choice(*b"019-., \n\0#LJ@?"));
            let Err(told) = Locale::Korean.during(|| read(spec, &text)) else { continue };
            assert!(!told.is_ascii() && !english.iter().any(|it| told.contains(it)), "{told}");
        }
    }
}

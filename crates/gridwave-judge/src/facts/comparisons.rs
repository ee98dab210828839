//! Tests that compare what can't be compared.

use std::collections::HashMap;

use gridwave_trace::{Table, Test, Value};

use super::scene::{Scene, Sign};

/// The character `1` is asked to equal the number 1, and does not.
pub fn of_text_with_a_number(scene: &Scene) -> Vec<Sign> {
    each_test(scene, |step, test| {
        let ([Value::Text(text), number @ Value::Number(_)]
        | [number @ Value::Number(_), Value::Text(text)]) = test.sides.as_ref()?
        else {
            return None;
        };
        let are_unequal = test.text.contains("!=") && test.outcome
            || !test.text.contains("!=") && test.text.contains("==") && !test.outcome;
        (are_unequal
            && *text == number.to_string()
            && !test.text.starts_with(['!'])
            && !test.text.starts_with("not"))
        .then(|| {
            scene.sign("text-and-number", step).quoting("test", &test.text).with("digits", text)
        })
    })
}

/// A cell that nothing has reached still holds 0 or -1, and is taken for an early time.
pub fn of_an_unset_cell(scene: &Scene) -> Vec<Sign> {
    let signs = each_test(scene, |step, test| {
        let (left, right) = test.text.split_once(['<', '>'])?;
        let texts = [left, right.trim_start_matches('=')].map(str::trim);
        let [one, other] = test.sides.as_ref()?.each_ref().map(Value::as_number);
        let (unset, value, time) =
            if one? < other? { (0, one?, other?) } else { (1, other?, one?) };
        let is_its =
            |table: &&Table| texts[unset].starts_with(&format!("{}[", scene.name(table.variable)));
        let table = scene.run.tables.iter().find(is_its)?;
        // A program that has asked whether the cell is unset knows what it compares.
        let asks = |it: &Test| it.text.contains(texts[unset]) && !it.text.contains(['<', '>']);
        let has_asked =
            scene.steps[step.saturating_sub(2)..=step].iter().flat_map(|it| &it.tests).any(asks);
        let is_a_time = time > 0.0 && texts[1 - unset].contains(['[', '+']);
        (value <= 0.0
            && is_a_time
            && !has_asked
            && began_with(table, value)
            && holds_times(scene, table))
        .then(|| {
            let sign = scene.sign("unset-compared", step).quoting("cell", texts[unset]);
            sign.with("value", value.to_string()).with("time", time.to_string())
        })
    });
    if !signs.is_empty() && scene.counts_steps() { signs } else { Vec::new() }
}

/// Whether most cells held `value` when the first was given a time above 0.
fn began_with(table: &Table, value: f64) -> bool {
    let writes = table.changes.iter().flat_map(|it| &it.writes);
    let numbers = writes.filter_map(|(place, _, new)| Some((place, new.as_number()?)));
    let cells = HashMap::<_, _>::from_iter(numbers.take_while(|it| it.1 <= 0.0));
    2 * cells.values().filter(|&&it| it == value).count() > cells.len()
}

/// Whether, in some run, one of its cells gets a time that is no token of the input.
fn holds_times(scene: &Scene, table: &Table) -> bool {
    let key = scene.run.trace.variables[table.variable].key();
    scene.all.iter().map(|it| &it.run).any(|run| {
        let same = run.tables.iter().filter(|it| run.trace.variables[it.variable].key() == key);
        let changes = same
            .flat_map(|it| &it.changes)
            .filter(|it| run.rounds.first().is_some_and(|&first| it.step > first));
        changes.flat_map(|it| &it.writes).any(|it| it.2.as_number() > it.1.as_number())
    })
}

/// The first sign on each line.
fn each_test(scene: &Scene, rule: impl Fn(usize, &Test) -> Option<Sign>) -> Vec<Sign> {
    let mut signs: Vec<Sign> = Vec::new();
    for (at, step) in scene.steps.iter().enumerate() {
        if signs.iter().all(|it| it.line != step.line) {
            signs.extend(step.tests.iter().find_map(|test| rule(at, test)));
        }
    }
    signs
}

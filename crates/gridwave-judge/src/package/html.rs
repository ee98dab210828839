//! The statement as DOMjudge wants it: one page, which holds the samples too.

use gridwave_render::{Locale, document};
use maud::{Markup, html};

use crate::runner::MIB;
use crate::spec::Spec;
use crate::statement::Statement;

const STYLE: &str = "\
body { max-width: 50em; }
th { text-align: left; }
td { min-width: 10em; padding: 0 12px; border: 1px solid var(--line); vertical-align: top; }
table { margin-top: 1em; border-collapse: collapse; }";

pub fn statement(spec: &Spec) -> String {
    let Statement { rules, input, output, .. } = Statement::of(spec, Locale::English);
    let body = html! {
        h1 { (spec.title) }
        p {
            "Time limit: " (spec.limits.time.as_secs_f64()) " s. "
            "Memory limit: " (spec.limits.memory / MIB) " MB."
        }
        @for rule in &rules { (paragraph(rule)) }
        h2 { "Input" }
        (paragraph(&input))
        h2 { "Output" }
        (paragraph(&output))
        @for (number, (input, answer)) in (1..).zip(spec.samples) {
            table {
                tr { th { "Sample input " (number) } th { "Sample output " (number) } }
                tr { @for text in [input, answer] { td { pre { (text.replace('/', "\n")) } } } }
            }
        }
    };
    Locale::English.during(|| document(spec.title, STYLE, body))
}

/// Every other piece between backticks is code.
fn paragraph(text: &str) -> Markup {
    html! {
        p {
            @for (at, piece) in text.split('`').enumerate() {
                @if at % 2 == 1 { code { (piece) } } @else { (piece) }
            }
        }
    }
}

//! The statement as Kattis wants it.

use gridwave_render::Locale;

use crate::spec::Spec;
use crate::statement::Statement;

pub fn statement(spec: &Spec) -> String {
    let Statement { rules, input, output, .. } = Statement::of(spec, Locale::English);
    let mut blocks = vec![format!("\\problemname{{{}}}", escaped(spec.title))];
    blocks.extend(rules.iter().map(|rule| paragraph(rule)));
    blocks.extend(["\\section*{Input}".to_owned(), paragraph(&input)]);
    blocks.extend(["\\section*{Output}".to_owned(), paragraph(&output)]);
    blocks.join("\n\n") + "\n"
}

/// Every other piece between backticks is code.
fn paragraph(text: &str) -> String {
    let pieces = text.split('`').map(escaped).enumerate();
    pieces.map(|(at, it)| if at % 2 == 1 { format!("\\texttt{{{it}}}") } else { it }).collect()
}

fn escaped(text: &str) -> String {
    let escape = |letter| match letter {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{letter}"),
        '\\' | '^' | '~' => format!("\\symbol{{{}}}", u32::from(letter)),
        _ => letter.to_string(),
    };
    text.chars().map(escape).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn code_is_set_apart_and_nothing_becomes_a_command() {
        let latex = super::paragraph(r"`#` is 50% \x");
        assert_eq!(latex, r"\texttt{\#} is 50\% \symbol{92}x");
    }
}

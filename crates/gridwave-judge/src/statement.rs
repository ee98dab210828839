//! A problem in words. The rules are the problem's own, and the input's format is told from its
//! syntax, so that the two can't disagree.

use gridwave::internal::{Syntax, Token, counted};

use crate::spec::Spec;

/// Paragraphs of plain text without line breaks, with `code` in backticks.
pub struct Statement {
    pub rules: Vec<String>,
    pub input: String,
    pub output: String,
}

impl Statement {
    pub fn of(spec: &Spec) -> Self {
        let unwrap = |paragraph: &str| paragraph.split_whitespace().collect::<Vec<_>>().join(" ");
        let mut rules: Vec<String> = spec.statement.trim().split("\n\n").map(unwrap).collect();
        let output = rules.pop().unwrap_or_default();
        Self { rules, input: input(spec), output }
    }
}

fn input(spec: &Spec) -> String {
    let Syntax { fields, tokens, gap, .. } = spec.syntax;
    let fields = fields.iter().map(|field| {
        format!("{} ({} to {})", field.name, field.contest.start(), field.contest.end())
    });
    let legend = tokens.iter().map(|token| format!("`{}` is {}", token.text, token.meaning));
    let gap = if gap.is_empty() { "nothing" } else { "a space" };
    let mut text = format!(
        "The first line holds the numbers of {}. Each row follows on a line of its own, with {gap} \
         between its cells: {}.",
        listed(fields),
        listed(legend)
    );
    let guarantee = spec.guarantee.iter().map(|guarantee| guarantee.rule.to_owned());
    let promises = listed(tokens.iter().filter_map(how_many).chain(guarantee));
    if !promises.is_empty() {
        text += &format!(" It is guaranteed that {promises}.");
    }
    text
}

fn how_many(token: &Token) -> Option<String> {
    let (least, most) = (*token.contest.start(), *token.contest.end());
    let verb = if most == 1 { "is" } else { "are" };
    let bound = match least {
        _ if token.noun.is_empty() => return None,
        _ if least == most => "exactly".to_owned(),
        0 => "at most".to_owned(),
        _ => format!("{least} to"),
    };
    Some(format!("there {verb} {bound} {}", counted(most, token.noun)))
}

/// "a", "a and b", "a, b and c".
fn listed(items: impl Iterator<Item = String>) -> String {
    let mut items: Vec<String> = items.collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

//! A problem in words, in either language. The rules are the problem's own, and the input's format
//! is told from its syntax, so that the two can't disagree.

use gridwave_base::text::{Field, Role, Token, counted};
use gridwave_render::{Catalogue, Locale, catalogue, message};

use crate::spec::Spec;

static WORDS: Catalogue = catalogue!("statement");

/// Paragraphs of plain text without line breaks, with `code` in backticks.
pub struct Statement {
    pub title: &'static str,
    pub question: &'static str,
    pub rules: Vec<String>,
    pub input: String,
    pub output: String,
}

impl Statement {
    pub fn of(spec: &Spec, locale: Locale) -> Self {
        let (title, question, text) = match locale {
            Locale::English => (spec.title, spec.question, spec.statement),
            Locale::Korean => (spec.korean.title, spec.korean.question, spec.korean.statement),
        };
        let unwrap = |paragraph: &str| paragraph.split_whitespace().collect::<Vec<_>>().join(" ");
        let mut rules: Vec<String> = text.trim().split("\n\n").map(unwrap).collect();
        let output = rules.pop().unwrap_or_default();
        Self { title, question, rules, input: locale.during(|| input(spec, locale)), output }
    }

    /// What each of the syntax's tokens stands for.
    pub fn meanings(spec: &Spec, locale: Locale) -> Vec<&'static str> {
        spec.syntax.tokens.iter().map(|it| it.meaning.text(locale)).collect()
    }
}

fn input(spec: &Spec, locale: Locale) -> String {
    let syntax = spec.syntax;
    let field = |Field { name, contest, .. }: &Field| {
        message!(WORDS, "field", name = *name, least = *contest.start(), most = *contest.end())
            .into()
    };
    let series: Option<String> = syntax.series.as_ref().map(field);
    let (count, fields) = (syntax.fields.len(), listed(syntax.fields.iter().map(field)));
    let header = match series {
        None => message!(WORDS, "header", count = count, fields = fields),
        Some(series) => message!(WORDS, "series", series = series, fields = fields),
    };
    let legend = listed(syntax.kinds().map(|kind| {
        let (first, last, meaning) = (kind[0].text, kind[kind.len() - 1].text, kind[0].meaning);
        let id = if kind.len() == 1 { "token" } else { "tokens" };
        message!(WORDS, id, first = first, last = last, meaning = meaning).into()
    }));
    let rows = if syntax.gap.is_empty() { "packed-rows" } else { "spaced-rows" };
    let mut sentences = vec![header.into(), message!(WORDS, rows, legend = legend).into()];
    sentences.extend(spec.has(Role::Layers).then(|| WORDS.say("layers")));

    let counts = syntax.tokens.iter().filter_map(|token| how_many(token, locale));
    let promises =
        Vec::from_iter(counts.chain(syntax.promises().map(|it| it.rule.text(locale).into())));
    match locale {
        _ if promises.is_empty() => {}
        Locale::English => {
            let each = if syntax.series.is_some() { " in each" } else { "" };
            sentences
                .push(format!("It is guaranteed that {}{each}.", listed(promises.into_iter())));
        }
        // Korean has no clause that can be listed as it stands, so each is a sentence.
        Locale::Korean => sentences.extend(promises),
    }
    sentences.join(" ")
}

fn how_many(token: &Token, locale: Locale) -> Option<String> {
    let (least, most) = (*token.contest.start(), *token.contest.end());
    let things = match locale {
        _ if token.noun.is_empty() => return None,
        Locale::English => counted(most, token.noun),
        Locale::Korean => format!("{most}개"),
    };
    let id = if least == most { "exactly" } else { "at-most" };
    let cell =
        if locale == Locale::Korean { format!("`{}` 칸은 ", token.text) } else { String::new() };
    Some(cell + &String::from(message!(WORDS, id, most = most, things = things)))
}

/// "a", "a and b", "a, b and c".
fn listed(items: impl Iterator<Item = String>) -> String {
    let mut items: Vec<String> = items.collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        return last;
    }
    message!(WORDS, "list", others = items.join(", "), last = last).into()
}

//! As much of C's preprocessor as the scanner needs to see the statements that the compiler sees.
//!
//! A macro that hides a statement or a part of a condition is written out. Any other keeps its
//! name, which is what the learner knows it by.

use std::collections::HashMap;

use crate::language::Language;
use crate::tokens::{Kind, Token, among, tokens};

const STRUCTURE: &str = "for while do if else return ; { && || ? , = == != < > <= >= & | ^ \
                         free delete realloc";
/// A macro that names itself would be written out for ever.
const MOST_EXPANSIONS: usize = 5000;

#[derive(Default)]
struct Macro<'a> {
    parameters: Option<Vec<&'a str>>,
    body: Vec<Token<'a>>,
    is_written_out: bool,
    is_doubtful: bool,
}

/// Directives, and the code that they surely hide, become parts of the gaps.
pub fn preprocess(language: Language, mut rest: Vec<Token<'_>>) -> Option<Vec<Token<'_>>> {
    let mut macros = HashMap::from(["ONLINE_JUDGE", "BOJ"].map(|it| (it, Macro::default())));
    // For each open `#if`, whether its present branch is taken, if that is known.
    let mut branches: Vec<Option<bool>> = Vec::new();
    let (mut code, mut gap, mut expansions) = (Vec::new(), String::new(), 0);
    rest.reverse();
    while let Some(mut token) = rest.pop() {
        gap += &token.gap;
        let (is_hidden, is_doubtful) = (branches.contains(&Some(false)), branches.contains(&None));
        if token.kind == Kind::Directive {
            let words = tokens(language, &token.text[1..]);
            let name = words.get(1).map_or("", |it| it.text);
            let is_defined = macros.get(name).is_some_and(|it| !it.is_doubtful).then_some(true);
            match words[0].text {
                "if" => {
                    branches.push((words.len() == 3 && among(name, "0 1")).then(|| name == "1"))
                }
                "ifdef" => branches.push(is_defined),
                "ifndef" => branches.push(is_defined.map(|it| !it)),
                "elif" => *branches.last_mut()? = None,
                "else" => *branches.last_mut()? = branches.last()?.map(|it| !it),
                "endif" => drop(branches.pop()),
                "define" if !is_hidden => drop(macros.insert(name, define(&words, is_doubtful)?)),
                "undef" if !is_hidden => drop(macros.remove(name)),
                _ => {}
            }
            gap += token.text;
        } else if is_hidden && !token.text.is_empty() {
            gap += token.text;
        } else if let Some(body) = macros.get(token.text).and_then(|it| it.expand(&mut rest)) {
            expansions += 1;
            if expansions > MOST_EXPANSIONS || rest.len() > 1 << 20 {
                return None;
            }
            rest.last_mut()?.gap.insert(0, ' ');
            rest.extend(body.into_iter().rev().map(|it| Token { line: token.line, ..it }));
            gap += " ";
        } else {
            (token.gap, token.is_doubtful) = (std::mem::take(&mut gap), is_doubtful);
            code.push(token);
        }
    }
    Some(code)
}

/// `words` are `define`, the name, the rest, and the empty token.
fn define<'a>(words: &[Token<'a>], is_doubtful: bool) -> Option<Macro<'a>> {
    let (mut body, mut parameters) = (words.get(2..words.len() - 1)?, None);
    if body.first().is_some_and(|it| it.text == "(" && it.gap.is_empty()) {
        let end = body.iter().position(|it| it.text == ")")?;
        parameters = Some(body[1..end].iter().map(|it| it.text).filter(|&it| it != ",").collect());
        body = &body[end + 1..];
    }
    let mut depth = 0;
    let has_structure = body.iter().any(|it| {
        depth += i32::from(among(it.text, "( [")) - i32::from(among(it.text, ") ]"));
        depth == 0 && among(it.text, STRUCTURE)
    });
    let is_hard =
        |it: &Token| it.kind == Kind::Directive || it.text == "..." || it.text == words[1].text;
    let is_written_out = has_structure && !is_doubtful && !words[2..].iter().any(is_hard);
    let spaced = |it: &Token<'a>| Token { gap: " ".repeat(it.gap.len().min(1)), ..it.clone() };
    Some(Macro { parameters, body: body.iter().map(spaced).collect(), is_written_out, is_doubtful })
}

impl<'a> Macro<'a> {
    /// Takes its arguments from the end of `rest`, which is in reverse.
    fn expand(&self, rest: &mut Vec<Token<'a>>) -> Option<Vec<Token<'a>>> {
        if !self.is_written_out {
            return None;
        }
        let Some(parameters) = &self.parameters else { return Some(self.body.clone()) };
        rest.pop_if(|it| it.text == "(")?;
        let (mut arguments, mut depth) = (vec![Vec::new()], 0);
        while let Some(token) = rest.pop_if(|it| !it.text.is_empty()) {
            match token.text {
                ")" if depth == 0 => break,
                "," if depth == 0 => arguments.push(Vec::new()),
                text => {
                    depth += i32::from(text == "(") - i32::from(text == ")");
                    arguments.last_mut()?.push(token);
                }
            }
        }
        let mut body = Vec::<Token>::new();
        for token in &self.body {
            let argument = parameters.iter().zip(&arguments).find(|it| *it.0 == token.text);
            let mut part = argument.map_or_else(|| vec![token.clone()], |it| it.1.clone());
            let Some(first) = part.first_mut() else { continue };
            // Two signs must not grow into one.
            let is_sign = |it: &Token| it.kind == Kind::Sign && !among(it.text, "( ) [ ] ; ,");
            let is_apart =
                !token.gap.is_empty() || is_sign(first) && body.last().is_some_and(is_sign);
            first.gap = " ".repeat(is_apart.into());
            body.extend(part);
        }
        Some(body)
    }
}

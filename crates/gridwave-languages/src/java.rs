//! Java ties a file's name to its public class, and is started by a class's full name. Learners'
//! files keep to neither `Main` nor the default package, so both are read from the source.

use crate::layout::{Layout, Source};
use crate::tokens::{is_in_word, tokens};

pub fn layout(sources: &[Source]) -> Layout {
    let plain = Layout::named(sources, |source| names(source).0);
    without_arguments(Layout { main: names(&sources[0]).1, ..plain })
}

/// The name that its file must have, and the full name of the class that it starts in.
fn names(source: &Source) -> (String, String) {
    let (file_name, tokens) = (&*source.plain_file_name(), tokens(source.text));
    let (mut package, mut public, mut main) = (String::new(), None, None);
    // One entry for each open brace: the type that it opens, if any.
    let mut scopes: Vec<Option<&str>> = Vec::new();
    let (mut declared, mut is_public) = (None, false);
    for (at, &token) in tokens.iter().enumerate() {
        let rest = &tokens[at + 1..];
        match token {
            "package" => package = rest.iter().copied().take_while(|&it| it != ";").collect(),
            "public" if scopes.is_empty() => is_public = true,
            "class" | "interface" | "enum" | "record" if declared.is_none() => {
                declared = rest.first().copied().filter(|name| name.starts_with(is_in_word));
                if std::mem::take(&mut is_public) {
                    public = public.or(declared);
                }
            }
            "void" if rest.starts_with(&["main", "("]) => {
                let path: Vec<&str> = scopes.iter().flatten().copied().collect();
                let is_preferred = matches!(path[..], [it] if it == "Main" || Some(it) == public);
                if !path.is_empty() && (main.is_none() || is_preferred) {
                    main = Some(path.join("$"));
                }
            }
            "{" => scopes.push(declared.take()),
            "}" => drop(scopes.pop()),
            ";" => declared = None,
            _ => {}
        }
    }
    let stem = public.unwrap_or(file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem));
    let class = main.unwrap_or_else(|| stem.to_owned());
    let main = if package.is_empty() { class } else { format!("{package}.{class}") };
    (format!("{stem}.java"), main)
}

/// On Windows, Java reads its arguments in the system's code page, which may lack the letters of
/// these names. So the compiler gets a list of sources, and such a class gets a starter.
fn without_arguments(mut layout: Layout) -> Layout {
    let mut sources = String::from_iter(
        layout.copies.iter().map(|(name, _)| format!("{:?}\n", format!("./{name}"))),
    );
    if cfg!(windows) && !layout.main.is_ascii() {
        let class = std::mem::replace(&mut layout.main, "GridwaveStart".into());
        let starter = include_str!("support/GridwaveStart.java").replace("CLASS", &class);
        layout.companions.push(("GridwaveStart.java", starter));
        sources += "GridwaveStart.java\n";
    }
    layout.companions.push(("sources", sources));
    layout
}

#[cfg(test)]
mod tests {
    fn layout(text: &str) -> (String, String) {
        let source = super::Source { name: "given.java", bytes: text.as_bytes(), text };
        let layout = super::layout(&[source]);
        (layout.copies[0].0.clone(), layout.main)
    }

    #[test]
    fn comments_and_literals_declare_nothing() {
        let source = r#"// public class A {
            /* package b; */ package c.d;
            class Pair { char c = '{'; String s = "\" public class E {"; Object o = Pair.class; }
            public final class 호수 { public static void main(String[] a) {} }"#;
        let main = if cfg!(windows) { "GridwaveStart" } else { "c.d.호수" };
        assert_eq!(layout(source), ("호수.java".into(), main.into()));
    }

    #[test]
    fn the_program_starts_in_the_class_that_has_main() {
        let source = "class A { public static class B { static void main(String[] a) {} } }";
        assert_eq!(layout(source), ("given.java".into(), "A$B".into()));
    }
}

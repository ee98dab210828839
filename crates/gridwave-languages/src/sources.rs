//! The learner's files, and the names by which tools know them.
//!
//! Tools see a copy of each source, and spell its path in many ways. They see headers where they
//! are, through a path that ends in `/.`, which tells them from a library that is installed
//! further down the same folder.

use std::borrow::Cow;
use std::ffi::OsString;
use std::fs;
use std::ops::Range;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use gridwave_base::text::{Origin, decode};
use gridwave_judge::{Finding, FindingKind};

const BEFORE_A_PATH: [char; 4] = [' ', '\n', '(', '"'];

pub struct Sources {
    /// The main one first.
    copies: Vec<Copy>,
    pub folder: PathBuf,
    /// The folder of the learner's main file.
    pub beside: OsString,
}

struct Copy {
    given: PathBuf,
    text: String,
    name: String,
}

impl Sources {
    /// `home` is the folder of the learner's main file, as tools spell it.
    pub fn new(given: &Path, text: &str, folder: &Path, copy_name: &str, home: &Path) -> Self {
        let (folder, beside) = (folder.to_owned(), home.join(".").into());
        Self { copies: Vec::new(), folder, beside }.and(given, text, copy_name)
    }

    /// With one more source.
    pub fn and(mut self, given: &Path, text: &str, copy_name: &str) -> Self {
        self.copies.push(Copy { given: given.into(), text: text.into(), name: copy_name.into() });
        self
    }

    /// The main one's first.
    pub fn copy_names(&self) -> impl Iterator<Item = &str> {
        self.copies.iter().map(|it| &*it.name)
    }

    /// `text`, with the learner's paths in place of ours.
    pub fn restore_paths(&self, text: &str) -> String {
        let text = self.copies.iter().fold(text.to_owned(), |text, copy| {
            replace(&text, self.mentions(copy, &with_slashes(&text)).collect(), &copy.given)
        });
        let (slashed, prefix) = (with_slashes(&text), self.header_prefix());
        let headers = slashed.match_indices(&prefix).map(|(at, _)| at..at + prefix.len());
        replace(&text, headers.collect(), &self.copies[0].given.with_file_name(""))
    }

    /// A finding at the place that `words` name, if that is a line of the learner's.
    pub fn locate(&self, kind: FindingKind, words: &str) -> Option<Finding> {
        let words = with_slashes(words);
        let at = |file: &Path, line: u32| {
            let code = self.text(file)?.lines().nth(line.checked_sub(1)? as usize)?.to_owned();
            Some(Finding { code, ..Finding::new(kind, &file.to_string_lossy(), line) })
        };
        for copy in &self.copies {
            if let Some(line) =
                self.mentions(copy, &words).find_map(|it| line_number(&words[it.end..]))
            {
                return at(&copy.given, line);
            }
        }
        let prefix = self.header_prefix();
        // MinGW's debugging data drops the `/.`, so there only the folder's own files are known.
        let own_file =
            || words.split_once(prefix.strip_suffix("./")?).filter(|it| !it.1.contains('/'));
        let (_, header) = words.split_once(&prefix).or_else(own_file)?;
        header.match_indices([':', '(']).find_map(|(end, _)| {
            at(&self.copies[0].given.with_file_name(&header[..end]), line_number(&header[end..])?)
        })
    }

    /// What the learner's source, or a header of theirs, holds.
    pub fn text(&self, file: &Path) -> Option<Cow<'_, str>> {
        if let Some(copy) = self.copies.iter().find(|it| it.given == file) {
            return Some(Cow::Borrowed(&copy.text));
        }
        Some(decode(&fs::read(file).ok()?, Origin::Korea).text.into_owned().into())
    }

    fn header_prefix(&self) -> String {
        with_slashes(&format!("{}/", self.beside.display()))
    }

    /// Where `text`, which has only slashes, names the copy.
    fn mentions<'a>(&self, copy: &Copy, text: &'a str) -> impl Iterator<Item = Range<usize>> {
        let folder = with_slashes(&self.folder.to_string_lossy());
        let whole = [format!("file://{folder}"), format!("file:///{folder}"), folder.clone()];
        let own_name = folder[folder.rfind('/').unwrap_or(0)..].to_owned();
        let starts_path = |before: &str| before.is_empty() || before.ends_with(BEFORE_A_PATH);
        text.match_indices(&copy.name).filter_map(move |(at, name): (usize, &'a str)| {
            let (before, after) = (&text[..at], &text[at + name.len()..]);
            // Java and Kotlin name a file in brackets, with no line if the code is their own.
            let is_place =
                line_number(after).is_some() || before.ends_with('(') && after.starts_with(')');
            let before = match before.strip_suffix("/./").or(before.strip_suffix('/')) {
                Some(it) if it.ends_with(&own_name) => {
                    // A URL or a code page may have respelt the rest of the folder's path.
                    let respelt = || it.trim_end_matches(|it| !BEFORE_A_PATH.contains(&it));
                    whole.iter().find_map(|folder| it.strip_suffix(folder)).unwrap_or_else(respelt)
                }
                Some(it) => it.strip_suffix('.').filter(|it| starts_path(it))?,
                None => (starts_path(before) && is_place).then_some(before)?,
            };
            Some(before.len()..at + name.len())
        })
    }
}

/// Tools on Windows mix both kinds. No letter changes its place.
fn with_slashes(text: &str) -> String {
    text.replace(MAIN_SEPARATOR, "/")
}

fn replace(text: &str, ranges: Vec<Range<usize>>, path: &Path) -> String {
    let (mut replaced, mut done) = (String::new(), 0);
    for range in ranges {
        replaced += &text[done..range.start.max(done)];
        replaced += &path.to_string_lossy();
        done = range.end;
    }
    replaced + &text[done..]
}

/// The line that follows a path, as `:12`, or in MSVC's way or Python's.
fn line_number(after_path: &str) -> Option<u32> {
    let rest = after_path.strip_prefix([':', '(']).or(after_path.strip_prefix("\", line "))?;
    rest.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
}

#[cfg(all(test, not(windows)))]
mod tests {
    use super::*;

    fn sources() -> Sources {
        Sources::new(
            "/me/my a.c".as_ref(),
            "one\r\ntwo\n",
            "/tmp/b".as_ref(),
            "a.c",
            "/me".as_ref(),
        )
    }

    #[test]
    fn each_spelling_of_the_copy_is_restored_and_nothing_else() {
        let theirs = "./a.c: x\na.c:1 (a.c:2) \"/tmp/b/./a.c\" file:///tmp/b/a.c:3 /me/./d.h:1";
        let ours =
            "/me/my a.c: x\n/me/my a.c:1 (/me/my a.c:2) \"/me/my a.c\" /me/my a.c:3 /me/d.h:1";
        assert_eq!(sources().restore_paths(theirs), ours);
        assert_eq!(sources().restore_paths("at main(a.c)"), "at main(/me/my a.c)");
        assert_eq!(sources().restore_paths("at file:///t%20p/b/a.c:3"), "at /me/my a.c:3");
        let others = "a.c is data.c:1 /lib/a.c:1 ../a.c:1 /me/lib/d.h:1";
        assert_eq!(sources().restore_paths(others), others);
    }

    #[test]
    fn only_a_line_that_the_learner_wrote_is_located() {
        let code = |words| sources().locate(FindingKind::Crash, words).map(|it| it.code);
        assert_eq!(code("#1 in main /tmp/b/a.c:1:5").as_deref(), Some("one"));
        assert_eq!(code("File \"./a.c\", line 2, in f").as_deref(), Some("two"));
        assert_eq!(code("./a.c(2,5) ").as_deref(), Some("two"));
        assert_eq!(["a.c:0", "a.c:3", "/usr/a.c:1", "./a.c"].map(code), [None, None, None, None]);
    }
}

//! Finding the tools that build and run a language on this machine.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};
use gridwave_base::text::{Origin, decode};
use gridwave_judge::{Ending, Limits, MIB, Message, message};
use gridwave_languages::{Interpreter, Language};

use crate::launch::{Environment, Finished, Launch};
use crate::system::{Host, environment_of, stack_cap};
use crate::words::WORDS;

pub const TOOL_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory: 4096 * MIB, stack: 64 * MIB };

/// How the `python` of a fresh Windows ends, which only points to the Microsoft Store.
const STORE_STUB: Ending = Ending::Exit(9009);

#[derive(Clone)]
pub struct Toolchain {
    pub language: Language,
    /// The language and its interpreter, as the user is told them.
    pub name: String,
    /// Its path, in a language that has one.
    pub interpreter: OsString,
    pub environment: Environment,
    /// The most stack that the system gives its programs, if there is a most.
    pub stack_cap: Option<u64>,
}

impl Toolchain {
    pub fn find(host: &Host, wanted: Language) -> Result<Self> {
        let mut choices = std::iter::successors(Some(wanted), |it| it.otherwise.copied());
        let installed = choices.find_map(|language| {
            // The compiler's needs come last, and so win.
            let needs: Option<Vec<_>> = tools(language).rev().map(environment_of).collect();
            Some((language, needs?.concat()))
        });
        let Some((language, environment)) = installed else {
            let tool = tools(wanted).find(|it| environment_of(it).is_none());
            bail!(missing(wanted, tool.unwrap_or_default()));
        };
        let language = Language { compile_time: wanted.compile_time, ..language };
        let (interpreter, name) = match language.interpreter {
            Some(interpreter) => identify(host, language, interpreter)?,
            None => (OsString::new(), language.name.to_owned()),
        };
        Ok(Self { language, name, stack_cap: stack_cap(&interpreter), interpreter, environment })
    }
}

/// What a tool says to people. Its paths may be in a code page, and the lines that it quotes in UTF-8.
pub fn readable(bytes: &[u8]) -> String {
    bytes.split_inclusive(|&it| it == b'\n').map(|line| decode(line, Origin::Korea).text).collect()
}

/// The programs that its commands start by name.
fn tools(language: Language) -> impl DoubleEndedIterator<Item = &'static str> {
    let firsts = [language.compile, language.run].map(first_word);
    firsts.into_iter().filter(|it| !it.starts_with(['{', '.']))
}

fn first_word(command: &str) -> &str {
    command.split(' ').next().unwrap_or_default()
}

/// The path and the name of the first interpreter on the path that works.
fn identify(host: &Host, language: Language, wanted: Interpreter) -> Result<(OsString, String)> {
    let (mut broken, mut stub) = (None, None);
    for name in wanted.names {
        for tool in which::which_all(name).into_iter().flatten() {
            let words = wanted.question.split_whitespace().map(OsString::from);
            let words = [tool.clone().into()].into_iter().chain(words).collect();
            // In the user's own folder, a version manager picks the version that they expect.
            let launch = Launch { words, ..Launch::default() };
            let Finished { ending, stdout, stderr, .. } = match host.run(&launch, b"", TOOL_LIMITS)
            {
                Err(error) if launch.was_refused(&error) => {
                    broken = broken.or(Some((Path::new(name), error.root_cause().to_string())));
                    continue;
                }
                finished => finished?,
            };
            match readable(&stdout).lines().collect::<Vec<_>>()[..] {
                [path, version] if ending == Ending::Exit(0) => {
                    return Ok((path.into(), version.to_owned()));
                }
                _ if ending == STORE_STUB => stub = stub.or(Some(*name)),
                _ => broken = broken.or(Some((Path::new(name), readable(&stderr)))),
            }
        }
    }
    bail!(match (broken, stub) {
        (Some((tool, errors)), _) => {
            message!(WORDS, "tool-broken", tool = tool, errors = errors.trim())
        }
        (None, Some(tool)) => message!(WORDS, "tool-is-a-stub", tool = tool),
        (None, None) => missing(language, wanted.names[0]),
    })
}

fn missing(language: Language, tool: &str) -> Message {
    let id = if language.otherwise.is_some() { "compilers-missing" } else { "tool-missing" };
    message!(WORDS, id, language = language.name, tool = tool)
}

//! A temporary folder with a copy of the source, in which a language's commands are run.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use gridwave_judge::{Ending, Limits, message};
use gridwave_languages::{Layout, PROGRAM, SUPPORT_FOLDER, Sources, sizes};

use crate::launch::{Handling, Launch};
use crate::system::{Host, as_tools_spell};
use crate::toolchain::{TOOL_LIMITS, Toolchain, readable};
use crate::words::WORDS;

pub struct BuildFolder {
    pub host: Host,
    pub tools: Toolchain,
    pub sources: Sources,
    main: String,
}

/// How a compiler ended, and what it said.
pub struct Compilation {
    pub ending: Ending,
    pub messages: String,
}

impl Compilation {
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exit(0)
    }
}

impl BuildFolder {
    /// `given` is the learner's path, and `text` what it holds.
    pub fn new(
        host: &Host,
        tools: &Toolchain,
        given: &Path,
        text: &str,
        layout: &Layout,
    ) -> Result<Self> {
        let folder = host.new_folder().context(message!(WORDS, "no-temporary-folder"))?;
        let write = || {
            for (name, contents) in tools.language.support {
                let path = folder.join(SUPPORT_FOLDER).join(name);
                fs::create_dir_all(path.parent().expect("it is in a folder"))?;
                fs::write(path, contents)?;
            }
            for (name, contents) in &layout.companions {
                fs::write(folder.join(name), contents)?;
            }
            fs::write(folder.join(&layout.file_name), &layout.contents)
        };
        write().context(message!(WORDS, "source-not-copied"))?;
        let home = as_tools_spell(std::path::absolute(given)?.parent().unwrap_or(given));
        let sources = Sources::new(given, text, &folder, &layout.file_name, &home);
        Ok(Self { host: host.clone(), tools: tools.clone(), sources, main: layout.main.clone() })
    }

    /// Fills in the words of `command`, which `Language` lists.
    pub fn launch(&self, command: &str, limits: Limits) -> Launch {
        let sizes = sizes(limits, self.tools.stack_cap);
        let fill = |word: &str| match word {
            // Without the `./`, a name that starts with a dash would be an option.
            "{source}" => format!("./{}", self.sources.copy_name).into(),
            "{beside}" => self.sources.beside.clone(),
            "{main}" => self.main.clone().into(),
            "{interpreter}" => self.tools.interpreter.clone(),
            _ => {
                let word = word.replace("{support}", SUPPORT_FOLDER).replace("{program}", PROGRAM);
                sizes.iter().fold(word, |word, (gap, it)| word.replace(gap, &it.to_string())).into()
            }
        };
        let folder = &self.sources.folder;
        let temporary = ["TMPDIR", "TMP", "TEMP"].map(|name| (name.into(), folder.into()));
        let mut launch = Launch {
            words: command.split_whitespace().map(fill).collect(),
            folder: Some(folder.clone()),
            environment: [&self.tools.environment[..], &temporary].concat(),
            handling: Handling::default(),
        };
        // In the C locale, Java can't open a class with a Korean name. `LANGUAGE` would translate
        // the messages that findings are read from.
        launch.set(&[("LC_ALL", "C.UTF-8"), ("LANGUAGE", "")]);
        launch.set(self.tools.language.environment);
        launch
    }

    /// Runs the language's compiler, with `flags` after its own.
    pub fn compile(&self, flags: &str) -> Result<Compilation> {
        let mut launch =
            self.launch(&format!("{} {flags}", self.tools.language.compile), TOOL_LIMITS);
        launch.handling.is_searched = !flags.is_empty();
        let finished = self.host.run(&launch, b"", TOOL_LIMITS)?;
        let messages = readable(&finished.stdout) + &readable(&finished.stderr);
        Ok(Compilation { ending: finished.ending, messages })
    }
}

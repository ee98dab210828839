//! A temporary folder with a copy of the sources, in which a language's commands are run.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::Duration;

use anyhow::{Context, Result};
use gridwave_judge::{FOLDER_LIMIT, Limits, message};
use gridwave_languages::{Layout, PROGRAM, Project, SUPPORT_FOLDER, Sources, sizes};
use tempfile::TempDir;

use crate::launch::{Finished, Handling, Launch};
use crate::system::{Host, as_tools_spell};
use crate::toolchain::Toolchain;
use crate::words::WORDS;

/// macOS and virus scanners hold a new executable up for a part of this, at its first start.
const LONGEST_HOLD: Duration = Duration::from_secs(2);
/// A program that has had this much CPU time is no longer held.
const STARTED: Duration = Duration::from_millis(30);

pub struct BuildFolder {
    pub host: Host,
    pub tools: Toolchain,
    pub sources: Sources,
    other_folders: Vec<PathBuf>,
    main: String,
    first_start: Once,
}

impl BuildFolder {
    /// `texts` are what the project's sources hold.
    pub fn new(
        host: Host,
        tools: &Toolchain,
        project: &Project,
        texts: &[&str],
        layout: &Layout,
    ) -> Result<Self> {
        let folder = host.new_folder().context(message!(WORDS, "no-temporary-folder"))?;
        let write = |name: &Path, contents: &[u8]| {
            let path = folder.join(name);
            let made = fs::create_dir_all(path.parent().expect("it is in a folder"));
            made.and_then(|()| fs::write(path, contents))
                .context(message!(WORDS, "source-not-copied"))
        };
        for (name, contents) in tools.language.support {
            write(&Path::new(SUPPORT_FOLDER).join(name), contents.as_bytes())?;
        }
        layout
            .companions
            .iter()
            .try_for_each(|(name, text)| write(name.as_ref(), text.as_bytes()))?;
        layout.copies.iter().try_for_each(|(name, contents)| write(name.as_ref(), contents))?;

        let main = &project.main;
        let home = as_tools_spell(std::path::absolute(main)?.parent().unwrap_or(main));
        let mut sources = Sources::new(main, texts[0], &folder, &layout.copies[0].0, &home);
        for (at, helper) in (1..).zip(&project.helpers) {
            sources = sources.and(helper, texts[at], &layout.copies[at].0);
        }
        Ok(Self {
            host,
            tools: tools.clone(),
            sources,
            other_folders: project.other_folders(),
            main: layout.main.clone(),
            first_start: Once::new(),
        })
    }

    /// Fills in the words of `command`, which `Language` lists.
    pub fn launch(&self, command: &str, limits: Limits) -> Launch {
        let words = command.split_whitespace().flat_map(|word| self.fill(word, limits)).collect();
        let environment = self.tools.environment.clone();
        let mut launch = Launch { words, environment, ..Launch::default() };
        // In the C locale, Java can't open a class with a Korean name. `LANGUAGE` would translate
        // the messages that findings are read from.
        launch.set(&[("LC_ALL", "C.UTF-8"), ("LANGUAGE", "")]);
        launch.set(self.tools.language.environment);
        launch.within(&self.sources.folder)
    }

    /// Runs the program itself, in a folder that no other run sees.
    pub fn run(&self, launch: &Launch, input: &[u8], limits: Limits) -> Result<Finished> {
        let run = |handling: Handling, limits| {
            let folder = TempDir::with_prefix_in("run-", &self.sources.folder)
                .context(message!(WORDS, "no-temporary-folder"))?;
            let handling = Handling { quota: Some(FOLDER_LIMIT), ..handling };
            let launch = Launch { handling, ..launch.clone() }.within(folder.path());
            self.host.run(&launch, input, limits)
        };
        if Path::new(&launch.words[0]).ends_with(PROGRAM) {
            let untimed = Handling { hold: LONGEST_HOLD, ..Handling::default() };
            self.first_start.call_once(|| _ = run(untimed, Limits { time: STARTED, ..limits }));
        }
        run(launch.handling, limits)
    }

    fn fill(&self, word: &str, limits: Limits) -> Vec<OsString> {
        let Sources { folder, beside, .. } = &self.sources;
        // Without the `./`, a name that starts with a dash would be an option.
        let copies = self.sources.copy_names().map(|name| format!("./{name}").into());
        if let Some(flag) = word.strip_suffix("{beside}") {
            let others = self.other_folders.iter().map(|it| Path::new(beside).join(it).into());
            let folders = [beside.clone()].into_iter().chain(others);
            return folders.map(|it| OsString::from_iter([flag.into(), it])).collect();
        }
        match word {
            "{source}" => copies.take(1).collect(),
            "{sources}" => copies.collect(),
            "{script}" => {
                self.sources.copy_names().take(1).map(|it| folder.join(it).into()).collect()
            }
            "{main}" => vec![self.main.clone().into()],
            "{interpreter}" => vec![self.tools.interpreter.clone()],
            _ => {
                let word = word.replace("{support}", SUPPORT_FOLDER).replace("{program}", PROGRAM);
                let sizes = sizes(limits, self.tools.stack_cap);
                vec![
                    sizes
                        .iter()
                        .fold(word, |word, (gap, it)| word.replace(gap, &it.to_string()))
                        .into(),
                ]
            }
        }
    }
}

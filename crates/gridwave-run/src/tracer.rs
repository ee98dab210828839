//! Runs a program with probes. Whatever goes wrong here only leaves the program untraced.

use std::panic::catch_unwind;
use std::sync::OnceLock;

use gridwave_judge::{Budget, Limits, Outcome, Source, Untraced};
use gridwave_languages::{Layout, Probes, Project};

use crate::build_folder::BuildFolder;
use crate::second_build::{Built, SecondBuild};
use crate::system::Host;
use crate::toolchain::Toolchain;

pub struct Tracer {
    pub source: Source,
    probes: &'static Probes,
    host: Host,
    tools: Toolchain,
    project: Project,
    layout: Layout,
    build: OnceLock<Option<SecondBuild>>,
}

impl Tracer {
    /// Nothing is built yet: most right programs are never traced.
    pub fn new(
        host: &Host,
        tools: &Toolchain,
        project: &Project,
        text: &str,
        layout: Layout,
    ) -> Result<Self, Untraced> {
        let probes = tools.language.probes.ok_or(Untraced::Language)?;
        if !project.helpers.is_empty() {
            return Err(Untraced::SeveralFiles);
        }
        let source = Source { file: project.main.to_string_lossy().into(), text: text.into() };
        let (host, tools, project) = (host.apart(), tools.clone(), project.clone());
        Ok(Self { source, probes, host, tools, project, layout, build: OnceLock::new() })
    }

    /// The build with probes, if it has been started.
    pub fn build(&self) -> Option<&SecondBuild> {
        self.build.get()?.as_ref()
    }

    /// Starts that build, unless it has been.
    pub fn prepare(&self) -> Option<&SecondBuild> {
        let Self { source, probes, host, tools, project, .. } = self;
        let start = || {
            let mut layout = self.layout.clone();
            layout.copies[0].1 = catch_unwind(|| probes.put_into(&layout.copies[0].1)).ok()??;
            let folder = BuildFolder::new(host.clone(), tools, project, &[&source.text], &layout);
            SecondBuild::new(folder.ok()?, &probes.rebuild).ahead().ok()
        };
        self.build.get_or_init(start).as_ref()
    }

    pub fn trace(&self, input: &[u8], limits: Limits, budget: Budget) -> Option<Outcome> {
        let folder = self.prepare().filter(|it| matches!(it.finish(), Ok(Built::Ready)))?.folder();
        let mut launch = folder.launch(self.probes.run, limits);
        launch.set(&[(Budget::VARIABLE, &budget.to_string())]);
        folder.run(&launch, input, limits).ok().map(Outcome::from)
    }
}

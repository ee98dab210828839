//! A program that is ready to be started, as often as the judge asks.

use std::ffi::OsString;
use std::sync::Arc;
use std::thread;

use anyhow::Result;
use futures_channel::oneshot;
use gridwave_judge::{Budget, Caveat, Finding, Limits, Outcome, Runner, Source, Symptom, Untraced};
use gridwave_languages::Language;

use crate::inspector::Inspector;
use crate::launch::Launch;
use crate::system::{Host, stack_cap};
use crate::tracer::Tracer;

/// More runs at once would only multiply the memory that a runaway takes.
const MOST_AT_ONCE: usize = 4;

pub struct Program {
    /// The language and its interpreter, as the user is told them.
    pub language: Option<String>,
    /// What the compiler said, if it refused the source.
    pub compile_errors: Option<String>,
    pub(crate) warnings: Vec<Finding>,
    pub(crate) is_cpython: bool,
    /// The most stack that the system gives it, if there is a most.
    pub(crate) stack_cap: Option<u64>,
    pub(crate) start: Start,
    pub(crate) host: Host,
}

#[derive(Clone)]
pub(crate) enum Start {
    Command(Vec<OsString>),
    Built(Arc<Inspector>),
}

impl Start {
    fn tracer(&self) -> Result<&Tracer, Untraced> {
        match self {
            Self::Command(_) => Err(Untraced::Language),
            Self::Built(inspector) => inspector.tracer.as_ref().map_err(|&why| why),
        }
    }
}

impl Program {
    pub(crate) fn of_command(host: &Host, words: &[OsString], language: Option<Language>) -> Self {
        Self {
            language: language.map(|it| it.name.to_owned()),
            compile_errors: None,
            warnings: Vec::new(),
            is_cpython: language.is_some_and(|it| it.id == "python"),
            stack_cap: stack_cap(&words[0])
                .filter(|_| !language.is_some_and(|it| it.has_own_stack)),
            start: Start::Command(words.to_vec()),
            host: host.clone(),
        }
    }
}

impl Runner for Program {
    type Error = anyhow::Error;

    async fn run(&self, input: &[u8], limits: Limits) -> Result<Outcome> {
        let (start, host, input) = (self.start.clone(), self.host.clone(), input.to_vec());
        on_own_thread(move || match start {
            Start::Command(words) => {
                Ok(host.run(&Launch { words, ..Launch::default() }, &input, limits)?.into())
            }
            Start::Built(inspector) => inspector.run_plainly(&input, limits),
        })
        .await
    }

    fn parallelism(&self) -> usize {
        thread::available_parallelism().map_or(1, |cores| cores.get().min(MOST_AT_ONCE))
    }

    async fn warnings(&self) -> Result<Vec<Finding>> {
        Ok(self.warnings.clone())
    }

    async fn inspect(
        &self,
        input: &[u8],
        limits: Limits,
        symptom: Symptom,
    ) -> Result<Vec<Finding>> {
        match &self.start {
            Start::Built(inspector) if inspector.can_look_for(symptom) => {
                let (inspector, input) = (Arc::clone(inspector), input.to_vec());
                on_own_thread(move || inspector.inspect(&input, limits, symptom)).await
            }
            _ => Ok(Vec::new()),
        }
    }

    fn source(&self) -> Result<Source, Untraced> {
        Ok(self.start.tracer()?.source.clone())
    }

    fn prepare_trace(&self) {
        _ = self.start.tracer().map(Tracer::prepare);
    }

    async fn trace(
        &self,
        input: &[u8],
        limits: Limits,
        budget: Budget,
    ) -> Result<Result<Outcome, Untraced>> {
        let (start, input) = (self.start.clone(), input.to_vec());
        let trace = move || start.tracer()?.trace(&input, limits, budget).ok_or(Untraced::Source);
        let traced = on_own_thread(move || Ok(trace())).await;
        self.host.check_interrupt()?;
        Ok(traced.unwrap_or(Err(Untraced::Source)))
    }

    fn caveats(&self) -> Vec<Caveat> {
        let of_sanitizers = match &self.start {
            Start::Built(inspector) => inspector.caveat(),
            Start::Command(_) => None,
        };
        let of_stack = self.stack_cap.map(|bytes| Caveat::StackCapped { bytes });
        of_sanitizers.into_iter().chain(of_stack).collect()
    }

    fn is_cpython(&self) -> bool {
        self.is_cpython
    }
}

async fn on_own_thread<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    let (sender, finished) = oneshot::channel();
    thread::Builder::new().spawn(move || sender.send(work()))?;
    finished.await?
}

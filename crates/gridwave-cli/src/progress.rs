//! The progress bars of long runs. They are drawn on standard error, only on a terminal, and only
//! once the work has lasted a moment, so a caller makes its bar at once and need not keep time.

use std::borrow::Cow;
use std::ops::Deref;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use gridwave_render::message;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::words::WORDS;

/// Work that ends sooner than this shows no bar.
const DELAY: Duration = Duration::from_millis(250);
/// The time between two redrawings, which keeps a spinner turning while the work is silent.
const TICK: Duration = Duration::from_millis(100);

/// The length of a [`fraction_bar`].
pub const WHOLE: u64 = 1000;

/// A bar of `length` steps with a message and the time left.
pub fn bar(length: u64) -> Bar {
    let left = message!(WORDS, "time-left", time = "{eta}");
    Bar::new(Some(length), &format!("{{bar:24}} {{percent:>3}}%  {left}  {{wide_msg}}"))
}

/// A bar with a message, for work whose caller knows the time left better than its steps tell.
pub fn fraction_bar() -> Bar {
    Bar::new(Some(WHOLE), "{bar:24} {percent:>3}%  {wide_msg}")
}

/// A spinner with a message and the time so far, for work of unknown length.
pub fn spinner() -> Bar {
    Bar::new(None, "{spinner} {elapsed}  {wide_msg}")
}

/// Does `work` under a spinner.
pub fn during<T>(message: impl Into<Cow<'static, str>>, work: impl FnOnce() -> T) -> T {
    let _spinner = spinner().with_message(message);
    work()
}

/// A bar that `is_hidden` until the delay has passed, and clears itself when dropped.
pub struct Bar {
    bar: ProgressBar,
    /// The thread that draws it, which ends when the sender is dropped.
    painter: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Bar {
    fn new(length: Option<u64>, template: &str) -> Self {
        let style = ProgressStyle::with_template(template).expect("the templates are constants");
        // The Korean console draws the usual blocks twice as wide, and lacks the spinner's dots.
        let style =
            if cfg!(windows) { style.progress_chars("#-").tick_chars("-\\|/ ") } else { style };
        let bar = ProgressBar::with_draw_target(length, ProgressDrawTarget::hidden());
        let bar = bar.with_style(style);
        Self { painter: start_painter(bar.clone()), bar }
    }

    pub fn with_message(self, message: impl Into<Cow<'static, str>>) -> Self {
        self.bar.set_message(message);
        self
    }
}

/// `None` without a terminal, or without a thread to spare.
fn start_painter(bar: ProgressBar) -> Option<(Sender<()>, JoinHandle<()>)> {
    let terminal = Some(ProgressDrawTarget::stderr()).filter(|target| !target.is_hidden())?;
    let (working, watch) = mpsc::channel();
    let goes_on_for = move |time| watch.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
    let paint = move || {
        if goes_on_for(DELAY) {
            bar.set_draw_target(terminal);
            bar.tick();
            while goes_on_for(TICK) {
                bar.tick();
            }
            bar.finish_and_clear();
        }
    };
    Some((working, thread::Builder::new().spawn(paint).ok()?))
}

impl Deref for Bar {
    type Target = ProgressBar;

    fn deref(&self) -> &ProgressBar {
        &self.bar
    }
}

impl Drop for Bar {
    /// Waits until the bar is gone, so that it can't mix with what is printed next.
    fn drop(&mut self) {
        if let Some((working, painter)) = self.painter.take() {
            drop(working);
            painter.join().ok();
        }
    }
}

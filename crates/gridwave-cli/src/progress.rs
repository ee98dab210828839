//! The progress bar of long runs. It is drawn on standard error, and only on a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar of `length` steps with a message and the time left. It clears itself when dropped.
pub fn bar(length: u64) -> ProgressBar {
    styled(ProgressBar::new(length), "{bar:24} {percent:>3}%  {eta} left  {wide_msg}")
}

/// The length of a [`fraction_bar`].
pub const WHOLE: u64 = 1000;

/// A bar with a message, for work whose caller knows the time left better than its steps tell.
pub fn fraction_bar() -> ProgressBar {
    styled(ProgressBar::new(WHOLE), "{bar:24} {percent:>3}%  {wide_msg}")
}

/// A spinner with a message and the time so far, for work of unknown length.
pub fn spinner() -> ProgressBar {
    let spinner = styled(ProgressBar::new_spinner(), "{spinner} {elapsed}  {wide_msg}");
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(Duration::from_millis(100));
    }
    spinner
}

fn styled(bar: ProgressBar, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the templates are constants");
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}

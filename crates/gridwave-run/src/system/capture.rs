//! Reading a program's output while it runs.

use std::io::Read;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

/// What a thread has read from a pipe so far.
pub struct Capture {
    text: Arc<Mutex<Vec<u8>>>,
    closed: Receiver<()>,
}

impl Capture {
    /// After each read, `trim` may shorten the text. The pipe is read to its end: were it closed
    /// or left full, the program could not answer an alarm.
    pub fn start(
        pipe: Option<impl Read + Send + 'static>,
        mut trim: impl FnMut(&mut Vec<u8>) + Send + 'static,
    ) -> Self {
        let mut pipe = pipe.expect("the stream is piped");
        let text = Arc::<Mutex<Vec<u8>>>::default();
        let (open, closed) = mpsc::channel();
        let shared = Arc::clone(&text);
        thread::spawn(move || {
            let _open = open;
            let mut chunk = [0; 1 << 14];
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                let mut text = shared.lock().expect("no holder panics");
                text.extend(&chunk[..length]);
                trim(&mut text);
            }
        });
        Self { text, closed }
    }

    pub fn finish(self) -> Vec<u8> {
        // A process that got away may hold the pipe open for ever.
        let _ = self.closed.recv_timeout(Duration::from_secs(2));
        std::mem::take(&mut self.text.lock().expect("no holder panics"))
    }
}

/// Leaves about `kept` bytes at each end of a long text.
pub fn drop_middle(text: &mut Vec<u8>, kept: usize) {
    if text.len() > 2 * kept {
        let [start, end] = [kept, text.len() - kept].map(|at| gap_near(text, at));
        text.drain(start..end.max(start));
    }
}

/// The white space just after `at`, if there is any: half a character would spoil the decoding.
fn gap_near(text: &[u8], at: usize) -> usize {
    at + text[at..].iter().take(1024).position(u8::is_ascii_whitespace).unwrap_or(0)
}

//! Work shared among threads, in ways that can't change a result.
//!
//! Threads are started for each piece of work and joined at its end. Where none can be had, as in a
//! browser or under a cap on memory, the calling thread does it all.

use std::cell::Cell;
use std::num::NonZeroUsize;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::channel;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread::{self, Scope, ScopedJoinHandle};

use crate::{foresight, memory, simd};

/// Starting a thread costs about as much as going through this many bytes.
const BYTES_A_THREAD: usize = 1 << 20;
/// A thread's stack, and the 128 MiB that glibc maps to make it a heap of its own.
const ADDRESSES_A_THREAD: u64 = 136 << 20;

thread_local! {
    static LIMIT: Cell<Option<NonZeroUsize>> = const { Cell::new(None) };
    static FORCED: Cell<Option<usize>> = const { Cell::new(None) };
}

/// Runs `work`, in which maps and lakes use at most `threads` threads; `None` is one for each core,
/// as it is outside this function. No answer depends on the number.
///
/// ```
/// # use gridwave_base::{BitGrid, parallel as gridwave};
/// # let land = BitGrid::new(2, 3).unwrap();
/// let on_one_thread = gridwave::with_threads(std::num::NonZeroUsize::new(1), || land.count());
/// assert_eq!(on_one_thread, land.count());
/// ```
pub fn with_threads<T>(threads: Option<NonZeroUsize>, work: impl FnOnce() -> T) -> T {
    let outer = LIMIT.replace(threads);
    let _restore = OnDrop(|| LIMIT.set(outer));
    work()
}

/// For tests: runs `work` on so many `threads`, however small it is and however few the cores.
pub fn with_forced_threads<T>(threads: usize, work: impl FnOnce() -> T) -> T {
    let outer = FORCED.replace(Some(threads));
    let _restore = OnDrop(|| FORCED.set(outer));
    work()
}

/// How many threads are worth starting for work on so many `bytes`.
pub fn threads_for(bytes: usize) -> usize {
    static CORES: OnceLock<usize> = OnceLock::new();
    if let Some(threads) = FORCED.get() {
        return threads.min(bytes).max(1);
    }
    let most = bytes / BYTES_A_THREAD;
    if most < 2 {
        return 1;
    }
    let cores = || thread::available_parallelism().map_or(1, Into::into);
    // Far more threads than cores would only wait for each other.
    let cores = *CORES.get_or_init(cores);
    most.min(LIMIT.get().map_or(cores, |limit| limit.get().min(4 * cores)))
}

/// Gives each item to `job`, in no set order.
pub fn each<T>(
    threads: usize,
    items: impl ExactSizeIterator<Item = T> + Send,
    job: impl Fn(T) + Sync,
) {
    let threads = threads.min(items.len());
    let items = Mutex::new(items);
    let next = || lock(&items).next();
    on_threads(threads, &|| std::iter::from_fn(next).for_each(&job));
}

/// A job's claim on what all the jobs of [`in_turns`] share.
pub struct Turn<'a, S, E> {
    line: &'a Line<S, E>,
    index: usize,
    held: Option<MutexGuard<'a, Shared<S, E>>>,
}

struct Line<S, E> {
    shared: Mutex<Shared<S, E>>,
    moved: Condvar,
}

struct Shared<S, E> {
    value: S,
    /// The job whose turn it is.
    turn: usize,
    error: Option<E>,
    is_stopped: bool,
}

impl<S, E> Turn<'_, S, E> {
    /// Waits until all the earlier jobs are done. `None` if one of them has failed.
    pub fn wait(&mut self) -> Option<&mut S> {
        let shared = self.shared();
        (!shared.is_stopped).then_some(&mut shared.value)
    }

    fn shared(&mut self) -> &mut Shared<S, E> {
        let Self { line, index, held } = self;
        held.get_or_insert_with(|| {
            let is_early = |it: &mut Shared<S, E>| it.turn != *index && !it.is_stopped;
            let waited = line.moved.wait_while(lock(&line.shared), is_early);
            waited.unwrap_or_else(PoisonError::into_inner)
        })
    }
}

/// Runs the jobs `0..count` side by side, until each waits for its turn at `shared`. From there on
/// they run in order, and the first error ends them. Each thread has a scratch space `W`.
pub fn in_turns<S: Send, E: Send, W: Default>(
    threads: usize,
    count: usize,
    shared: S,
    job: impl Fn(&mut W, usize, &mut Turn<S, E>) -> Result<(), E> + Sync,
) -> Result<S, E> {
    let shared = Mutex::new(Shared { value: shared, turn: 0, error: None, is_stopped: false });
    let (line, next) = (Line { shared, moved: Condvar::new() }, AtomicUsize::new(0));
    on_threads(threads.min(count), &|| {
        let _release_the_others = OnDrop(|| {
            lock(&line.shared).is_stopped |= thread::panicking();
            line.moved.notify_all();
        });
        let mut scratch = W::default();
        for index in
            std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&it| it < count)
        {
            let mut turn = Turn { line: &line, index, held: None };
            let outcome = job(&mut scratch, index, &mut turn);
            let shared = turn.shared();
            if shared.is_stopped {
                break;
            }
            (shared.turn, shared.is_stopped) = (index + 1, outcome.is_err());
            shared.error = outcome.err();
            drop(turn);
            line.moved.notify_all();
        }
    });
    let Shared { value, error, .. } =
        line.shared.into_inner().unwrap_or_else(PoisonError::into_inner);
    error.map_or(Ok(value), Err)
}

fn on_threads(threads: usize, work: &(dyn Fn() + Sync)) {
    if threads < 2 { work() } else { with_helpers((1..threads).map(|_| work), work) }
}

/// Does its `own` work, with a thread for each of as many `helpers` as can be had. A helper that is
/// refused memory makes this thread give up.
pub fn with_helpers(helpers: impl Iterator<Item = impl FnOnce() + Send>, own: impl FnOnce()) {
    let path = simd::chosen();
    thread::scope(|scope| {
        let jobs = helpers.map(|job| move || memory::recovering(|| simd::on_path(path, job)));
        let helpers = start(scope, jobs);
        own();
        for helper in helpers {
            let outcome = helper.join().unwrap_or_else(|panic| resume_unwind(panic));
            outcome.unwrap_or_else(|error| memory::give_up(error));
        }
    });
}

/// How many more threads may be started under a cap on address space; `None` if there is no cap.
///
/// A thread allocates before any of our code runs in it, and a refusal there aborts the process. What
/// is free in another thread's heap is no use to it, so only the address space itself can tell.
pub fn threads_that_fit() -> Option<usize> {
    foresight::address_space().map(|left| (left / ADDRESSES_A_THREAD) as usize)
}

/// Starts a thread for each of the first `jobs`, as many as can be had.
pub fn start<'scope, T: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    jobs: impl Iterator<Item = impl FnOnce() -> T + Send + 'scope>,
) -> Vec<ScopedJoinHandle<'scope, T>> {
    // Under a cap, no work begins until all have started, or it could take the room of a late one.
    let (most, gate) = (threads_that_fit(), Arc::new(Mutex::new(())));
    let (closed, (starting, all_started)) = (most.map(|_| lock(&gate)), channel::<()>());
    let threads = Vec::from_iter(jobs.take(most.unwrap_or(usize::MAX)).map_while(|job| {
        let (starting, gate) = (starting.clone(), gate.clone());
        let run = move || {
            drop(starting);
            drop(lock(&gate));
            job()
        };
        thread::Builder::new().spawn_scoped(scope, run).ok()
    }));
    drop(starting);
    if closed.is_some() {
        let _ = all_started.recv();
    }
    threads
}

/// A job that unwinds poisons its lock, and the others must still get to their end.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

struct OnDrop<F: FnMut()>(F);

impl<F: FnMut()> Drop for OnDrop<F> {
    fn drop(&mut self) {
        (self.0)();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turns_come_in_order_and_the_first_error_ends_them() {
        for threads in [1, 2, 5] {
            let run = |failing: &[usize]| {
                in_turns(threads, 200, Vec::new(), |_: &mut (), index, turn| {
                    if failing.contains(&index) {
                        return Err(index);
                    }
                    turn.wait().into_iter().for_each(|seen| seen.push(index));
                    Ok(())
                })
            };
            assert_eq!(run(&[]), Ok(Vec::from_iter(0..200)));
            assert_eq!(run(&[70, 71, 72]), Err(70));
        }
    }

    #[test]
    #[cfg(all(panic = "unwind", target_pointer_width = "64"))]
    fn a_want_of_memory_on_any_thread_ends_them_all() {
        for (greedy, waits) in (0..8).flat_map(|it| [(it, false), (it, true)]) {
            let outcome = memory::recovering(|| {
                in_turns(3, 50, (), |_: &mut (), index, turn| {
                    if waits {
                        turn.wait();
                    }
                    let bytes = if index == greedy { isize::MAX as usize / 2 } else { 1 };
                    std::hint::black_box(memory::zeros::<u8>(bytes));
                    Ok::<_, ()>(())
                })
            });
            assert!(matches!(outcome, Err(crate::Error::OutOfMemory { .. })));
        }
    }
}

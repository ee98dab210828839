//! Several runs at once, with the results that one at a time would give.

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;

/// Maps `items`, `width` at a time, up to and including the first result that `is_last`.
pub async fn map_until<T, R, E>(
    items: &[T],
    width: usize,
    map: impl AsyncFn(&T) -> Result<R, E>,
    is_last: impl Fn(&R) -> bool,
) -> Result<Vec<R>, E> {
    let start = async |at: usize| (at, map(&items[at]).await);
    let mut running = FuturesUnordered::new();
    let (mut done, mut next, mut end) = (Vec::new(), 0, items.len());
    loop {
        while next < end && running.len() < width {
            running.push(start(next));
            next += 1;
        }
        let Some((at, result)) = running.next().await else { break };
        if result.as_ref().map_or(true, &is_last) {
            end = end.min(at + 1);
        }
        done.push((at, result));
    }
    done.sort_by_key(|&(at, _)| at);
    done.into_iter().take(end).map(|(_, result)| result).collect()
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::task::Poll;

    use super::*;

    /// Lets the other runs go on, `turns` times.
    async fn pause(mut turns: u32) {
        std::future::poll_fn(|context| {
            context.waker().wake_by_ref();
            turns.checked_sub(1).map_or(Poll::Ready(()), |left| (turns = left, Poll::Pending).1)
        })
        .await
    }

    #[test]
    fn the_order_in_which_runs_end_changes_nothing_and_none_is_dropped() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..300 {
            let items: Vec<(u32, u8)> = (0..12).map(|_| (rng.u32(..6), rng.u8(..12))).collect();
            let (width, running) = (rng.usize(1..5), Cell::new(0));
            let map = async |&(turns, value): &(u32, u8)| {
                running.set(running.get() + 1);
                assert!(running.get() <= width);
                pause(turns).await;
                running.set(running.get() - 1);
                if value == 0 { Err(turns) } else { Ok(value) }
            };
            let got = pollster::block_on(map_until(&items, width, map, |&value| value == 1));

            let end = items.iter().position(|it| it.1 <= 1).unwrap_or(items.len() - 1);
            let expected = match items[end] {
                (turns, 0) => Err(turns),
                _ => Ok(items[..=end].iter().map(|it| it.1).collect()),
            };
            assert_eq!((got, running.get()), (expected, 0));
        }
    }
}

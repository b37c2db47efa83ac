//! Sharing data and work between threads. A browser has only one.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// One request that went wrong must not take the others down with it.
pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What `work` makes of each item, in their order, on as many cores as there are.
pub(crate) fn in_parallel<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let cores = (items.len() > 2).then(std::thread::available_parallelism).and_then(Result::ok);
    let Some(cores) = cores.filter(|it| it.get() > 1) else {
        return items.iter().map(work).collect();
    };
    std::thread::scope(|scope| {
        let shares = items.chunks(items.len().div_ceil(cores.get()));
        let threads: Vec<_> =
            shares.map(|share| scope.spawn(|| Vec::from_iter(share.iter().map(&work)))).collect();
        threads
            .into_iter()
            .flat_map(|it| it.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    })
}

//! Runs tasks in the background.

/// The first call starts one thread, which all of the process's connections share.
#[cfg(not(target_family = "wasm"))]
pub fn spawn(task: impl Future<Output = ()> + Send + 'static) {
    use std::sync::LazyLock;
    use tokio::runtime::{Builder, Runtime};

    static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
        let runtime = Builder::new_multi_thread().worker_threads(1).thread_name("p2p").enable_all().build();
        runtime.expect("the system can start a thread")
    });
    RUNTIME.spawn(task);
}

#[cfg(target_family = "wasm")]
pub fn spawn(task: impl Future<Output = ()> + 'static) {
    n0_future::task::spawn(task);
}

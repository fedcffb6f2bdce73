//! The TCP port: accepts connections, within limits, and serves the routes on them.

mod forwarded;
mod meter;
mod pages;
pub mod routes;
mod site;
mod socket;

use std::collections::BTreeMap;
use std::io;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

pub use site::{Site, find_web_game};

use meter::{Metered, REQUEST_LASTS};

/// Not counting those that have become WebSockets.
const MOST_REQUESTS: usize = 512;
/// From one address. Loopback has no limit of its own, since a proxy brings everybody from there.
const MOST_REQUESTS_EACH: usize = 32;

pub fn start(
    listener: std::net::TcpListener,
    routes: Router,
    stops: Arc<AtomicBool>,
) -> io::Result<JoinHandle<()>> {
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let listener = runtime.block_on(async { TcpListener::from_std(listener) })?;
    Ok(thread::spawn(move || {
        runtime.spawn(accept(listener, routes));
        runtime.block_on(async {
            while !stops.load(Ordering::Relaxed) {
                sleep(Duration::from_millis(50)).await;
            }
        });
    }))
}

async fn accept(listener: TcpListener, routes: Router) {
    let places = Arc::new(Semaphore::new(MOST_REQUESTS));
    let mut callers = BTreeMap::<Option<IpAddr>, Arc<()>>::new();
    while let Ok(place) = places.clone().acquire_owned().await {
        let Ok((stream, from)) = listener.accept().await else {
            // Out of file descriptors, most likely; some will come free.
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        // Each open request holds a share of its address's entry.
        callers.retain(|_, shares| Arc::strong_count(shares) > 1);
        let share = callers.entry(crate::hall::household(from.ip())).or_default().clone();
        if Arc::strong_count(&share) > MOST_REQUESTS_EACH + 1 && !from.ip().to_canonical().is_loopback() {
            continue;
        }
        let routes = TowerToHyperService::new(routes.clone());
        let service = service_fn(move |mut request: hyper::Request<_>| {
            request.extensions_mut().insert(from.ip());
            routes.call(request)
        });
        tokio::spawn(async move {
            drop(stream.set_nodelay(true));
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(REQUEST_LASTS / 2).max_buf_size(16 << 10);
            let stream = Metered::new(stream);
            let expiry = stream.expiry();
            let serve = async {
                let mut connection =
                    pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
                // No further request is begun that the expiry would cut short.
                if timeout(REQUEST_LASTS / 2, &mut connection).await.is_err() {
                    connection.as_mut().graceful_shutdown();
                    drop(connection.await);
                }
            };
            // A request that fails or drags on is its sender's loss alone.
            tokio::select! {
                () = expiry => {}
                () = serve => {}
            }
            drop((place, share));
        });
    }
}

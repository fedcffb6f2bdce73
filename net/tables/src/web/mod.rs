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
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

pub use forwarded::Client;
pub use site::{Site, find_web_game};

use meter::Metered;

/// Not counting those that have become WebSockets.
const MOST_CONNECTIONS: usize = 4096;
/// From one address, behind which a hundred browsers may each open six. A proxy has no limit of its own.
const MOST_CONNECTIONS_EACH: usize = 1024;
/// From a request's headers to its answer, with any wait for its turn.
const REQUEST_LASTS: Duration = Duration::from_secs(40);

/// How long a connection is kept.
struct Timeouts {
    /// For a request's headers, counted from the last answer.
    idle: Duration,
    /// After this no further request is begun on it.
    reuse: Duration,
}

const DIRECT: Timeouts = Timeouts { idle: Duration::from_secs(5), reuse: Duration::from_secs(5) };
/// A proxy keeps idle connections for later, Caddy for two minutes. If we closed one first, the request that the
/// proxy was just sending on it would fail.
const POOLED: Timeouts = Timeouts { idle: Duration::from_secs(150), reuse: Duration::from_secs(60 * 60) };

pub fn start(
    listener: std::net::TcpListener,
    routes: Router,
    proxies: Arc<[IpAddr]>,
    stops: Arc<AtomicBool>,
) -> io::Result<JoinHandle<()>> {
    // Many systems start a program with 1,024 descriptors. With fewer than it asks for, connections wait.
    drop(rlimit::increase_nofile_limit(1 << 16));
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let listener = runtime.block_on(async { TcpListener::from_std(listener) })?;
    Ok(thread::spawn(move || {
        runtime.spawn(accept(listener, routes, proxies));
        runtime.block_on(async {
            while !stops.load(Ordering::Relaxed) {
                sleep(Duration::from_millis(50)).await;
            }
        });
    }))
}

async fn accept(listener: TcpListener, routes: Router, proxies: Arc<[IpAddr]>) {
    let places = Arc::new(Semaphore::new(MOST_CONNECTIONS));
    let mut callers = BTreeMap::<Option<IpAddr>, Arc<()>>::new();
    while let Ok(place) = places.clone().acquire_owned().await {
        let Ok((stream, from)) = listener.accept().await else {
            // Out of file descriptors, most likely; some will come free.
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        let peer = from.ip().to_canonical();
        let may_be_proxy = peer.is_loopback() || proxies.contains(&peer);
        // Each open connection holds a share of its address's entry.
        callers.retain(|_, shares| Arc::strong_count(shares) > 1);
        let share = callers.entry(crate::subscriber(peer)).or_default().clone();
        if Arc::strong_count(&share) > MOST_CONNECTIONS_EACH + 1 && !may_be_proxy {
            continue;
        }
        let connection =
            serve(stream, peer, routes.clone(), proxies.clone(), if may_be_proxy { POOLED } else { DIRECT });
        tokio::spawn(async move {
            connection.await;
            drop((place, share));
        });
    }
}

async fn serve(stream: TcpStream, peer: IpAddr, routes: Router, proxies: Arc<[IpAddr]>, timeouts: Timeouts) {
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        let client = Client::of(peer, request.headers(), &proxies);
        request.extensions_mut().insert(client);
        let answer = timeout(REQUEST_LASTS, routes.call(request));
        async move { answer.await.map(|Ok(response)| response) }
    });
    drop(stream.set_nodelay(true));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(timeouts.idle).max_buf_size(16 << 10);
    let stream = Metered::new(stream);
    let expiry = stream.expiry(timeouts.reuse + timeouts.idle + REQUEST_LASTS, timeouts.idle + REQUEST_LASTS);
    let serve = async {
        let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
        // No further request is begun that the expiry would cut short.
        if timeout(timeouts.reuse, &mut connection).await.is_err() {
            connection.as_mut().graceful_shutdown();
            drop(connection.await);
        }
    };
    // A request that fails or drags on is its sender's loss alone.
    tokio::select! {
        () = expiry => {}
        () = serve => {}
    }
}

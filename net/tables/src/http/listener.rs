//! Accepts TCP connections within the limits, and serves the routes on them from the HTTP thread.

use std::collections::BTreeMap;
use std::io;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use axum::Router;
use axum::http::HeaderValue;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use parking_lot::Mutex;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};
use tokio_rustls::TlsAcceptor;

use super::client_info::ClientInfo;
use super::connection_deadline::ByteCountingStream;

/// Connections that have become WebSockets don't count towards this limit.
const MAX_CONNECTIONS: usize = 4096;
/// A hundred browsers behind one address may each open six connections. A proxy has no limit of its own.
const MAX_CONNECTIONS_PER_ADDRESS: usize = 1024;
/// This runs from a request's headers to its response, and includes any wait in a queue.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(40);

const TLS_HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(10);

/// A thousand WebSockets would otherwise wake the thread for each bundle, which costs more than carrying it.
const MIN_TIME_BETWEEN_WAKE_UPS: Duration = Duration::from_millis(1);

struct ConnectionTimeouts {
    /// The next request's headers must arrive within this time of the last response.
    idle: Duration,
    /// No new request is begun on a connection that is older than this.
    reuse: Duration,
}

const DIRECT_CONNECTION_TIMEOUTS: ConnectionTimeouts =
    ConnectionTimeouts { idle: Duration::from_secs(5), reuse: Duration::from_secs(5) };
/// A proxy keeps idle connections for reuse, and Caddy does so for two minutes. If we closed one first, a request that
/// the proxy was just sending on it would fail.
const PROXY_CONNECTION_TIMEOUTS: ConnectionTimeouts =
    ConnectionTimeouts { idle: Duration::from_secs(150), reuse: Duration::from_secs(60 * 60) };

/// What one TCP port serves, and how.
pub struct Site {
    pub routes: Router,
    pub proxies: Vec<IpAddr>,
    pub tls: Option<TlsAcceptor>,
}

pub fn spawn_http_thread(
    listener: std::net::TcpListener,
    site: Site,
    should_stop: Arc<AtomicBool>,
) -> io::Result<JoinHandle<()>> {
    // Many systems allow a program only 1,024 file descriptors at first. If the limit can't be raised, connections
    // wait.
    drop(rlimit::increase_nofile_limit(1 << 16));
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .on_thread_park(wake_up_limiter())
        .build()?;
    let listener = runtime.block_on(async { TcpListener::from_std(listener) })?;
    thread::Builder::new().name("http".into()).spawn(move || {
        runtime.spawn(accept_connections(listener, Arc::new(site)));
        runtime.block_on(async {
            while !should_stop.load(Ordering::Relaxed) {
                sleep(Duration::from_millis(50)).await;
            }
        });
    })
}

/// Returns a hook for the runtime, which lets a busy thread's events gather before it waits for more.
fn wake_up_limiter() -> impl Fn() {
    let parked_at = Mutex::new(Instant::now());
    move || {
        let mut parked_at = parked_at.lock();
        thread::sleep(MIN_TIME_BETWEEN_WAKE_UPS.saturating_sub(parked_at.elapsed()));
        *parked_at = Instant::now();
    }
}

async fn accept_connections(listener: TcpListener, site: Arc<Site>) {
    let permits = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    let mut open_by_address = BTreeMap::<Option<IpAddr>, Arc<()>>::new();
    while let Ok(permit) = permits.clone().acquire_owned().await {
        let Ok((stream, from)) = listener.accept().await else {
            // The process is most likely out of file descriptors, and some will come free.
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        let peer = from.ip().to_canonical();
        let may_be_proxy = peer.is_loopback() || site.proxies.contains(&peer);
        // Each open connection holds a clone of its address's `Arc`, so the reference count is the number of
        // connections.
        open_by_address.retain(|_, open_count| Arc::strong_count(open_count) > 1);
        let open_count = open_by_address.entry(crate::rate_limit_key(peer)).or_default().clone();
        if Arc::strong_count(&open_count) > MAX_CONNECTIONS_PER_ADDRESS + 1 && !may_be_proxy {
            continue;
        }
        drop(stream.set_nodelay(true));
        let timeouts = if may_be_proxy { PROXY_CONNECTION_TIMEOUTS } else { DIRECT_CONNECTION_TIMEOUTS };
        let site = site.clone();
        tokio::spawn(async move {
            match &site.tls {
                None => serve_connection(stream, peer, site, timeouts).await,
                Some(tls) => {
                    if let Ok(Ok(stream)) = timeout(TLS_HANDSHAKE_TIMEOUT, tls.accept(stream)).await {
                        serve_connection(stream, peer, site, timeouts).await;
                    }
                }
            }
            drop((permit, open_count));
        });
    }
}

async fn serve_connection(
    stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    peer: IpAddr,
    site: Arc<Site>,
    timeouts: ConnectionTimeouts,
) {
    let routes = TowerToHyperService::new(site.routes.clone());
    let service = service_fn(move |mut request: hyper::Request<_>| {
        let mut client = ClientInfo::from_peer_and_headers(peer, request.headers(), &site.proxies);
        if site.tls.is_some() {
            client.may_send_password = true;
            // The handlers learn of https in one way, whether a proxy decrypted it or we did.
            request.headers_mut().insert("x-forwarded-proto", HeaderValue::from_static("https"));
        }
        request.extensions_mut().insert(client);
        let answer = timeout(REQUEST_TIMEOUT, routes.call(request));
        async move { answer.await.map(|Ok(response)| response) }
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(timeouts.idle).max_buf_size(16 << 10);
    let stream = ByteCountingStream::new(stream);
    let expiry = stream
        .wait_for_deadline(timeouts.reuse + timeouts.idle + REQUEST_TIMEOUT, timeouts.idle + REQUEST_TIMEOUT);
    let serve = async {
        let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
        // After the reuse time no new request is begun, because the expiry could cut it short.
        if timeout(timeouts.reuse, &mut connection).await.is_err() {
            connection.as_mut().graceful_shutdown();
            drop(connection.await);
        }
    };
    // A connection that fails or expires is dropped without a log line, because only its sender loses anything.
    tokio::select! {
        () = expiry => {}
        () = serve => {}
    }
}

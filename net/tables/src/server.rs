//! Starts and stops the threads that host tables.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, UdpSocket};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use faracre_lockstep::TableConfig;
use faracre_transport::Code;

use crate::http::{self, AppState, Site, WebGame};
use crate::journal_store::JournalStore;
use crate::registry::TableRegistry;
use crate::{CommunityExtension, LiveTables, OpenError};

#[derive(Clone, Debug)]
pub struct TableServerConfig {
    pub listen: SocketAddr,
    /// The tables' files are kept in this folder.
    pub data: PathBuf,
    /// No table may ask for a faster clock than this.
    pub max_speed: f64,
    /// The browser game is served from this folder; see [`crate::find_web_game`]. Without one, a link opens a page of
    /// instructions.
    pub web: Option<PathBuf>,
    /// If this is true, tables can be opened only through [`TableServer::open`], and not over HTTP.
    pub is_private: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("can't listen on {address}: {cause}{}", privileged_port_hint(address, cause))]
    Listen {
        address: SocketAddr,
        #[source]
        cause: io::Error,
    },
    #[error("can't keep tables in {folder:?}: {cause}")]
    Data {
        folder: PathBuf,
        #[source]
        cause: io::Error,
    },
    #[error("can't serve the browser game from {folder:?}: {cause}")]
    Web { folder: PathBuf, cause: io::Error },
}

fn privileged_port_hint(address: &SocketAddr, cause: &io::Error) -> &'static str {
    let is_privileged = address.port() < 1024 && cause.kind() == io::ErrorKind::PermissionDenied;
    if is_privileged { "; a port below 1024 needs root, or the capability CAP_NET_BIND_SERVICE" } else { "" }
}

#[derive(Debug, thiserror::Error)]
#[error("{count} of the tables couldn't be written, and will resume from earlier or not at all: {cause}")]
pub struct StopError {
    count: usize,
    cause: String,
}

/// Dropping the server also stops it, but only [`Self::stop`] says whether the tables were written.
pub struct TableServer {
    address: SocketAddr,
    serves_web_game: bool,
    tables: LiveTables,
    should_stop: Arc<AtomicBool>,
    threads: Vec<JoinHandle<()>>,
}

impl TableServer {
    /// Resumes every table in the data folder.
    pub fn start(config: &TableServerConfig) -> Result<Self, StartError> {
        Self::start_with(config, |_| Ok(None))
    }

    /// Calls `make_community` once the tables are resumed, and before any request is served.
    pub fn start_with<Error: From<StartError>>(
        config: &TableServerConfig,
        make_community: impl FnOnce(LiveTables) -> Result<Option<CommunityExtension>, Error>,
    ) -> Result<Self, Error> {
        let cant_listen = |cause| StartError::Listen { address: config.listen, cause };
        let (tcp, udp) = bind_tcp_and_udp(config.listen).map_err(cant_listen)?;
        let address = tcp.local_addr().map_err(cant_listen)?;
        let load = |folder: &PathBuf| {
            WebGame::load(folder).map_err(|cause| StartError::Web { folder: folder.clone(), cause })
        };
        let web_game = config.web.as_ref().map(load).transpose()?;
        let journals = JournalStore::open(&config.data)
            .map_err(|cause| StartError::Data { folder: config.data.clone(), cause })?;
        let tables =
            LiveTables::new(TableRegistry::new(udp, journals, config.max_speed).map_err(cant_listen)?);
        let community = make_community(tables.clone())?;
        let should_stop = Arc::new(AtomicBool::new(false));

        let state = AppState::new(tables.clone(), web_game, community.as_ref());
        let (community_routes, proxies, tls) = community
            .map(|community| (community.routes, community.trusted_proxies, community.tls))
            .unwrap_or_default();
        let routes = http::router(state, config.is_private, community_routes);
        let site = Site { routes, proxies, tls: tls.map(Into::into) };
        let http_thread = http::spawn_http_thread(tcp, site, should_stop.clone()).map_err(cant_listen)?;
        let shard_threads = (0..tables.shard_count()).map(|shard| {
            let (tables, should_stop) = (tables.clone(), should_stop.clone());
            thread::spawn(move || tables.registry().run_shard(shard, &should_stop))
        });
        let threads = shard_threads.chain([http_thread]).collect();
        Ok(Self { address, serves_web_game: config.web.is_some(), tables, should_stop, threads })
    }

    /// Serves other routes over plain HTTP, within the same limits, until the server stops.
    pub fn serve_on_another_port(&mut self, listener: TcpListener, routes: axum::Router) -> io::Result<()> {
        let site = Site { routes, proxies: Vec::new(), tls: None };
        self.threads.push(http::spawn_http_thread(listener, site, self.should_stop.clone())?);
        Ok(())
    }

    /// If the config asked for port 0, this has the port that the system chose.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn tables(&self) -> &LiveTables {
        &self.tables
    }

    pub fn serves_web_game(&self) -> bool {
        self.serves_web_game
    }

    pub fn open(&self, config: TableConfig) -> Result<Code, OpenError> {
        self.open_for_address(Ipv4Addr::LOCALHOST.into(), config)
    }

    /// The table counts towards the caller's share of the tables.
    pub fn open_for_address(&self, caller: IpAddr, config: TableConfig) -> Result<Code, OpenError> {
        self.tables.open(caller, config, None)
    }

    /// Closes the table for good, and deletes its files.
    pub fn close(&self, code: Code) {
        self.tables.close(code);
    }

    /// Returns the error message while any table's files can't be written.
    pub fn journal_error(&self) -> Option<String> {
        self.tables.journal_error()
    }

    /// Writes every table to disk, and disconnects everybody.
    pub fn stop(&mut self) -> Result<(), StopError> {
        if self.should_stop.swap(true, Ordering::Relaxed) {
            return Ok(());
        }
        self.threads.drain(..).for_each(|thread| drop(thread.join()));
        let mut failures = self.tables.registry().shut_down();
        let count = failures.len();
        failures.pop().map_or(Ok(()), |(_, cause)| Err(StopError { count, cause }))
    }
}

impl Drop for TableServer {
    fn drop(&mut self) {
        // The writer threads have already logged any failure.
        drop(self.stop());
    }
}

/// Binds TCP and UDP to the same port. A port that the system picks may be free for only one of them, so that is
/// retried.
fn bind_tcp_and_udp(address: SocketAddr) -> io::Result<(TcpListener, UdpSocket)> {
    let attempt = || {
        let tcp = TcpListener::bind(address)?;
        let udp = UdpSocket::bind(tcp.local_addr()?)?;
        Ok((tcp, udp))
    };
    let retries = if address.port() == 0 { 16 } else { 0 };
    (0..retries).find_map(|_| attempt().ok()).map_or_else(attempt, Ok)
}

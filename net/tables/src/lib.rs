//! Live tables on one port, with their links and journals: what `faracre-server` and the game's Host share.
//!
//! A thread for each core runs tables' clocks and reads UDP, one serves HTTP and WebSockets, and a few write journals.

mod club;
mod gauge;
mod hall;
mod rate_limiter;
mod rule_checker;
mod services;
mod shelf;
mod switchboard;
mod tables;
mod web;

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, UdpSocket};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use faracre_lockstep::TableConfig;
use faracre_transport::Code;

pub use club::{Club, Reception};
pub use hall::OpenError;
pub use rate_limiter::{RateLimiter, subscriber};
pub use rule_checker::RuleCheckError;
pub use services::BotServices;
pub use tables::Tables;
pub use web::{Client, find_web_game};

use hall::Hall;
use shelf::Shelf;
use web::Site;

#[derive(Clone, Debug)]
pub struct TableServerConfig {
    pub listen: SocketAddr,
    /// Where tables are journalled.
    pub data: PathBuf,
    /// The fastest clock that a table may ask for.
    pub max_speed: f64,
    /// The browser game's folder, which [`find_web_game`] looks for. With none, a link opens a page of instructions.
    pub web: Option<PathBuf>,
    /// Whether only its owner opens tables, through [`TableServer::open`].
    pub is_private: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("can't listen on {address}: {cause}")]
    Listen { address: SocketAddr, cause: io::Error },
    #[error("can't keep tables in {folder:?}: {cause}")]
    Data { folder: PathBuf, cause: io::Error },
    #[error("can't serve the browser game from {folder:?}: {cause}")]
    Web { folder: PathBuf, cause: io::Error },
}

#[derive(Debug, thiserror::Error)]
#[error("{count} of the tables couldn't be written, and will resume from earlier or not at all: {cause}")]
pub struct StopError {
    count: usize,
    cause: String,
}

/// Dropping it stops the tables too, but only [`Self::stop`] says whether they were written.
pub struct TableServer {
    address: SocketAddr,
    serves_web_game: bool,
    tables: Tables,
    stops: Arc<AtomicBool>,
    threads: Vec<JoinHandle<()>>,
}

impl TableServer {
    /// Resumes every table in the data folder.
    pub fn start(config: &TableServerConfig) -> Result<Self, StartError> {
        Self::start_with(config, |_| Ok(None))
    }

    pub fn start_with<Error: From<StartError>>(
        config: &TableServerConfig,
        found: impl FnOnce(Tables) -> Result<Option<Arc<dyn Club>>, Error>,
    ) -> Result<Self, Error> {
        let cant_listen = |cause| StartError::Listen { address: config.listen, cause };
        let (tcp, udp) = bind(config.listen).map_err(cant_listen)?;
        let address = tcp.local_addr().map_err(cant_listen)?;
        let load = |folder: &PathBuf| {
            Site::load(folder).map_err(|cause| StartError::Web { folder: folder.clone(), cause })
        };
        let site = config.web.as_ref().map(load).transpose()?;
        let shelf = Shelf::open(&config.data)
            .map_err(|cause| StartError::Data { folder: config.data.clone(), cause })?;
        let tables = Tables::new(Hall::new(udp, shelf, config.max_speed).map_err(cant_listen)?);
        let club = found(tables.clone())?;
        let stops = Arc::new(AtomicBool::new(false));

        let proxies = club.as_ref().map_or(&[][..], |club| club.proxies()).into();
        let routes = web::routes::all(tables.clone(), site, config.is_private, club);
        let web = web::start(tcp, routes, proxies, stops.clone()).map_err(cant_listen)?;
        let clocks = (0..tables.hall().wing_count()).map(|wing| {
            let (tables, stops) = (tables.clone(), stops.clone());
            thread::spawn(move || tables.hall().keep_time(wing, &stops))
        });
        let threads = clocks.chain([web]).collect();
        Ok(Self { address, serves_web_game: config.web.is_some(), tables, stops, threads })
    }

    /// With the port that the system chose, if it was asked to.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Whether its links open the game in a browser.
    pub fn serves_web_game(&self) -> bool {
        self.serves_web_game
    }

    pub fn open(&self, charter: TableConfig) -> Result<Code, OpenError> {
        self.open_for(Ipv4Addr::LOCALHOST.into(), charter)
    }

    /// Within that address's share of the tables.
    pub fn open_for(&self, caller: IpAddr, charter: TableConfig) -> Result<Code, OpenError> {
        self.tables.open(caller, charter, None)
    }

    /// For good: its files go too.
    pub fn close(&self, code: Code) {
        self.tables.close(code);
    }

    /// Why journals aren't being written, while they aren't.
    pub fn trouble(&self) -> Option<String> {
        self.tables.trouble()
    }

    /// Writes every table to the disk itself, and hangs up.
    pub fn stop(&mut self) -> Result<(), StopError> {
        if self.stops.swap(true, Ordering::Relaxed) {
            return Ok(());
        }
        self.threads.drain(..).for_each(|thread| drop(thread.join()));
        let mut failures = self.tables.hall().shut();
        let count = failures.len();
        failures.pop().map_or(Ok(()), |(_, cause)| Err(StopError { count, cause }))
    }
}

impl Drop for TableServer {
    fn drop(&mut self) {
        // The writers have logged any failure.
        drop(self.stop());
    }
}

/// TCP and UDP on one number. A port of the system's choosing may be free for one and not the other.
fn bind(address: SocketAddr) -> io::Result<(TcpListener, UdpSocket)> {
    let attempt = || {
        let tcp = TcpListener::bind(address)?;
        let udp = UdpSocket::bind(tcp.local_addr()?)?;
        Ok((tcp, udp))
    };
    let retries = if address.port() == 0 { 16 } else { 0 };
    (0..retries).find_map(|_| attempt().ok()).map_or_else(attempt, Ok)
}

// TRANSITIONAL
pub use {BotServices as ClassicBots, TableServer as Server, TableServerConfig as Config};

impl TableServer {
    pub fn journal_error(&self) -> Option<String> {
        self.trouble()
    }
}

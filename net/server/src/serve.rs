//! Starts the server, and stops it cleanly.

use std::error::Error;
use std::sync::Arc;
use std::sync::mpsc::channel;
use std::thread;
use std::time::{Duration, Instant};

use faracre_files::command_line::ProgramResult;
use faracre_lockstep::Room;
use faracre_tables::{CommunityExtension, TableServer, TableServerConfig, find_web_game};
use faracre_transport::Origin;

use crate::config::Config;
use crate::error::AppError;
use crate::hosting::members;
use crate::https::{self, CertificateManager};
use crate::model::{account_facts, accounts};
use crate::routes;
use crate::state::AppState;
use crate::table_policy::CommunityPolicy;
use crate::tasks::result_recorder::ResultRecorder;
use crate::tasks::{backups, maintenance};

/// A draining server waits no longer than this for guests to say that they have their game's file.
const MAX_WAIT_FOR_ENDINGS: Duration = Duration::from_secs(30);

pub fn run_until_stopped(mut config: Config) -> ProgramResult {
    tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_ansi(false)
        .with_target(false)
        .with_env_filter("faracre=info")
        .init();
    config.web = config.web.or_else(find_web_game);
    let certificates =
        config.domain.as_ref().map(|domain| CertificateManager::new(domain, &config)).transpose()?;
    let (mut server, state) = start_server(config, certificates.as_ref().map(|manager| manager.tls.clone()))?;
    let mut origin = Origin::plain(server.address());
    if let Some(domain) = &state.config.domain {
        origin = Origin { is_secure: true, host: domain.0.clone(), ..origin };
        if let Some(listen) = state.config.redirect_address()
            && let Err(cause) = https::redirect_plain_http(&mut server, listen, origin.clone())
        {
            tracing::warn!("can't listen on {listen}, so http:// addresses won't lead to https: {cause}");
        }
    }
    match &state.config.web {
        Some(folder) => tracing::info!("serving the browser game from {folder:?}"),
        None => tracing::warn!(
            "no browser game was found, so guests need the native one; `cargo xtask serve` builds and serves it"
        ),
    }
    if !accounts::has_owner(&*state.pool.get()?)? {
        tracing::info!("the server has no owner; `faracre-server owner NAME` makes one");
    }
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let signal = runtime.block_on(async { stop_signal() })?;
    if let Some(certificates) = certificates {
        runtime.spawn(certificates.keep_renewed());
    }
    println!("Listening on {origin}");
    thread::scope(|scope| {
        // Each thread stops when its sender is dropped, at the end of this block.
        let [(_recorder, recorder_stop), (_maintenance, maintenance_stop)] = [channel(), channel()];
        scope.spawn(|| ResultRecorder { state: &state }.run(recorder_stop));
        scope.spawn(|| maintenance::run_periodic_tasks(&state, maintenance_stop));
        runtime.block_on(async {
            tokio::select! {
                () = signal => {}
                () = wait_until_drained(&state) => {}
            }
        });
    });
    tracing::info!("stopping; the tables will resume at the next start");
    let stopped = server.stop();
    state.admin_jobs.wait();
    let saved =
        state.pool.get().map_err(AppError::from).and_then(|db| account_facts::save_latest_changes(&db));
    stopped?;
    Ok(saved?)
}

fn start_server(
    config: Config,
    tls: Option<Arc<rustls::ServerConfig>>,
) -> std::result::Result<(TableServer, Arc<AppState>), Box<dyn Error + Send + Sync>> {
    let tables_config = TableServerConfig {
        listen: config.listen_address(),
        data: config.data.join("tables"),
        max_speed: config.max_speed,
        web: config.web.clone(),
        is_private: false,
    };
    let mut opened = None;
    let server = TableServer::start_with::<Box<dyn Error + Send + Sync>>(&tables_config, |tables| {
        let state = opened.insert(Arc::new(AppState::open(config, tables)?));
        members::protect_account_names_at_tables(state);
        backups::discard_drafts(state);
        Ok(Some(CommunityExtension {
            routes: routes::router(state),
            trusted_proxies: state.config.trusted_proxies.clone(),
            tls,
            home_page: "lobby",
            policy: Arc::new(CommunityPolicy(state.clone())),
        }))
    })?;
    Ok((server, opened.ok_or("the server started without its community")?))
}

async fn wait_until_drained(state: &AppState) {
    let any_room = |holds: fn(&Room) -> bool| !state.tables.summaries(holds).is_empty();
    let is_busy = |room: &Room| room.has_unrecorded_result() || (room.is_playing() && room.has_connections());
    let mut busy_at = Instant::now();
    loop {
        if !state.is_draining() || any_room(is_busy) {
            busy_at = Instant::now();
        } else if !any_room(Room::is_still_sending_ending) || busy_at.elapsed() >= MAX_WAIT_FOR_ENDINGS {
            return;
        }
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

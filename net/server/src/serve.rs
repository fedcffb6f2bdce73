//! Starting the server, and stopping it cleanly.

use std::error::Error;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use faracre_files::command_line::Outcome;
use faracre_lockstep::Room;
use faracre_tables::{Club, Server, find_web_game};
use faracre_transport::Origin;

use crate::community::Community;
use crate::config::Config;
use crate::results::steward;
use crate::{admin, lobby, upkeep};

/// A guest that never says it has its game's file can't keep a drained server up.
const WAITS_FOR_ENDINGS: Duration = Duration::from_secs(30);

pub fn run(mut config: Config) -> Outcome {
    tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_ansi(false)
        .with_target(false)
        .with_env_filter("faracre=info")
        .init();
    config.web = config.web.or_else(find_web_game);
    let tables = faracre_tables::Config {
        listen: config.listen,
        data: config.data.join("tables"),
        max_speed: config.max_speed,
        web: config.web.clone(),
        is_private: false,
    };
    let mut founded = None;
    let mut server = Server::start_with::<Box<dyn Error + Send + Sync>>(&tables, |tables| {
        let community = founded.insert(Community::found(config, tables)?);
        lobby::members::reserve_names(community);
        admin::backups::discard_drafts(community);
        Ok(Some(community.clone() as Arc<dyn Club>))
    })?;
    let community = founded.ok_or("the server started without its community")?;
    match &tables.web {
        Some(folder) => tracing::info!("serving the browser game from {folder:?}"),
        None => tracing::warn!(
            "no browser game was found, so guests need the native one; `cargo xtask serve` builds and serves it"
        ),
    }
    if !crate::accounts::console::has_owner(&*community.pool.take()?)? {
        tracing::info!("the server has no owner; `faracre-server owner NAME` makes one");
    }
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let signal = runtime.block_on(async { stop_signal() })?;
    println!("Listening on {}", Origin::plain(server.address()));
    thread::scope(|scope| {
        // Each thread stops when its sender is dropped, at the end of this block.
        let _senders = [steward::work, upkeep::work].map(|work| {
            let ((sender, stop), community) = (std::sync::mpsc::channel(), &community);
            scope.spawn(move || work(community, stop));
            sender
        });
        runtime.block_on(async {
            tokio::select! {
                () = signal => {}
                () = drained(&community) => {}
            }
        });
    });
    tracing::info!("stopping; the tables will resume at the next start");
    let stopped = server.stop();
    community.chores.wait();
    let saved = community.pool.take().and_then(|db| crate::accounts::facts::save(&db));
    community.pool.close();
    stopped?;
    Ok(saved?)
}

async fn drained(community: &Community) {
    let any = |holds: fn(&Room) -> bool| !community.tables.survey(holds).is_empty();
    let is_busy = |room: &Room| room.owes_result() || (room.is_playing() && room.has_connections());
    let mut busy_at = Instant::now();
    loop {
        if !community.is_draining() || any(is_busy) {
            busy_at = Instant::now();
        } else if !any(Room::owes_ending) || busy_at.elapsed() >= WAITS_FOR_ENDINGS {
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

//! `faracre-server`: many tables on one port, with no set-up.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use faracre_files::command_line::{self, Outcome};
use faracre_tables::{Config, Server, find_web_game};
use faracre_transport::Origin;

/// Hosts tables of Far Acre
#[derive(Parser)]
#[command(name = "faracre-server", version)]
struct Arguments {
    /// The address and port, for both TCP and UDP
    #[arg(long, value_name = "ADDR", default_value_t = (Ipv4Addr::UNSPECIFIED, Origin::USUAL_PORT).into())]
    listen: SocketAddr,
    /// Where tables are kept, so that they resume after a restart
    #[arg(long, value_name = "DIR", default_value = "faracre-data")]
    data: PathBuf,
    /// The browser game's folder [default: $FARACRE_WEB, or web beside this program, or web/dist]
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
    /// The fastest clock that a table may ask for
    #[arg(long, value_name = "K", default_value_t = 1.0, value_parser = max_speed)]
    max_speed: f64,
}

fn max_speed(text: &str) -> Result<f64, String> {
    text.parse()
        .ok()
        .filter(|speed| (1.0..=100.0).contains(speed))
        .ok_or_else(|| "it must be a number from 1 to 100".into())
}

fn main() -> ExitCode {
    command_line::run(serve)
}

fn serve(Arguments { listen, data, web, max_speed }: Arguments) -> Outcome {
    tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_ansi(false)
        .with_target(false)
        .with_env_filter("faracre=info")
        .init();
    let config = Config {
        listen,
        data: data.join("tables"),
        max_speed,
        web: web.or_else(find_web_game),
        is_private: false,
    };
    let server = Server::start(&config)?;
    match &config.web {
        Some(folder) => tracing::info!("serving the browser game from {folder:?}"),
        None => tracing::warn!(
            "no browser game was found, so guests need the native one; `cargo xtask serve` builds and serves it"
        ),
    }
    println!("Listening on {}", Origin::plain(server.address()));
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(stop_signal())?;
    tracing::info!("stopping; the tables will resume at the next start");
    Ok(())
}

#[cfg(unix)]
async fn stop_signal() -> std::io::Result<()> {
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    tokio::select! {
        interrupt = tokio::signal::ctrl_c() => interrupt,
        _ = terminate.recv() => Ok(()),
    }
}

#[cfg(not(unix))]
async fn stop_signal() -> std::io::Result<()> {
    tokio::signal::ctrl_c().await
}

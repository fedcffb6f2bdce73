//! Runs `faracre-lab load`, which fills a server with tables and measures how it copes.

use std::time::{Duration, Instant};

use faracre_bots::Bot;
use faracre_files::command_line::ProgramResult;
use faracre_lockstep::protocol::Token;
use faracre_transport::api::ServerStatus;
use faracre_transport::native::{NativeDialer, TransportChoice, get, open_table};
use faracre_transport::{ConnectionState, ServerAddress, random_bytes};

use super::bot_guest::BotGuest;
use crate::output::print_line;

/// Each guest runs about this often, like a game window on a slow machine.
const GUEST_FRAME_TIME: Duration = Duration::from_millis(33);
const TABLES_START_TIMEOUT: Duration = Duration::from_secs(300);

#[derive(clap::Args)]
pub struct Arguments {
    /// A server of your own, with nobody else on it
    url: ServerAddress,
    #[arg(long, default_value_t = 250, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=2000))]
    tables: u16,
    /// How long to measure, once every table is playing
    #[arg(long, default_value_t = 60, value_name = "S", value_parser = clap::value_parser!(u16).range(1..=3600))]
    seconds: u16,
    /// A preset or a rule file
    #[arg(long, default_value = "tournament", value_name = "NAME|FILE")]
    rules: String,
    /// Connect by WebSocket rather than UDP
    #[arg(long)]
    ws: bool,
    /// Seat one guest at each table, and in every other seat this bot, which the server plays
    #[arg(long, value_name = "NAME")]
    rival: Option<Bot>,
}

pub fn run(arguments: &Arguments) -> ProgramResult {
    let (rules, url) = (
        faracre_files::load_rules(&arguments.rules)?,
        &faracre_transport::native::resolve_origin(&arguments.url),
    );
    let transport = if arguments.ws { TransportChoice::WebSocket } else { TransportChoice::Udp };
    let (empty, started) = (get::<ServerStatus>(url, "/status")?, Instant::now());
    let (mut bot_guests, people) =
        (Vec::new(), if arguments.rival.is_some() { 1 } else { rules.seats.get() as u8 });
    let frame = |bot_guests: &mut Vec<BotGuest>| -> ProgramResult {
        let began = Instant::now();
        for bot_guest in bot_guests {
            bot_guest.advance(started.elapsed());
            if let ConnectionState::Ended(why) = bot_guest.client.state() {
                return Err(format!("a guest was lost: {why}").into());
            }
        }
        std::thread::sleep(GUEST_FRAME_TIME.saturating_sub(began.elapsed()));
        Ok(())
    };
    for _ in 0..arguments.tables {
        let link = open_table(url, &rules, people, 1.0)?;
        for _ in 0..people {
            let (join_request, dialer) = (
                BotGuest::join_request("Load", Token(random_bytes())),
                NativeDialer::new(link.clone(), transport),
            );
            let mut bot_guest = BotGuest::new(
                join_request,
                Box::new(dialer),
                Bot::Classic.pilot(u64::from_le_bytes(random_bytes())),
            );
            bot_guest.client.patience = TABLES_START_TIMEOUT;
            bot_guest.rival = arguments.rival;
            bot_guests.push(bot_guest);
        }
        frame(&mut bot_guests)?;
    }
    while !bot_guests.iter().all(|bot_guest| bot_guest.client.guest.is_in_sync_with_host()) {
        frame(&mut bot_guests)?;
        if started.elapsed() > TABLES_START_TIMEOUT {
            return Err("the tables didn't all start".into());
        }
    }

    let (before, measuring) = (get::<ServerStatus>(url, "/status")?, Instant::now());
    let mut frames = 0;
    while measuring.elapsed().as_secs() < arguments.seconds.into() {
        frame(&mut bot_guests)?;
        frames += 1;
    }
    let (after, seconds) = (get::<ServerStatus>(url, "/status")?, measuring.elapsed().as_secs_f64());
    let desyncs: usize = bot_guests.iter().map(|bot_guest| bot_guest.desyncs.len()).sum();
    bot_guests.iter_mut().for_each(BotGuest::leave);

    let lateness: Vec<_> = after
        .lateness
        .iter()
        .zip(&before.lateness)
        .map(|(after, before)| after.saturating_sub(*before))
        .collect();
    let (median, worst) = (lateness_percentile_ms(&lateness, 0.5), lateness_percentile_ms(&lateness, 0.99));
    let rate = after.bytes_sent.saturating_sub(before.bytes_sent) as f64 / seconds / bot_guests.len() as f64;
    let memory = after
        .memory
        .zip(empty.memory)
        .map(|(full, empty)| full.saturating_sub(empty) / u64::from(arguments.tables));
    print_line(&format!(
        "{} tables playing, {} guests, {seconds:.0} s, {desyncs} desyncs",
        after.playing, after.connections
    ))?;
    // These rates are printed because a server would look fast if its tables stood still, or if the guests couldn't
    // keep up.
    let ticks = lateness.iter().sum::<u64>() as f64 / seconds / f64::from(arguments.tables);
    print_line(&format!(
        "a second: {ticks:.0} ticks at each table, {:.0} frames of each guest",
        f64::from(frames) / seconds
    ))?;
    print_line(&format!(
        "ticks late: under {median} ms at the median, under {worst} ms at the 99th percentile"
    ))?;
    print_line(&format!("to each guest: {rate:.0} bytes a second, headers included"))?;
    print_line(&format!(
        "memory a table: {}",
        memory.map_or("not told".into(), |memory| format!("{memory} kB"))
    ))?;
    Ok(())
}

/// Returns the whole number of milliseconds that this share of the ticks were under. `counts` has one bucket for each
/// millisecond.
fn lateness_percentile_ms(counts: &[u64], share: f64) -> usize {
    let (wanted, mut seen) = (counts.iter().sum::<u64>() as f64 * share, 0.0);
    1 + counts
        .iter()
        .take_while(|&&count| {
            seen += count as f64;
            seen < wanted
        })
        .count()
}

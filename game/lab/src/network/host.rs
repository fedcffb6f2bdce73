//! Runs `faracre-lab host`, which hosts one game through a relay.

use std::sync::{Arc, Mutex, PoisonError};
use std::thread::sleep;
use std::time::{Duration, Instant};

use faracre_files::command_line::ProgramResult;
use faracre_lockstep::protocol::TableSettings;
use faracre_lockstep::{Room, StorageWrite, TableConfig};
use faracre_p2p::{Gateway, HostIdentity, StandaloneTable};
use faracre_record::GameFile;
use faracre_transport::{HostingOptions, PageAddress, RelayChoice, TableKey, live_room_services};

use super::table_options::TableOptions;
use crate::output::print_line;
use crate::report::print_report_of_file;

const SLOW_FIRST_CONTACT: Duration = Duration::from_secs(4);
const FIRST_CONTACT_TIMEOUT: Duration = Duration::from_secs(30);
/// After the game, the host stays this long at most for guests who are still fetching its ending.
const ENDING_TIMEOUT: Duration = Duration::from_secs(60);

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    table: TableOptions,
    /// The relay that carries the game [default: FARACRE_RELAY, or the public ones of iroh's makers]
    #[arg(long, value_name = "URL")]
    relay: Option<RelayChoice>,
    /// Where the browser game is published, so that the link opens it [default: FARACRE_PAGE]
    #[arg(long, value_name = "URL")]
    page: Option<PageAddress>,
    /// Print one line of JSON after the link
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> ProgramResult {
    let ((rules, people), speeds) = (arguments.table.rules_and_people()?, TableSettings::SPEEDS);
    if !speeds.contains(&arguments.table.speed) {
        return Err(format!("--speed must be from {} to {}", speeds.start(), speeds.end()).into());
    }
    let options = HostingOptions::with_defaults(arguments.relay.clone(), arguments.page.clone())?;
    if options.relay == RelayChoice::Off {
        return Err("guests can reach this table only through a relay, so --relay can't be off".into());
    }
    let mut config = TableConfig::new(rules, people.into(), arguments.table.speed);
    // A table that keeps results hands over its game's file, and starts no rematch.
    config.terms.keeps_results = true;
    let table =
        Arc::new(Mutex::new(StandaloneTable::new(Room::new(config, live_room_services(), Duration::ZERO))));
    let shared = table.clone();
    let gateway = Gateway::start(HostIdentity::random(), options.relay, move |request| {
        shared.lock().unwrap_or_else(PoisonError::into_inner).admit(request)
    });
    let key = wait_for_key(&gateway)?;
    print_line(&key.link(options.page.as_ref()))?;
    eprintln!("the relay at {} carries this table, and can't read it", key.relay.host);
    print_report_of_file(&GameFile::from_bytes(&play_one_game(&table, &gateway))?, arguments.json)
}

fn wait_for_key(gateway: &Gateway) -> Result<TableKey, &'static str> {
    let (started, mut has_warned) = (Instant::now(), false);
    while started.elapsed() < FIRST_CONTACT_TIMEOUT {
        if let Some(key) = gateway.status().key {
            return Ok(key);
        }
        if started.elapsed() > SLOW_FIRST_CONTACT && !std::mem::replace(&mut has_warned, true) {
            eprintln!("the relay doesn't answer yet; trying again");
        }
        sleep(Duration::from_millis(10));
    }
    Err("the relay hasn't answered for 30 s; check your connection and --relay")
}

/// Returns the game's file, once every guest who is still there has it too.
fn play_one_game(table: &Mutex<StandaloneTable>, gateway: &Gateway) -> Vec<u8> {
    let (started, mut was_at_relay, mut ending) = (Instant::now(), true, None);
    loop {
        let mut table = table.lock().unwrap_or_else(PoisonError::into_inner);
        let (wait, room) = (table.advance(started.elapsed(), was_at_relay), table.room());
        // Nothing is stored, so there is no write to wait for.
        for write in room.take_storage_writes() {
            if let StorageWrite::Checkpoint(checkpoint) = write {
                room.confirm_stored(checkpoint);
            }
        }
        ending = ending.or_else(|| Some((room.unrecorded_result()?.file, Instant::now())));
        if let Some((file, _)) =
            ending.take_if(|(_, at)| !room.is_still_sending_ending() || at.elapsed() > ENDING_TIMEOUT)
        {
            return file;
        }
        drop(table);
        match (std::mem::replace(&mut was_at_relay, gateway.status().is_at_relay), was_at_relay) {
            (true, false) => eprintln!("the relay was lost; trying again"),
            (false, true) => eprintln!("the relay is back"),
            _ => {}
        }
        sleep(wait);
    }
}

//! Runs `faracre-lab join`, which plays one seat at an online table.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use faracre_files::Error;
use faracre_files::command_line::ProgramResult;
use faracre_lockstep::protocol::{JoinRequest, Token};
use faracre_p2p::KeyDialer;
use faracre_transport::community::Credentials;
use faracre_transport::native::{NativeDialer, TransportChoice, resolve_origin};
use faracre_transport::{ConnectionState, DialError, Dialer, Invitation, TableAddress, random_bytes};

use super::bot_guest::BotGuest;
use crate::bot_spec::BotSpec;
use crate::external_bot::{StandInTookOverFlag, TimeLimits};
use crate::report::print_report_of_file;

/// The guest keeps trying to reach a lost host for this long.
const RECONNECT_TIMEOUT: Duration = Duration::from_secs(600);

#[derive(clap::Args)]
pub struct Arguments {
    /// The table's link or short code
    link: Invitation,
    /// Who plays. "run:COMMAND" is a program of your own
    #[arg(long, default_value = "classic", value_name = "NAME")]
    bot: BotSpec,
    #[command(flatten)]
    limits: TimeLimits,
    /// Use only this [default: UDP if it gets through, or else a WebSocket]
    #[arg(long)]
    transport: Option<Transport>,
    #[arg(long, default_value = "Lab", value_name = "TEXT")]
    name: String,
    /// Keeps the seat's token, so that running again takes the seat back
    #[arg(long, value_name = "FILE")]
    token_file: Option<PathBuf>,
    /// Holds a community server's sign-in token, to play under that account, unrated
    #[arg(long, value_name = "FILE")]
    sign_in: Option<PathBuf>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Transport {
    Udp,
    Ws,
}

pub fn run(arguments: &Arguments) -> ProgramResult {
    let pilot = arguments.bot.pilot(
        u64::from_le_bytes(random_bytes()),
        arguments.limits,
        &arguments.name,
        StandInTookOverFlag::default(),
    )?;
    let credentials = arguments.sign_in.as_deref().map(read_sign_in_file).transpose()?;
    let address = arguments.link.clone().resolve(|address| resolve_origin(&address));
    let table_name = name_in_token_file(&address);
    let saved =
        arguments.token_file.as_deref().map(|path| read_token_file(path, &table_name)).transpose()?.flatten();
    let token = saved.map_or_else(|| Token(random_bytes()), |(token, _)| token);
    // The token is saved before asking for a seat, so that a seat is never held by a token that could be lost.
    let write_token_file = |state: &str| {
        let text = format!("{}\n{}\n{state}\n", String::from(token), table_name);
        arguments
            .token_file
            .iter()
            .try_for_each(|path| faracre_files::write_atomically(path, text.as_bytes()))
    };
    if saved.is_none() {
        write_token_file("asking")?;
    }
    let transport = arguments.transport.map_or(TransportChoice::Either, |transport| match transport {
        Transport::Udp => TransportChoice::Udp,
        Transport::Ws => TransportChoice::WebSocket,
    });
    let join_request = JoinRequest {
        is_return: saved.is_some_and(|(_, was_seated)| was_seated),
        ..BotGuest::join_request(&arguments.name, token)
    };
    let dialer: Box<dyn Dialer> = match address {
        TableAddress::Server(link) => {
            Box::new(NativeDialer::new(link, transport).with_credentials(credentials.unwrap_or_default()))
        }
        TableAddress::Key(_) if arguments.transport.is_some() || credentials.is_some() => {
            return Err(
                "--transport and --sign-in are for a server's table, and this link goes through a relay"
                    .into(),
            );
        }
        TableAddress::Key(key) => Box::new(KeyDialer::new(key)),
    };
    let mut bot_guest = BotGuest::new(join_request, dialer, pilot);

    let (started, mut connected_at, mut was_following, mut was_seated) =
        (Instant::now(), Instant::now(), false, false);
    let mut reported_failure = None;
    let file = loop {
        bot_guest.advance(started.elapsed());
        bot_guest.desyncs.drain(..).for_each(|report| eprintln!("{report}"));
        let is_following = bot_guest.client.guest.is_in_sync_with_host();
        if let (true, false, Some(seat), Some(transport)) =
            (is_following, was_following, bot_guest.seat(), bot_guest.client.transport_name())
        {
            eprintln!("playing seat {seat} by {transport}");
        }
        was_following = is_following;
        // Before the first seat, any other failure soon ends the program with its own message.
        let is_retried = |failure: &&DialError| {
            was_seated || matches!(failure, DialError::RelayUnreachable | DialError::HostAbsent)
        };
        let failure = bot_guest.client.last_failure().filter(is_retried).cloned();
        if let Some(failure) = failure.as_ref().filter(|_| failure != reported_failure) {
            eprintln!("{failure}; trying again");
        }
        reported_failure = failure;
        match bot_guest.client.state() {
            _ if bot_guest.verdict.is_some() => {
                break bot_guest.verdict.take().transpose()?.ok_or("the game has no result")?;
            }
            ConnectionState::Ended(why) => return Err(why.clone().into()),
            ConnectionState::Connected if !std::mem::replace(&mut was_seated, true) => {
                write_token_file("seated")?
            }
            ConnectionState::Connected => connected_at = Instant::now(),
            _ if connected_at.elapsed() > RECONNECT_TIMEOUT => {
                return Err("the host has been gone for ten minutes".into());
            }
            _ => {}
        }
        std::thread::sleep(Duration::from_millis(5));
    };
    bot_guest.leave();
    print_report_of_file(&file, arguments.json)
}

fn read_sign_in_file(path: &Path) -> Result<Credentials, Error> {
    let fail = |cause: &dyn ToString| Error::for_path(path, "use the sign-in file", cause.to_string());
    let text = faracre_files::read_text(path, 1024).map_err(|cause| fail(&cause))?;
    let sign_in = text.trim().parse::<Token>().map_err(|cause| fail(&cause))?;
    Ok(Credentials { sign_in: Some(sign_in), is_program: true, ..Credentials::default() })
}

fn name_in_token_file(address: &TableAddress) -> String {
    match address {
        TableAddress::Server(link) => link.code.to_string(),
        TableAddress::Key(key) => key.to_string(),
    }
}

/// Returns the saved token and whether it is known to have had a seat, or `None` if there is none for this table.
fn read_token_file(path: &Path, table_name: &str) -> Result<Option<(Token, bool)>, Error> {
    let fail = |cause: &dyn ToString| Error::for_path(path, "use the token file", cause.to_string());
    let text = match faracre_files::read_text(path, 1024) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(None),
        text => text.map_err(|cause| fail(&cause))?,
    };
    let mut words = text.split_whitespace();
    let Some(token) = words.next().map(str::parse::<Token>).transpose().map_err(|cause| fail(&cause))? else {
        return Ok(None);
    };
    let is_for_this_table = words.next().is_none_or(|name| name.eq_ignore_ascii_case(table_name));
    Ok(is_for_this_table.then(|| (token, words.next() != Some("asking"))))
}

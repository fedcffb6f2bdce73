//! Gets to an online table by hosting one, following a link, opening one on a server, or going back to the last.

use std::net::SocketAddr;
use std::time::Duration;

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};
use faracre_lockstep::protocol::{JoinRequest, VERSION};
use faracre_platform::{Backend, Clipboard, IS_BROWSER, PendingResponse, Platform, Storage};
use faracre_rules::Settler;
use faracre_transport::api::{OpenTableRequest, TableCodeResponse};
use faracre_transport::{
    Client, Code, DialError, HostingOptions, Invitation, Link, LinkError, Origin, ServerAddress, TableAddress,
};
use faracre_ui::{Action, Actions, Fields, Toast};

use super::hosting::{Hosting, HostingError};
use super::seat_tokens::{HostedHere, KnownTable};
use super::table::OnlineTable;
use super::{profiles, seat_tokens};
use crate::fields::{LINK_FIELD, SERVER_FIELD, name_field};
use crate::lifecycle::EndSession;
use crate::plan::NextGameChoices;
use crate::shared_link::SharedLink;
use crate::words;

/// A returning player keeps dialling for this long, since their network or the server may still be starting.
const RETURNING_PATIENCE: Duration = Duration::from_secs(60);
/// A friend's phone stops their table while they are in another app, sending its link.
const PATIENCE_WITH_A_FRIEND: Duration = Duration::from_secs(600);

pub fn plugin(app: &mut App) {
    app.init_resource::<TableConnector>().init_resource::<HostingSettings>().add_message::<CommunityFound>();
    app.add_systems(
        Update,
        (handle_connect_actions, poll_server_lookup, poll_table_opening, poll_hosted_table_opening)
            .chain()
            .in_set(FrameSet::HandleActions),
    );
    app.add_systems(EndSession, |mut connector: ResMut<TableConnector>| *connector = default());
}

/// Names a way to get to an online table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ConnectAction {
    Host,
    /// Follows the link in its field, or else the one on the clipboard.
    Join,
    OpenOnServer,
    /// Goes to the lobby of the community server.
    Community,
    /// Goes back to the table that was last left in the middle of a game.
    Rejoin,
}

impl Action for ConnectAction {}

/// Says which relay a table that is hosted here uses, and which page its link opens.
#[derive(Resource, Default)]
pub struct HostingSettings(pub HostingOptions);

pub enum TableDestination {
    Host(Option<SocketAddr>),
    /// Hosts without a seat, for people who play on their phones.
    BigScreen(Option<SocketAddr>),
    /// Goes back to a table, and hosts it again if it was hosted here.
    Rejoin(KnownTable),
    Join(Invitation),
}

/// Holds a table that is hosted here, until it has an address at which its own player can join it.
struct UnjoinedTable {
    hosting: Hosting,
    is_big_screen: bool,
    autoplay: bool,
}

/// Says what to do once a server has been located.
enum AfterServerLookup {
    Join { code: Code, autoplay: bool },
    OpenTable,
    Community,
}

#[derive(Message)]

/// Announces that a community server has been located, so that its lobby can be opened.
pub struct CommunityFound(pub Origin);

/// Tracks the steps that come before a connection: locating a server, and asking it to open a table.
#[derive(Resource, Default)]
pub struct TableConnector {
    /// Says why the last attempt failed.
    pub error: Option<String>,
    lookup: Option<(PendingResponse<Origin>, AfterServerLookup)>,
    /// Holds the server that has been asked to open a table, and its pending response.
    opening: Option<(Origin, PendingResponse<Result<TableCodeResponse, DialError>>)>,
    unjoined: Option<UnjoinedTable>,
}

impl TableConnector {
    pub fn is_in_progress(&self) -> bool {
        self.lookup.is_some() || self.opening.is_some()
    }

    /// Returns the table that this tab is opening, while it waits for a relay.
    pub fn table_being_opened(&self) -> Option<&Hosting> {
        self.unjoined.as_ref().map(|table| &table.hosting)
    }

    fn locate_server(&mut self, address: Result<ServerAddress, LinkError>, after_lookup: AfterServerLookup) {
        match address {
            Ok(address) => self.lookup = Some((Platform::locate_server(address), after_lookup)),
            Err(LinkError::Ambiguous) => self.error = Some(t!("several-links")),
            Err(_) => self.error = Some(t!("bad-server")),
        }
    }
}

/// Starts hosting or joining a table, and shows its lobby. With `autoplay`, a bot plays this machine's seats.
pub fn connect_to_table(
    world: &mut World,
    destination: TableDestination,
    autoplay: bool,
) -> Result<(), HostingError> {
    let (storage, relay) = (world.resource::<Storage>(), world.resource::<HostingSettings>().0.relay.clone());
    let KnownTable { address, hosted } = match destination {
        TableDestination::Join(Invitation::Server { address, code }) if address.guess.is_some() => {
            world
                .resource_mut::<TableConnector>()
                .locate_server(Ok(address), AfterServerLookup::Join { code, autoplay });
            Screen::Online.switch_to(world);
            return Ok(());
        }
        TableDestination::Host(listen) | TableDestination::BigScreen(listen) => {
            let rules = world.resource::<NextGameChoices>().plan.rules.clone();
            let hosting = Hosting::open(listen, rules, relay, storage)?;
            let is_big_screen = matches!(destination, TableDestination::BigScreen(_));
            world.resource_mut::<TableConnector>().unjoined =
                Some(UnjoinedTable { hosting, is_big_screen, autoplay });
            poll_hosted_table_opening(world);
            Screen::Lobby.switch_to(world);
            return Ok(());
        }
        TableDestination::Join(invitation) => {
            let address = invitation.resolve(|address| address.origin);
            KnownTable {
                hosted: seat_tokens::find_hosted_in_tab(storage, &address).unwrap_or_default(),
                address,
            }
        }
        TableDestination::Rejoin(table) => table,
    };
    let hosting =
        if hosted.is_hosted() { Hosting::reopen(&address, hosted.hosted_at, relay, storage)? } else { None };
    let address = hosting.as_ref().and_then(Hosting::own_address).unwrap_or(address);
    join_table(world, address, hosting, hosted.is_big_screen, autoplay);
    Screen::Lobby.switch_to(world);
    Ok(())
}

fn poll_hosted_table_opening(world: &mut World) {
    let mut connector = world.resource_mut::<TableConnector>();
    let address = connector.table_being_opened().and_then(Hosting::own_address);
    if let Some((address, table)) = address.and_then(|address| Some((address, connector.unjoined.take()?))) {
        join_table(world, address, Some(table.hosting), table.is_big_screen, table.autoplay);
    }
}

fn join_table(
    world: &mut World,
    address: TableAddress,
    hosting: Option<Hosting>,
    is_big_screen: bool,
    autoplay: bool,
) {
    let (storage, plan, fields) =
        (world.resource::<Storage>(), &world.resource::<NextGameChoices>().plan, world.resource::<Fields>());
    let hosted_at = hosting.as_ref().and_then(Hosting::listen_address);
    let hosted = HostedHere { hosted_at, is_in_tab: IS_BROWSER && hosting.is_some(), is_big_screen };
    let (token, had_seat_before, seat_token) = seat_tokens::find_or_create_token(storage, &address, hosted);
    hosting.iter().for_each(|hosting| hosting.set_host_token(token));
    let species = plan.people[0].species;
    let name = Some(fields.text(name_field(0)).trim())
        .filter(|name| !name.is_empty())
        .map_or_else(|| Settler::bot(species).name, String::from);
    let join_request =
        JoinRequest { version: VERSION, token, is_return: false, name, species, may_watch: true };
    let (dialer, patience) = match &address {
        TableAddress::Server(link) => (
            Platform::table_dialer(link.clone(), profiles::credentials(storage, &link.origin, autoplay)),
            if had_seat_before { RETURNING_PATIENCE } else { Duration::ZERO },
        ),
        TableAddress::Key(key) => (Platform::key_dialer(key.clone()), PATIENCE_WITH_A_FRIEND),
    };
    let mut client = Client::new(join_request, dialer);
    client.patience = patience;
    let page = world.resource::<HostingSettings>().0.page.clone();
    if seat_token.is_none() {
        world.resource_mut::<Toast>().show_warning(t!("seat-not-kept"));
    }
    world.insert_resource(OnlineTable {
        client,
        hosting,
        verdict: None,
        is_chatting: false,
        unconfirmed_chat: None,
        remark: None,
        address,
        page,
        is_big_screen,
        is_chatting_to_team: false,
        seat_token,
        had_seat_before,
        autoplay,
        last_seen: default(),
        now: Duration::ZERO,
    });
}

/// Runs [`connect_to_table`] once the commands are applied, and shows any error on the online screen.
pub fn queue_connect(commands: &mut Commands, destination: TableDestination) {
    queue_connect_with_autoplay(commands, destination, false);
}

fn queue_connect_with_autoplay(commands: &mut Commands, destination: TableDestination, autoplay: bool) {
    commands.queue(move |world: &mut World| {
        if let Err(error) = connect_to_table(world, destination, autoplay) {
            world.resource_mut::<TableConnector>().error =
                Some(t!("not-hosted", cause = words::describe_cause(&error)));
            Screen::Online.switch_to(world);
        }
    });
}

/// Reads the invitation in the link field. A table's code alone means that table on the remembered server.
fn parse_link_field(fields: &Fields) -> Result<Invitation, LinkError> {
    let on_server = |code: &str| {
        Some(Invitation::Server {
            address: fields.text(SERVER_FIELD).parse().ok()?,
            code: code.parse().ok()?,
        })
    };
    let among_words = || {
        // Any word of six letters could be a code, so only one in capitals counts.
        let words =
            fields.text(LINK_FIELD).split_whitespace().filter(|word| !word.contains(char::is_lowercase));
        <[Invitation; 1]>::try_from(words.filter_map(on_server).collect::<Vec<_>>()).ok()
    };
    match on_server(fields.text(LINK_FIELD)).map_or_else(|| fields.text(LINK_FIELD).parse(), Ok) {
        Err(LinkError::Link) => among_words().map(|[only]| only).ok_or(LinkError::Link),
        found => found,
    }
}

fn handle_connect_actions(
    mut actions: Actions<ConnectAction>,
    mut commands: Commands,
    mut connector: ResMut<TableConnector>,
    mut fields: ResMut<Fields>,
    mut clipboard: NonSendMut<Clipboard>,
    storage: Res<Storage>,
) {
    for action in actions.read() {
        // A second press while the server is being asked would open a second table.
        if matches!(action, ConnectAction::OpenOnServer | ConnectAction::Community)
            && connector.is_in_progress()
        {
            continue;
        }
        *connector = TableConnector::default();
        match action {
            ConnectAction::Host => queue_connect(&mut commands, TableDestination::Host(None)),
            ConnectAction::Join => {
                // Most people have just copied the link.
                let pasted = fields.text(LINK_FIELD).is_empty().then(|| clipboard.paste());
                if let Ok(link) = pasted.as_deref().unwrap_or(fields.text(LINK_FIELD)).parse::<SharedLink>() {
                    fields.set_text(LINK_FIELD, "");
                    commands.write_message(link);
                    continue;
                }
                let found = pasted.map_or_else(|| parse_link_field(&fields), |text| text.parse());
                match found {
                    Ok(invitation) => {
                        fields.set_text(LINK_FIELD, "");
                        queue_connect(&mut commands, TableDestination::Join(invitation));
                    }
                    Err(LinkError::Ambiguous) => connector.error = Some(t!("several-links")),
                    Err(LinkError::DamagedKey) => connector.error = Some(t!("damaged-link")),
                    Err(_) => connector.error = Some(t!("bad-link")),
                }
            }
            ConnectAction::OpenOnServer => {
                connector.locate_server(fields.text(SERVER_FIELD).parse(), AfterServerLookup::OpenTable)
            }
            // In a browser, the server's own pages are the community.
            ConnectAction::Community if IS_BROWSER => Platform::leave_for_server_page("lobby"),
            ConnectAction::Community => {
                connector.locate_server(fields.text(SERVER_FIELD).parse(), AfterServerLookup::Community)
            }
            ConnectAction::Rejoin => {
                if let Some(last) = seat_tokens::latest_unfinished_table(&storage) {
                    queue_connect(&mut commands, TableDestination::Rejoin(last));
                }
            }
        }
    }
}

fn poll_server_lookup(
    mut commands: Commands,
    mut connector: ResMut<TableConnector>,
    mut found: MessageWriter<CommunityFound>,
    next_game: Res<NextGameChoices>,
) {
    let Some(origin) = connector.lookup.as_mut().and_then(|(lookup, _)| lookup.poll()) else { return };
    match connector.lookup.take() {
        Some((_, AfterServerLookup::Join { code, autoplay })) => queue_connect_with_autoplay(
            &mut commands,
            TableDestination::Join(Link { origin, code }.into()),
            autoplay,
        ),
        Some((_, AfterServerLookup::OpenTable)) => {
            let rules = next_game.plan.rules.clone();
            let request = OpenTableRequest {
                version: VERSION,
                rules: rules.to_toml(),
                people: rules.seats.into(),
                speed: 1.0,
            };
            connector.opening = Some((origin.clone(), Platform::post_json(&origin, "/tables", request)));
        }
        _ => drop(found.write(CommunityFound(origin))),
    }
}

fn poll_table_opening(mut commands: Commands, mut connector: ResMut<TableConnector>) {
    let Some((origin, response)) = &mut connector.opening else { return };
    let Some(outcome) = response.poll().map(|answer| answer?.link(origin)) else { return };
    *connector = TableConnector::default();
    match outcome {
        Ok(link) => queue_connect(&mut commands, TableDestination::Join(link.into())),
        Err(cause) => connector.error = Some(words::describe_dial_error(&cause)),
    }
}

//! Getting to a table: hosting one, following a link, opening one on a server, or going back to the last.

use std::net::SocketAddr;
use std::time::Duration;

use bevy::prelude::*;
use faracre_lockstep::protocol::{Application, VERSION};
use faracre_rules::Settler;
use faracre_transport::{Address, Client, Code, Invitation, Link, LinkError, Origin};

use super::{Hosting, Online, notebook};
use crate::bulletin::Bulletin;
use crate::controls::{Command, Fields, Menu};
use crate::platform::{self, Clipboard, Drawer, IS_BROWSER, Search, TableOrder};
use crate::screens::{Choices, Screen};
use crate::{Step, words};

pub fn plugin(app: &mut App) {
    app.init_resource::<Journey>().add_message::<CommunityFound>();
    app.add_systems(Update, (choose, await_search, await_server).chain().in_set(Step::Obey));
}

pub enum Destination {
    Host(Option<SocketAddr>),
    /// A table that was hosted here before.
    Reopen(SocketAddr, Code),
    Join(Invitation),
}

/// What a server is being looked for for.
enum Purpose {
    Join { code: Code, autoplay: bool },
    OpenTable,
    Community,
}

#[derive(Message)]
#[cfg_attr(target_family = "wasm", expect(dead_code))]
pub struct CommunityFound(pub Origin);

#[derive(Resource, Default)]
pub struct Journey {
    /// Why the last attempt failed.
    pub trouble: Option<String>,
    search: Option<(Search, Purpose)>,
    opening: Option<TableOrder>,
}

impl Journey {
    pub fn is_under_way(&self) -> bool {
        self.search.is_some() || self.opening.is_some()
    }

    fn look_for(&mut self, address: Result<Address, LinkError>, purpose: Purpose) {
        match address {
            Ok(address) => self.search = Some((Search::start(address), purpose)),
            Err(LinkError::Ambiguous) => self.trouble = Some(t!("several-links")),
            Err(_) => self.trouble = Some(t!("bad-server")),
        }
    }
}

pub fn set_out(world: &mut World, destination: Destination, autoplay: bool) -> Result<(), String> {
    let (drawer, plan, fields) =
        (world.resource::<Drawer>(), &world.resource::<Choices>().plan, world.resource::<Fields>());
    let (hosting, link) = match destination {
        Destination::Join(Invitation { address, code }) if address.guess.is_some() => {
            world.resource_mut::<Journey>().look_for(Ok(address), Purpose::Join { code, autoplay });
            Screen::Online.show(world);
            return Ok(());
        }
        Destination::Join(Invitation { address, code }) => (None, Link { origin: address.origin, code }),
        Destination::Host(listen) => {
            let hosting = Hosting::start(listen, drawer)?;
            let link = hosting.own_link(hosting.open(plan.house_rules())?);
            (Some(hosting), link)
        }
        Destination::Reopen(listen, code) => {
            let hosting = Hosting::start(Some(listen), drawer)?;
            let link = hosting.own_link(code);
            (Some(hosting), link)
        }
    };
    let (token, is_return, stub) = notebook::seat_at(drawer, &link, hosting.as_ref().map(Hosting::address));
    let species = plan.people[0].species;
    let name = Some(fields.names[0].trim())
        .filter(|name| !name.is_empty())
        .map_or_else(|| Settler::bot(species).name, String::from);
    let application =
        Application { version: VERSION, token, is_return: false, name, species, may_watch: true };
    let mut client = Client::new(application, platform::dialer(link.clone(), drawer, autoplay));
    // Somebody who is coming back may be ahead of their network, or of a host that is restarting.
    client.patience = Duration::from_secs(if is_return { 60 } else { 0 });
    if stub.is_none() {
        world.resource_mut::<Bulletin>().warn(t!("seat-not-kept"));
    }
    world.insert_resource(Online {
        client,
        hosting,
        verdict: None,
        shown_link: 0,
        is_chatting: false,
        unheard_line: None,
        remark: None,
        link,
        has_chosen_pace: is_return,
        stub,
        is_return,
        autoplay,
        last_sight: default(),
        now: Duration::ZERO,
    });
    Screen::Lobby.show(world);
    Ok(())
}

pub fn go(commands: &mut Commands, destination: Destination) {
    go_with(commands, destination, false);
}

fn go_with(commands: &mut Commands, destination: Destination, autoplay: bool) {
    commands.queue(move |world: &mut World| {
        if let Err(trouble) = set_out(world, destination, autoplay) {
            world.resource_mut::<Journey>().trouble = Some(words::sentence(&trouble));
            Screen::Online.show(world);
        }
    });
}

/// A table's code alone means that table on the remembered server.
fn invitation_in(fields: &Fields) -> Result<Invitation, LinkError> {
    let on_server =
        |code: &str| Some(Invitation { address: fields.server.parse().ok()?, code: code.parse().ok()? });
    let among_words = || {
        // Any word of six letters could be a code, so only one in capitals counts.
        let words = fields.link.split_whitespace().filter(|word| !word.contains(char::is_lowercase));
        <[Invitation; 1]>::try_from(words.filter_map(on_server).collect::<Vec<_>>()).ok()
    };
    match on_server(&fields.link).map_or_else(|| fields.link.parse(), Ok) {
        Err(LinkError::Link) => among_words().map(|[only]| only).ok_or(LinkError::Link),
        found => found,
    }
}

fn choose(
    mut messages: MessageReader<Command>,
    mut commands: Commands,
    mut journey: ResMut<Journey>,
    mut fields: ResMut<Fields>,
    mut clipboard: NonSendMut<Clipboard>,
    drawer: Res<Drawer>,
) {
    for &message in messages.read() {
        let Command::Menu(menu) = message else { continue };
        let asks_server = menu == Menu::OpenOnServer || (menu == Menu::Community && !IS_BROWSER);
        // A second press while the server is being asked would open a second table.
        let is_repeat = asks_server && journey.is_under_way();
        if is_repeat || !(asks_server || matches!(menu, Menu::Host | Menu::Join | Menu::Rejoin | Menu::Title))
        {
            continue;
        }
        *journey = Journey::default();
        match (menu, (menu == Menu::Rejoin).then(|| notebook::unfinished(&drawer)).flatten()) {
            (Menu::Host, _) => go(&mut commands, Destination::Host(None)),
            (Menu::Join, _) => {
                // Most people have just copied the link.
                let found =
                    if fields.link.is_empty() { clipboard.paste().parse() } else { invitation_in(&fields) };
                match found {
                    Ok(invitation) => {
                        fields.link.clear();
                        go(&mut commands, Destination::Join(invitation));
                    }
                    Err(LinkError::Ambiguous) => journey.trouble = Some(t!("several-links")),
                    Err(_) => journey.trouble = Some(t!("bad-link")),
                }
            }
            (Menu::OpenOnServer, _) => journey.look_for(fields.server.parse(), Purpose::OpenTable),
            (Menu::Community, _) => journey.look_for(fields.server.parse(), Purpose::Community),
            (_, Some(last)) => match last.hosted_at {
                Some(listen) => go(&mut commands, Destination::Reopen(listen, last.link.code)),
                None => go(&mut commands, Destination::Join(last.link.into())),
            },
            _ => {}
        }
    }
}

fn await_search(
    mut commands: Commands,
    mut journey: ResMut<Journey>,
    mut found: MessageWriter<CommunityFound>,
    choices: Res<Choices>,
) {
    let Some(origin) = journey.search.as_mut().and_then(|(search, _)| search.outcome()) else { return };
    match journey.search.take() {
        Some((_, Purpose::Join { code, autoplay })) => {
            go_with(&mut commands, Destination::Join(Link { origin, code }.into()), autoplay)
        }
        Some((_, Purpose::OpenTable)) => {
            journey.opening = Some(TableOrder::place(origin, choices.plan.house_rules()))
        }
        _ => drop(found.write(CommunityFound(origin))),
    }
}

fn await_server(mut commands: Commands, mut journey: ResMut<Journey>) {
    let Some(outcome) = journey.opening.as_mut().and_then(TableOrder::outcome) else { return };
    *journey = Journey::default();
    match outcome {
        Ok(link) => go(&mut commands, Destination::Join(link.into())),
        Err(cause) => journey.trouble = Some(words::dial_error(&cause)),
    }
}

//! Getting to a table: hosting one, following a link, opening one on a server, or going back to the last.

use std::net::SocketAddr;
use std::thread::JoinHandle;
use std::time::Duration;

use bevy::prelude::*;
use faracre_lockstep::Charter;
use faracre_lockstep::protocol::{Application, VERSION};
use faracre_rules::Settler;
use faracre_transport::native::{Carrier, NativeDialer, open_table};
use faracre_transport::{Client, Code, DialError, Link, LinkError, Origin};

use super::{Hosting, Notebook, Online};
use crate::Step;
use crate::controls::{Clipboard, Command, Fields, Menu};
use crate::screens::{Choices, Screen};

pub fn plugin(app: &mut App) {
    app.init_resource::<Journey>().add_systems(Update, (choose, await_server).chain().in_set(Step::Obey));
}

pub enum Destination {
    Host(Option<SocketAddr>),
    /// A table that was hosted here before.
    Reopen(SocketAddr, Code),
    Join(Link),
}

#[derive(Resource, Default)]
pub struct Journey {
    /// Why the last attempt failed.
    pub trouble: Option<String>,
    opening: Option<JoinHandle<Result<Link, DialError>>>,
}

impl Journey {
    pub fn is_under_way(&self) -> bool {
        self.opening.is_some()
    }
}

pub fn set_out(world: &mut World, destination: Destination, autoplay: bool) -> Result<(), String> {
    let (notebook, plan, fields) =
        (world.resource::<Notebook>(), &world.resource::<Choices>().plan, world.resource::<Fields>());
    let (hosting, link) = match destination {
        Destination::Join(link) => (None, link),
        Destination::Host(listen) => {
            let hosting = Hosting::start(listen, notebook)?;
            let code = hosting
                .server
                .open(Charter::new(plan.rules.clone(), 4, 1.0))
                .map_err(|cause| cause.to_string())?;
            let link = hosting.own_link(code);
            (Some(hosting), link)
        }
        Destination::Reopen(listen, code) => {
            let hosting = Hosting::start(Some(listen), notebook)?;
            let link = hosting.own_link(code);
            (Some(hosting), link)
        }
    };
    notebook.remember(fields);
    let (token, is_return, slot) =
        notebook.seat_at(&link, hosting.as_ref().map(|hosting| hosting.server.address()));
    let name = Some(fields.name.trim())
        .filter(|name| !name.is_empty())
        .map_or_else(|| Settler::bot(plan.species).name, String::from);
    let application = Application {
        version: VERSION,
        token,
        is_return: false,
        name,
        species: plan.species,
        may_watch: true,
    };
    let client = Client::new(application, Box::new(NativeDialer::new(link.clone(), Carrier::Either)));
    let (verdict, remark, now) = (None, None, Duration::ZERO);
    world.insert_resource(Online {
        client,
        hosting,
        verdict,
        shown_link: 0,
        is_chatting: false,
        remark,
        link,
        slot,
        is_return,
        armed: None,
        autoplay,
        now,
    });
    world.resource_mut::<NextState<Screen>>().set(Screen::Lobby);
    Ok(())
}

fn go(commands: &mut Commands, destination: Destination) {
    commands.queue(|world: &mut World| {
        if let Err(trouble) = set_out(world, destination, false) {
            world.resource_mut::<Journey>().trouble = Some(trouble);
            world.resource_mut::<NextState<Screen>>().set(Screen::Online);
        }
    });
}

/// A table's code alone means that table on the remembered server.
fn link_in(fields: &Fields) -> Result<Link, LinkError> {
    let on_server = || Some(Link { origin: fields.server.parse().ok()?, code: fields.link.parse().ok()? });
    on_server().map_or_else(|| fields.link.parse(), Ok)
}

fn choose(
    mut messages: MessageReader<Command>,
    mut commands: Commands,
    mut journey: ResMut<Journey>,
    mut fields: ResMut<Fields>,
    mut clipboard: NonSendMut<Clipboard>,
    notebook: Res<Notebook>,
    choices: Res<Choices>,
) {
    for &message in messages.read() {
        let Command::Menu(
            menu @ (Menu::Online
            | Menu::Host
            | Menu::Join
            | Menu::OpenOnServer
            | Menu::Continue
            | Menu::Title),
        ) = message
        else {
            continue;
        };
        *journey = Journey::default();
        match (menu, &notebook.unfinished) {
            (Menu::Host, _) => go(&mut commands, Destination::Host(None)),
            (Menu::Join, _) => {
                // Most people have just copied the link.
                if fields.link.is_empty() {
                    fields.link =
                        clipboard.paste().parse::<Link>().map(|link| link.to_string()).unwrap_or_default();
                }
                match link_in(&fields) {
                    Ok(link) => {
                        fields.link.clear();
                        go(&mut commands, Destination::Join(link));
                    }
                    Err(cause) => journey.trouble = Some(cause.to_string()),
                }
            }
            (Menu::OpenOnServer, _) => match fields.server.parse::<Origin>() {
                Ok(origin) => {
                    let rules = choices.plan.rules.clone();
                    journey.opening = Some(std::thread::spawn(move || open_table(&origin, &rules, 4, 1.0)));
                }
                Err(cause) => journey.trouble = Some(cause.to_string()),
            },
            (Menu::Continue, Some(last)) => match last.hosted_at {
                Some(listen) => go(&mut commands, Destination::Reopen(listen, last.link.code)),
                None => go(&mut commands, Destination::Join(last.link.clone())),
            },
            _ => {}
        }
    }
}

fn await_server(mut commands: Commands, mut journey: ResMut<Journey>) {
    match journey.opening.take_if(|opening| opening.is_finished()).map(JoinHandle::join) {
        Some(Ok(Ok(link))) => go(&mut commands, Destination::Join(link)),
        Some(Ok(Err(cause))) => journey.trouble = Some(cause.to_string()),
        Some(Err(_)) | None => {}
    }
}

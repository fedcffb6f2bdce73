//! Every route, and who may use it. `docs/api.md` describes each.

use super::{Reply, Visit};
use crate::accounts::Role::{self, *};
use crate::accounts::{deletion, entry, export, profile, settings};
use crate::admin::{moderation, panel};
use crate::information::{about, health, manual, news};
use crate::lobby::classes;
use crate::lobby::{entering, lists, opening};
use crate::problem::Result;
use crate::results::{cards, top};
use crate::talk::{messages, reports};
use crate::tournaments::{pages as tournament, roster, rounds};

type Handler = fn(&mut Visit) -> Result<Reply>;

/// The least role, or none if guests may too.
pub type Access = Option<Role>;
const ANYONE: Access = None;
const SIGNED_IN: Access = Some(Restricted);

#[derive(Clone, Copy, PartialEq)]
pub enum Lane {
    /// A GET.
    Read,
    /// A POST, which is one transaction.
    Write,
    /// A POST that hashes a password or is otherwise slow, and so locks the database only when it must.
    Slow,
    /// As slow, for a POST that may have rules to check. Nobody's sign-in waits behind those.
    Rules,
}

pub struct Route {
    pub path: &'static str,
    pub lane: Lane,
    pub access: Access,
    pub handler: Handler,
    /// The page to show again if the form is refused, and who may see it.
    pub form: Option<(Access, Handler)>,
}

const fn get(path: &'static str, access: Access, handler: Handler) -> Route {
    Route { path, lane: Lane::Read, access, handler, form: None }
}

const fn post(path: &'static str, access: Access, handler: Handler, form: Handler) -> Route {
    Route { path, lane: Lane::Write, access, handler, form: Some((access, form)) }
}

const fn slow(path: &'static str, access: Access, handler: Handler, form: Handler) -> Route {
    Route { lane: Lane::Slow, ..post(path, access, handler, form) }
}

const fn rules(path: &'static str, access: Access, handler: Handler, form: Handler) -> Route {
    Route { lane: Lane::Rules, ..post(path, access, handler, form) }
}

#[rustfmt::skip]
pub static ALL: &[Route] = &[
    get("/lobby", ANYONE, lists::show),
    post("/quick", ANYONE, entering::quick_match, lists::show),
    post("/chat", Some(Novice), messages::say, lists::show),
    get("/tables/new", ANYONE, opening::form),
    rules("/tables/new", ANYONE, opening::open, opening::form),
    get("/tables/{table}", ANYONE, entering::show),
    slow("/tables/{table}", ANYONE, entering::enter, entering::show),

    get("/games", ANYONE, cards::latest),
    get("/results/{game}", ANYONE, cards::show),
    get("/results/{game}/replay", ANYONE, cards::replay),
    get("/records", ANYONE, top::records),
    get("/top/{list}", ANYONE, top::show),

    get("/players", ANYONE, profile::search),
    get("/players/{player}", ANYONE, profile::show),
    post("/players/{player}/whisper", Some(Novice), messages::whisper, profile::show),
    post("/players/{player}/block", SIGNED_IN, messages::block, profile::show),
    post("/players/{player}/report", SIGNED_IN, reports::file, profile::show),
    get("/inbox", SIGNED_IN, messages::inbox),

    get("/sign-up", ANYONE, entry::sign_up_form),
    slow("/sign-up", ANYONE, entry::sign_up, entry::sign_up_form),
    get("/sign-in", ANYONE, entry::sign_in_form),
    slow("/sign-in", ANYONE, entry::sign_in, entry::sign_in_form),
    post("/switch", ANYONE, entry::switch, entry::sign_in_form),
    post("/sign-out", SIGNED_IN, entry::sign_out, settings::show),
    get("/account", SIGNED_IN, settings::show),
    post("/account/profile", Some(Novice), settings::edit_profile, settings::show),
    post("/account/name", Some(Novice), settings::rename, settings::show),
    slow("/account/password", SIGNED_IN, settings::change_password, settings::show),
    post("/account/revoke", SIGNED_IN, settings::revoke, settings::show),
    slow("/account/export", SIGNED_IN, export::own, settings::show),
    slow("/account/delete", SIGNED_IN, deletion::own, settings::show),
    slow("/banned/export", ANYONE, export::by_password, entry::sign_in_form),
    slow("/banned/delete", ANYONE, deletion::by_password, entry::sign_in_form),

    get("/classes", ANYONE, classes::show),
    rules("/classes", Some(Adept), classes::create, classes::show),
    post("/classes/{class}", Some(Adept), classes::edit, classes::show),

    get("/tournaments", ANYONE, tournament::list),
    post("/tournaments", Some(Adept), tournament::create, tournament::list),
    get("/tournaments/{tournament}", ANYONE, tournament::show),
    post("/tournaments/{tournament}/join", Some(Novice), roster::join, tournament::show),
    post("/tournaments/{tournament}/leave", SIGNED_IN, roster::leave, tournament::show),
    post("/tournaments/{tournament}/invite", Some(Novice), roster::invite, tournament::show),
    post("/tournaments/{tournament}/entrant", Some(Novice), roster::decide, tournament::show),
    post("/tournaments/{tournament}/round", Some(Novice), rounds::start, tournament::show),
    post("/tournaments/{tournament}/void", Some(Novice), rounds::void, tournament::show),
    post("/tournaments/{tournament}/finish", Some(Novice), rounds::finish, tournament::show),

    get("/moderation", Some(Moderator), reports::list),
    post("/reports/{report}", Some(Moderator), reports::settle, reports::list),
    post("/players/{player}/sanction", Some(Moderator), moderation::sanction, profile::show),
    post("/tables/{table}/title", Some(Moderator), moderation::remove_title, entering::show),
    post("/players/{player}/role", Some(Administrator), moderation::appoint, profile::show),
    get("/admin", Some(Administrator), panel::show),
    get("/admin/audit", Some(Administrator), crate::admin::audit::show),
    post("/admin/switches", Some(Administrator), panel::set_switches, panel::show),
    post("/admin/broadcast", Some(Administrator), panel::broadcast, panel::show),
    post("/admin/table", Some(Administrator), panel::order_table, panel::show),
    post("/admin/drain", Some(Administrator), panel::drain, panel::show),
    post("/admin/backup", Some(Administrator), panel::back_up, panel::show),
    post("/admin/restore", Some(Administrator), panel::restore, panel::show),
    post("/admin/discard", Some(Administrator), panel::discard, panel::show),
    post("/admin/rebuild", Some(Administrator), panel::rebuild, panel::show),

    get("/news", ANYONE, news::show),
    post("/news", Some(Administrator), news::post, news::show),
    post("/news/{item}", Some(Administrator), news::withdraw, news::show),
    get("/about", ANYONE, about::show),
    get("/terms", ANYONE, about::terms),
    get("/manual/{page}", ANYONE, manual::show),
    get("/healthz", ANYONE, health::check),
    get("/metrics", ANYONE, health::metrics),
];

//! Lists every route, and who may use it. `docs/hosting/api.md` describes each.

use std::sync::Arc;

use axum::Router;
use axum::routing::get;

use crate::model::role::Role::{Adept, Administrator, Moderator, Novice, Restricted};
use crate::pages::*;
use crate::state::AppState;
use crate::web::{Access, ResponseFormat, WebState, form, page, rules_form, slow_form, with_layers};

const ANYONE: Access = None;
const SIGNED_IN: Access = Some(Restricted);

pub fn router(state: &Arc<AppState>) -> Router {
    let web = Arc::new(WebState::new(state.clone()));
    // `faracre-tables` has `POST /tables` for itself, so the page's form needs another address. The API's does not.
    with_layers(endpoints("/tables/new"), ResponseFormat::Html, &web)
        .nest("/api", with_layers(endpoints("/tables"), ResponseFormat::Json, &web))
        .route("/static/{*name}", get(static_files::serve))
}

#[rustfmt::skip]
fn endpoints(new_table_path: &str) -> Router<Arc<WebState>> {
    Router::new()
        .route("/lobby", page(ANYONE, lobby::show))
        .route("/quick", form(ANYONE, table_entry::quick_match, lobby::show))
        .route("/chat", form(Some(Novice), chat::say, lobby::show))
        .route(new_table_path, page(ANYONE, new_table::form))
        .route(new_table_path, rules_form(ANYONE, new_table::open, new_table::form))
        .route("/tables/{table}", page(ANYONE, table_entry::show))
        .route("/tables/{table}", slow_form(ANYONE, table_entry::enter, table_entry::show))

        .route("/games", page(ANYONE, results::list))
        .route("/results/{game}", page(ANYONE, results::show))
        .route("/results/{game}/replay", page(ANYONE, results::download_replay))
        .route("/records", page(ANYONE, top_lists::records))
        .route("/top/{list}", page(ANYONE, top_lists::show))

        .route("/players", page(ANYONE, profile::search))
        .route("/players/{player}", page(ANYONE, profile::show))
        .route("/players/{player}/whisper", form(Some(Novice), chat::whisper, profile::show))
        .route("/players/{player}/block", form(SIGNED_IN, chat::block, profile::show))
        .route("/players/{player}/report", form(SIGNED_IN, reports::submit, profile::show))
        .route("/inbox", page(SIGNED_IN, chat::inbox))

        .route("/sign-up", page(ANYONE, sign_in::sign_up_form))
        .route("/sign-up", slow_form(ANYONE, sign_in::sign_up, sign_in::sign_up_form))
        .route("/sign-in", page(ANYONE, sign_in::sign_in_form))
        .route("/sign-in", slow_form(ANYONE, sign_in::sign_in, sign_in::sign_in_form))
        .route("/switch", form(ANYONE, sign_in::switch_profile, sign_in::sign_in_form))
        .route("/sign-out", form(SIGNED_IN, sign_in::sign_out, account::show))
        .route("/account", page(SIGNED_IN, account::show))
        .route("/account/profile", form(Some(Novice), account::edit_profile, account::show))
        .route("/account/name", form(Some(Novice), account::rename, account::show))
        .route("/account/password", slow_form(SIGNED_IN, account::change_password, account::show))
        .route("/account/revoke", form(SIGNED_IN, account::revoke_sign_in, account::show))
        .route("/account/export", slow_form(SIGNED_IN, export::export_own_account, account::show))
        .route("/account/delete", slow_form(SIGNED_IN, delete_account::delete_own_account, account::show))
        .route("/banned/export", slow_form(ANYONE, export::export_by_password, sign_in::sign_in_form))
        .route("/banned/delete", slow_form(ANYONE, delete_account::delete_by_password, sign_in::sign_in_form))

        .route("/classes", page(ANYONE, classes::show))
        .route("/classes", rules_form(Some(Adept), classes::create, classes::show))
        .route("/classes/{class}", form(Some(Adept), classes::edit, classes::show))

        .route("/tournaments", page(ANYONE, tournament::list))
        .route("/tournaments", form(Some(Adept), tournament::create, tournament::list))
        .route("/tournaments/{tournament}", page(ANYONE, tournament::show))
        .route("/tournaments/{tournament}/join", form(Some(Novice), tournament_entrants::join, tournament::show))
        .route("/tournaments/{tournament}/leave", form(SIGNED_IN, tournament_entrants::leave, tournament::show))
        .route("/tournaments/{tournament}/invite", form(Some(Novice), tournament_entrants::invite, tournament::show))
        .route("/tournaments/{tournament}/entrant", form(Some(Novice), tournament_entrants::manage_entrant, tournament::show))
        .route("/tournaments/{tournament}/round", form(Some(Novice), tournament_rounds::start, tournament::show))
        .route("/tournaments/{tournament}/void", form(Some(Novice), tournament_rounds::void_table, tournament::show))
        .route("/tournaments/{tournament}/finish", form(Some(Novice), tournament_rounds::finish, tournament::show))

        .route("/moderation", page(Some(Moderator), reports::list))
        .route("/reports/{report}", form(Some(Moderator), reports::resolve, reports::list))
        .route("/players/{player}/sanction", form(Some(Moderator), moderation::sanction, profile::show))
        .route("/tables/{table}/title", form(Some(Moderator), moderation::remove_title, table_entry::show))
        .route("/players/{player}/role", form(Some(Administrator), moderation::set_role, profile::show))
        .route("/admin", page(Some(Administrator), admin::show))
        .route("/admin/audit", page(Some(Administrator), audit_log::show))
        .route("/admin/switches", form(Some(Administrator), admin::set_switches, admin::show))
        .route("/admin/broadcast", form(Some(Administrator), admin::broadcast, admin::show))
        .route("/admin/table", form(Some(Administrator), admin::control_table, admin::show))
        .route("/admin/drain", form(Some(Administrator), admin::drain, admin::show))
        .route("/admin/backup", form(Some(Administrator), admin::back_up, admin::show))
        .route("/admin/restore", form(Some(Administrator), admin::restore, admin::show))
        .route("/admin/discard", form(Some(Administrator), admin::discard_backup, admin::show))
        .route("/admin/rebuild", form(Some(Administrator), admin::rebuild_scores, admin::show))

        .route("/news", page(ANYONE, news::show))
        .route("/news", form(Some(Administrator), news::post, news::show))
        .route("/news/{item}", form(Some(Administrator), news::withdraw, news::show))
        .route("/about", page(ANYONE, about::show))
        .route("/terms", page(ANYONE, about::terms))
        .route("/manual/{page}", page(ANYONE, manual::show))
        .route("/healthz", page(ANYONE, health::check))
        .route("/metrics", page(ANYONE, health::show_metrics))
}

//! Lists every route, and who may use it. `docs/hosting/api.md` describes each.

use std::sync::Arc;

use axum::Router;
use axum::routing::get;

use crate::model::role::AccountRole::{Adept, Administrator, Moderator, Novice, Restricted};
use crate::pages::*;
use crate::state::AppState;
use crate::web::{
    MinimumRole, ResponseFormat, WebState, form_route, page_route, rules_form_route, slow_form_route,
    with_layers,
};

const ANYONE: MinimumRole = None;
const SIGNED_IN: MinimumRole = Some(Restricted);

pub fn router(state: &Arc<AppState>) -> Router {
    let web = Arc::new(WebState::new(state.clone()));
    // `faracre-tables` has `POST /tables` for itself, so the page's form needs another address. The API's does not.
    with_layers(community_routes("/tables/new"), ResponseFormat::Html, &web)
        .nest("/api", with_layers(community_routes("/tables"), ResponseFormat::Json, &web))
        .route("/static/{*name}", get(static_files::serve_static_file))
}

#[rustfmt::skip]
fn community_routes(new_table_path: &str) -> Router<Arc<WebState>> {
    Router::new()
        .route("/lobby", page_route(ANYONE, lobby::show_lobby_page))
        .route("/quick", form_route(ANYONE, table_entry::join_quick_match, lobby::show_lobby_page))
        .route("/daily", page_route(ANYONE, daily::show_daily_page))
        .route("/daily", form_route(Some(Novice), daily::play_daily, daily::show_daily_page))
        .route("/chat", form_route(Some(Novice), chat::post_to_lobby_chat, lobby::show_lobby_page))
        .route(new_table_path, page_route(ANYONE, new_table::show_new_table_form))
        .route(new_table_path, rules_form_route(ANYONE, new_table::open_table, new_table::show_new_table_form))
        .route("/tables/{table}", page_route(ANYONE, table_entry::show_table_page))
        .route("/tables/{table}", slow_form_route(ANYONE, table_entry::enter_table, table_entry::show_table_page))

        .route("/games", page_route(ANYONE, results::show_finished_games))
        .route("/results/{game}", page_route(ANYONE, results::show_result_page))
        .route("/results/{game}/replay", page_route(ANYONE, results::download_replay))
        .route("/records", page_route(ANYONE, top_lists::show_records_page))
        .route("/top/{list}", page_route(ANYONE, top_lists::show_top_list_page))

        .route("/players", page_route(ANYONE, profile::search_players))
        .route("/players/{player}", page_route(ANYONE, profile::show_profile_page))
        .route("/players/{player}/whisper", form_route(Some(Novice), chat::send_whisper, profile::show_profile_page))
        .route("/players/{player}/block", form_route(SIGNED_IN, chat::block_or_unblock_player, profile::show_profile_page))
        .route("/players/{player}/report", form_route(SIGNED_IN, reports::submit_report, profile::show_profile_page))
        .route("/inbox", page_route(SIGNED_IN, chat::show_inbox_page))

        .route("/sign-up", page_route(ANYONE, sign_in::show_sign_up_form))
        .route("/sign-up", slow_form_route(ANYONE, sign_in::sign_up, sign_in::show_sign_up_form))
        .route("/sign-in", page_route(ANYONE, sign_in::show_sign_in_form))
        .route("/sign-in", slow_form_route(ANYONE, sign_in::sign_in, sign_in::show_sign_in_form))
        .route("/switch", form_route(ANYONE, sign_in::switch_profile, sign_in::show_sign_in_form))
        .route("/sign-out", form_route(SIGNED_IN, sign_in::sign_out, account::show_account_page))
        .route("/account", page_route(SIGNED_IN, account::show_account_page))
        .route("/account/profile", form_route(Some(Novice), account::edit_profile, account::show_account_page))
        .route("/account/name", form_route(Some(Novice), account::rename_account, account::show_account_page))
        .route("/account/password", slow_form_route(SIGNED_IN, account::change_password, account::show_account_page))
        .route("/account/revoke", form_route(SIGNED_IN, account::revoke_sign_in, account::show_account_page))
        .route("/account/export", slow_form_route(SIGNED_IN, export::export_own_account, account::show_account_page))
        .route("/account/delete", slow_form_route(SIGNED_IN, delete_account::delete_own_account, account::show_account_page))
        .route("/banned/export", slow_form_route(ANYONE, export::export_by_password, sign_in::show_sign_in_form))
        .route("/banned/delete", slow_form_route(ANYONE, delete_account::delete_by_password, sign_in::show_sign_in_form))

        .route("/classes", page_route(ANYONE, classes::show_classes_page))
        .route("/classes", rules_form_route(Some(Adept), classes::create_class, classes::show_classes_page))
        .route("/classes/{class}", form_route(Some(Adept), classes::set_cap_or_retire_class, classes::show_classes_page))

        .route("/tournaments", page_route(ANYONE, tournament::show_tournament_list))
        .route("/tournaments", form_route(Some(Adept), tournament::create_tournament, tournament::show_tournament_list))
        .route("/tournaments/{tournament}", page_route(ANYONE, tournament::show_tournament_page))
        .route("/tournaments/{tournament}/join", form_route(Some(Novice), tournament_entrants::join_tournament, tournament::show_tournament_page))
        .route("/tournaments/{tournament}/leave", form_route(SIGNED_IN, tournament_entrants::leave_tournament, tournament::show_tournament_page))
        .route("/tournaments/{tournament}/invite", form_route(Some(Novice), tournament_entrants::invite_player, tournament::show_tournament_page))
        .route("/tournaments/{tournament}/entrant", form_route(Some(Novice), tournament_entrants::manage_entrant, tournament::show_tournament_page))
        .route("/tournaments/{tournament}/round", form_route(Some(Novice), tournament_rounds::start_next_round, tournament::show_tournament_page))
        .route("/tournaments/{tournament}/void", form_route(Some(Novice), tournament_rounds::void_table, tournament::show_tournament_page))
        .route("/tournaments/{tournament}/finish", form_route(Some(Novice), tournament_rounds::finish_tournament, tournament::show_tournament_page))

        .route("/moderation", page_route(Some(Moderator), reports::show_open_reports))
        .route("/reports/{report}", form_route(Some(Moderator), reports::resolve_report, reports::show_open_reports))
        .route("/players/{player}/sanction", form_route(Some(Moderator), moderation::submit_sanction, profile::show_profile_page))
        .route("/tables/{table}/title", form_route(Some(Moderator), moderation::remove_table_title, table_entry::show_table_page))
        .route("/players/{player}/role", form_route(Some(Administrator), moderation::set_role, profile::show_profile_page))
        .route("/admin", page_route(Some(Administrator), admin::show_admin_page))
        .route("/admin/audit", page_route(Some(Administrator), audit_log::show_audit_log_page))
        .route("/admin/switches", form_route(Some(Administrator), admin::set_switches, admin::show_admin_page))
        .route("/admin/broadcast", form_route(Some(Administrator), admin::broadcast_message, admin::show_admin_page))
        .route("/admin/table", form_route(Some(Administrator), admin::apply_table_action, admin::show_admin_page))
        .route("/admin/drain", form_route(Some(Administrator), admin::set_draining, admin::show_admin_page))
        .route("/admin/backup", form_route(Some(Administrator), admin::start_backup, admin::show_admin_page))
        .route("/admin/restore", form_route(Some(Administrator), admin::start_restore, admin::show_admin_page))
        .route("/admin/discard", form_route(Some(Administrator), admin::discard_backup, admin::show_admin_page))
        .route("/admin/rebuild", form_route(Some(Administrator), admin::start_score_rebuild, admin::show_admin_page))

        .route("/news", page_route(ANYONE, news::show_news_page))
        .route("/news", form_route(Some(Administrator), news::post_news_item, news::show_news_page))
        .route("/news/{item}", form_route(Some(Administrator), news::withdraw_news_item, news::show_news_page))
        .route("/about", page_route(ANYONE, about::show_about_page))
        .route("/terms", page_route(ANYONE, about::show_terms_page))
        .route("/manual/{page}", page_route(ANYONE, manual::show_manual_page))
        .route("/healthz", page_route(ANYONE, health::report_health))
        .route("/metrics", page_route(ANYONE, health::show_metrics))
}

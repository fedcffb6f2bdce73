//! Tells `faracre-tables` who is asking for a table, and whether they may have it.

use std::net::IpAddr;
use std::result::Result as StdResult;
use std::sync::Arc;

use faracre_lockstep::{MemberProfile, TableSummary, TableTerms};
use faracre_tables::{Admission, Language, PolicyRefusal, TablePolicy, TicketRequest, rate_limit_key};
use faracre_transport::Code;

use crate::error::{AppError, Result};
use crate::hosting::listing::{TableKind, TableListing};
use crate::hosting::{conditions, members};
use crate::limits::OpenerKind;
use crate::state::AppState;
use crate::web::Caller;

pub struct CommunityPolicy(pub Arc<AppState>);

impl TablePolicy for CommunityPolicy {
    fn terms_for_private_table(
        &self,
        caller: IpAddr,
        language: Language,
    ) -> StdResult<TableTerms, PolicyRefusal> {
        let refuse = |error: AppError| PolicyRefusal(error.message.translate(language));
        self.0.check_new_games_allowed().map_err(refuse)?;
        if let address @ Some(_) = rate_limit_key(caller) {
            self.0.limits.tables_by_address.spend((address, OpenerKind::Unknown)).map_err(refuse)?;
        }
        Ok(TableTerms { keeps_results: true, ..TableTerms::default() })
    }

    fn link_landing_page(&self, code: Code, table: &TableSummary) -> Option<String> {
        let listing = TableListing::from_terms(&table.terms);
        let has_conditions = listing.password.is_some() || listing.needs_an_account();
        (has_conditions || matches!(listing.kind, TableKind::Tournament { .. }))
            .then(|| format!("tables/{code}"))
    }

    fn admit(&self, request: &TicketRequest) -> StdResult<Admission, PolicyRefusal> {
        let language = Language::from_accept_language(request.headers);
        admit(&self.0, request, language).map_err(|error| {
            PolicyRefusal(error.log_if_server_fault("/t/{code}/ticket").message.translate(language))
        })
    }
}

fn admit(
    state: &AppState,
    &TicketRequest { headers, code, table }: &TicketRequest,
    language: Language,
) -> Result<Admission> {
    let (db, listing) = (state.pool.get()?, TableListing::from_terms(&table.terms));
    let caller = Caller::from_ticket_request(&db, headers)?;
    let account = caller.account.as_ref();
    let pass = caller.identity().and_then(|identity| state.entry_passes.find(code, identity));
    let seat_objection = conditions::objection_to_sitting(&db, &listing, account)?;
    let entry_objection = conditions::objection_to_entering(&db, &listing, account)?;
    let needs_password =
        entry_objection.is_none() && pass.is_none() && conditions::needs_password(&listing, account);
    let objection = entry_objection
        .or(needs_password.then(|| text!("error-table-has-password")))
        .or(seat_objection.clone().filter(|_| table.round.is_none()))
        .map(|objection| objection.translate(language));
    let profile = MemberProfile {
        identity: caller.identity(),
        sign_in: caller.sign_in,
        only_watches: seat_objection.is_some(),
        replaces_a_bot: pass.is_some_and(|pass| pass.replaces_a_bot),
        ..account.map(|account| members::member_profile(&db, account)).transpose()?.unwrap_or_default()
    };
    Ok(Admission { profile, objection, needs_password, set_cookie: caller.new_cookie() })
}

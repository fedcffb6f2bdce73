//! Builds the JSON state that a program is sent. Programs rely on it, so fields may be added but never changed.

use faracre_rules::economy::{Land, forecast_output, reserve_level};
use faracre_rules::planet::Place;
use faracre_rules::{
    Claim, ColonyEvent, Deal, Errand, Good, MuleLocation, Outcome, PerGood, Phase, PlotId, Seat, Stage, View,
};
use serde_json::{Map, Value, json};

use super::events::trade_json;
use super::names::{phase_name, rig_name, role_name};

/// Returns all of the state but its plots.
pub fn game_state_json(view: View, seat: Seat, with_rules: bool) -> Value {
    let phase = view.phase();
    let player = |seat| {
        let player = view.player(seat);
        let (score, ready) = (player.score.total(), player.is_ready);
        let team = view.rules().has_teams().then(|| view.rules().side_of(seat));
        json!({
        "cash": player.cash, "stock": player.stock, "score": score, "rank": player.rank, "ready": ready,
        "species": player.species, "team": team,
        })
    };
    let cards = ColonyEvent::CARDS.iter().zip(view.history().cards_left);
    let mut state = json!({
        "type": "decide",
        "seat": seat,
        "tick": view.tick(),
        "round": view.round(),
        "phase": phase_name(phase),
        "map": { "rows": view.grid().rows(), "columns": view.grid().columns(), "town": view.grid().town() },
        "store": view.store(),
        "players": view.per_seat(player),
        "cards_left": cards.map(|(card, left)| (card.key().into(), left.into())).collect::<Map<_, _>>(),
    });
    state["features"] = features_json(view);
    match phase {
        Phase::RoundStart | Phase::LandGrant => state["grant"] = land_grant_json(view),
        Phase::LandOffer | Phase::Bidding => state["lot"] = land_lot_json(view),
        Phase::ColonyEvent | Phase::NewPrices => state["event"] = colony_event_json(view),
        Phase::Development => state["turn"] = turn_json(view, seat),
        Phase::Report => state["conduct"] = json!(view.per_seat(|seat| conduct_json(view, seat))),
        _ if phase.market().is_some() => state["market"] = market_json(view, seat),
        _ => {}
    }
    if matches!(phase, Phase::Bidding | Phase::Declaration(_) | Phase::Trading(_)) {
        state["floor"] = auction_floor_json(view, seat);
    }
    if with_rules {
        state["rules"] = json!(view.rules());
    }
    state
}

pub fn plots_json(view: View, land: &Land) -> Value {
    view.plots().map(|id| plot_json(view, land, id)).collect()
}

fn plot_json(view: View, land: &Land, id: PlotId) -> Value {
    let (rules, site) = (view.rules(), land[id]);
    // A Crystite mine with a hidden grade gets no forecast, since it would be wrong.
    let working =
        site.owner.zip(site.mule).filter(|&(_, good)| good != Good::Crystite || site.grade.is_some());
    let mut plot = json!({
        "peaks": site.peaks,
        "owner": site.owner,
        "mule": site.mule,
        "grade": site.grade,
        "lake": site.is_lake,
        "storm": site.is_stormy,
        "output": site.output,
        "forecast": working.and_then(|(owner, good)| forecast_output(rules, land, id, owner, good)),
    });
    if rules.living.enabled {
        let stock = |good| reserve_level(rules, land, id, good).map(|level| [level.left, level.full]);
        plot["reserves"] = json!(PerGood::from_fn(stock));
        plot["rig"] = json!(site.rig.map(rig_name));
        plot["light"] = json!(site.is_light);
    }
    plot
}

fn features_json(view: View) -> Value {
    let features = view.features();
    json!({
        "tunnels": features.passages().collect::<Vec<_>>(),
        "storms": features.storms,
        "herds": features.herds,
        "fliers": features.fliers,
    })
}

fn colony_event_json(view: View) -> Value {
    let happening = view.history().happening;
    json!(happening.map(|struck| json!({ "card": struck.event.key(), "plot": struck.plot })))
}

fn land_grant_json(view: View) -> Value {
    let claim = |seat| match view.claim(seat) {
        Claim::None => None,
        Claim::Made(plot) | Claim::Granted(plot) => Some(plot),
    };
    let is_open = |&plot: &PlotId| {
        view.grant().is_ahead(plot) && view.grant().takes_claim_on(view.rules(), view.phase(), plot)
    };
    let open: Vec<_> = view.land().free().filter(is_open).collect();
    json!({ "open": open, "claims": view.per_seat(claim) })
}

fn land_lot_json(view: View) -> Value {
    let sales = view.land_sales();
    json!(sales.lot.map(|lot| {
        json!({ "plot": lot.plot, "seller": lot.seller, "opening": lot.opening, "leader": sales.leader })
    }))
}

fn turn_json(view: View, seat: Seat) -> Value {
    let turn = view.turn(seat);
    let errand = |errand| match errand {
        Errand::None => None,
        Errand::Sent => Some("sent"),
        Errand::Marked(_) => Some("marked"),
    };
    json!({
        "started": turn.stage == Stage::Walking,
        "ticks_left": turn.time_left(),
        "spot": if let Place::Map(spot) = turn.place { Some(spot) } else { None },
        "leading": view.mule(MuleLocation::LedBy(seat)).map(|mule| mule.outfit.map_or("bare", Good::key)),
        "rig": view.mule(MuleLocation::LedBy(seat)).and_then(|mule| mule.rig).map(rig_name),
        "mules_for_sale": view.mules_for_sale(seat),
            "assay": errand(turn.assay),
        "sale": errand(turn.sale),
        "wampus": turn.wampus.visible_peak().map(|peak| peak.spot()),
    })
}

fn market_json(view: View, seat: Seat) -> Value {
    let market = view.market();
    let proposers: Vec<_> = view.seats().filter(|&from| market.deals[from] == Deal::Proposed(seat)).collect();
    json!({
        "good": market.good,
        "needs": market.statuses.map(|status| status.need),
        "store_sells": market.store_sells(view.store()),
        "store_buys": market.store_buys(view.floor()),
        "traders": market.traders(),
        "deals_from": proposers,
        "trade": market.run.map(trade_json),
    })
}

fn auction_floor_json(view: View, seat: Seat) -> Value {
    let (floor, scale) = (view.floor(), view.floor().scale);
    let line = |seat| {
        let line = view.line(seat);
        json!({ "role": role_name(line.role), "price": line.price, "traded": line.traded })
    };
    json!({
        "low": scale.low,
        "top": scale.top(),
        "step": scale.step,
        "ticks_left": floor.clock.time_left(),
        "lines": view.per_seat(line),
        "target": view.line(seat).target,
    })
}

pub fn ending_json(view: View, seat: Seat, outcome: Outcome) -> Value {
    json!({
        "type": "end",
        "seat": seat,
        "end": outcome.end,
        "total": outcome.total,
        "rating": outcome.rating,
        "places": outcome.places,
        "scores": view.per_seat(|seat| view.player(seat).score.total()),
    })
}

/// Returns the fields of `state` that differ from `known`, with null for each that has gone. `known` becomes `state`.
pub fn changed_fields(state: Value, known: &mut Value) -> Value {
    let before = std::mem::replace(known, state);
    let gone = before
        .as_object()
        .into_iter()
        .flatten()
        .filter(|&(key, _)| key != "rules" && known.get(key).is_none());
    let changed = known
        .as_object()
        .into_iter()
        .flatten()
        .filter(|&(key, value)| key == "type" || before.get(key) != Some(value));
    gone.map(|(key, _)| (key, Value::Null)).chain(changed.map(|(key, value)| (key, value.clone()))).collect()
}

fn conduct_json(view: View, seat: Seat) -> Value {
    let (conduct, seats) = (view.conduct(seat), view.seats().len());
    json!({
        "helped": conduct.helped[..seats],
        "starved": conduct.starved[..seats],
        "hoarded": conduct.hoarded,
        "ore_kept": conduct.ore_kept,
        "runs_abandoned": conduct.runs_abandoned,
    })
}

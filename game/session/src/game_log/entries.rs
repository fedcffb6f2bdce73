//! Words the log's entries.

use faracre_rules::{Event, Phase, PlotId, Seat, Setup, Trader, View};

use crate::explanations::{describe_colony_event, describe_fortune, describe_price_change};
use crate::words::{describe_talent_gain, format_money, good_name, plot_place};

pub fn price_entries(view: View<'_>) -> impl Iterator<Item = String> {
    view.rules().goods_in_play().iter().map(move |&good| {
        t!(
            "log-price",
            good = good_name(good),
            price = format_money(view.store().prices[good]),
            why = describe_price_change(view, good)
        )
    })
}

/// Returns the entries for an event, each with the seats that it is about.
pub fn entries_for_event(setup: &Setup, view: View, event: Event) -> Vec<(Vec<Seat>, String)> {
    let name = |seat: Seat| setup.settlers[seat].name.as_str();
    let at = |text: String, plot: PlotId| t!("log-at-plot", text = text, place = plot_place(plot));
    let (seat, text) = match event {
        Event::Began(phase) => return entries_for_phase(setup, view, phase),
        Event::Granted { seat, plot } => (seat, at(t!("log-granted", name = name(seat)), plot)),
        Event::ClaimLost { seat, plot, to } => {
            (seat, at(t!("log-claim-lost", name = name(seat), other = name(to)), plot))
        }
        Event::LandSold { lot, buyer, price } => {
            let text = at(t!("land-sold", name = name(buyer), price = format_money(price)), lot.plot);
            return vec![([buyer].into_iter().chain(lot.seller).collect(), text)];
        }
        Event::LandUnsold(lot) => return vec![(Vec::from_iter(lot.seller), at(t!("land-unsold"), lot.plot))],
        Event::TurnOpened { seat, fortune: Some(fortune) } => {
            let story = t!(format!("fortune-{}", fortune.number), name = name(seat));
            (seat, t!("fortune-notice", story = story, effect = describe_fortune(fortune)))
        }
        Event::Installed { seat, plot, good } => {
            (seat, at(t!("log-installed", name = name(seat), good = good_name(good)), plot))
        }
        Event::PickedUp { seat, plot } => (seat, at(t!("log-picked-up", name = name(seat)), plot)),
        Event::MuleBolted { seat, .. } => (seat, t!("bolted", name = name(seat))),
        Event::Rigged { seat, rig, price } => (
            seat,
            t!(
                "log-rigged",
                name = name(seat),
                rig = t!(format!("rig-{rig:?}")),
                price = format_money(price)
            ),
        ),
        Event::Reseeded { seat, plot, price } => {
            (seat, at(t!("reseeded", name = name(seat), price = format_money(price)), plot))
        }
        Event::Assayed { seat, plot, grade } => {
            (seat, at(t!("assayed", name = name(seat), grade = grade), plot))
        }
        Event::AssayedPrivately { seat, plot } => {
            (seat, at(t!("assayed-privately", name = name(seat)), plot))
        }
        Event::TalentActed { seat, gain } => {
            (seat, describe_talent_gain(name(seat), view.player(seat).species, gain))
        }
        Event::Gave { from, to, good, units } => {
            return vec![(
                vec![from, to],
                t!("gave", name = name(from), other = name(to), units = units, good = good_name(good)),
            )];
        }
        Event::WildlifeChanged { who, plot, change } => {
            return vec![(Vec::new(), at(t!(format!("wildlife-{who:?}-{change:?}")), plot))];
        }
        Event::ShipCalled => return vec![(Vec::new(), t!("ship-called"))],
        Event::Listed { seat, plot } => (seat, at(t!("listed", name = name(seat)), plot)),
        Event::PubPaid { seat, pay } => (seat, t!("log-pub", name = name(seat), pay = format_money(pay))),
        Event::WampusCaught { seat, pay } => {
            (seat, t!("wampus-caught", name = name(seat), pay = format_money(pay)))
        }
        Event::DealBegan { from, to } => {
            return vec![(vec![from, to], t!("deal-began", one = name(from), other = name(to)))];
        }
        Event::RunEnded(run) if run.units > 0 => {
            let key = match (run.seller, run.buyer) {
                (Trader::Store, _) => "log-bought-from-store",
                (_, Trader::Store) => "log-sold-to-store",
                _ => "log-traded",
            };
            let [seller, buyer] = [run.seller, run.buyer].map(|trader| trader.seat().map_or("", name));
            let (good, price) = (good_name(view.market().good), format_money(run.price));
            return vec![(
                run.seats().collect(),
                t!(key, seller = seller, buyer = buyer, units = run.units, good = good, price = price),
            )];
        }
        _ => return Vec::new(),
    };
    vec![(vec![seat], text)]
}

fn entries_for_phase(setup: &Setup, view: View, phase: Phase) -> Vec<(Vec<Seat>, String)> {
    let name = |seat: Seat| setup.settlers[seat].name.as_str();
    match phase {
        Phase::Development => vec![(Vec::new(), describe_turn_order(setup, view))],
        Phase::Production => {
            let harvest = |seat: Seat| {
                let output = view.land().estate(seat).output;
                let made = view.rules().goods_in_play().iter().filter(|&&good| output[good] > 0);
                let made: Vec<_> =
                    made.map(|&good| format!("{} {}", output[good], good_name(good))).collect();
                (!made.is_empty())
                    .then(|| (vec![seat], t!("log-harvest", name = name(seat), goods = made.join(", "))))
            };
            view.seats().filter_map(harvest).collect()
        }
        Phase::ColonyEvent => {
            let entry = view.history().happening.map(|report| {
                let (title, effect) = (
                    t!(format!("event-{}-title", report.event.key())),
                    describe_colony_event(setup, view, report),
                );
                (
                    Vec::from_iter(report.plot.and_then(|plot| view.plot(plot).owner)),
                    t!("log-event", title = title, effect = effect),
                )
            });
            Vec::from_iter(entry)
        }
        // The last report would give the winner away before the ending does.
        Phase::Report if view.history().outcome.is_none() => {
            let mut worst_first: Vec<_> = view.seats().collect();
            worst_first.sort_by_key(|&seat| std::cmp::Reverse(view.player(seat).rank));
            let standing = |seat: Seat| {
                let (rank, score) =
                    (t!("rank", rank = view.place(seat)), format_money(view.player(seat).score.total()));
                (vec![seat], t!("log-standing", name = name(seat), rank = rank, score = score))
            };
            worst_first.into_iter().map(standing).collect()
        }
        _ => Vec::new(),
    }
}

fn describe_turn_order(setup: &Setup, view: View) -> String {
    let (development, mules) = (view.development(), view.store().mules);
    let names = development
        .order
        .iter()
        .map(|&seat| setup.settlers[seat].name.as_str())
        .collect::<Vec<_>>()
        .join(", ");
    match () {
        _ if development.is_simultaneous => t!("log-order-at-once"),
        _ if mules < view.rules().turn.scarce_mules => t!("log-order-scarce", names = names, mules = mules),
        _ => t!("log-order", names = names),
    }
}

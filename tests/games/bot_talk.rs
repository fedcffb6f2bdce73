//! Tests the bots' names, remarks and hints.

use std::collections::BTreeSet;

use faracre_bots::{Aim, Bot, Hint, Remark, hint, remark};
use faracre_rules::economy::{may_reseed, next_rig_and_price};
use faracre_rules::{Claim, Event, Good, MuleLocation, Phase, Seat, View};

use super::support::{
    classic_host, every_bot, host_with_bots, play_to_end, preset, scarce_living_planet_rules,
};

const ENGLISH_BOT_TEXT: &str = include_str!("../../assets/text/en/bots.ftl");

fn text_keys_with_prefix(prefix: &str) -> BTreeSet<String> {
    let keys = ENGLISH_BOT_TEXT.lines().filter_map(|line| Some(line.split_once(" = ")?.0));
    keys.filter(|key| key.starts_with(prefix)).map(String::from).collect()
}

#[test]
fn every_name_parses_back_to_its_bot() {
    for bot in every_bot()
        .chain(Bot::SELECTABLE.into_iter().flat_map(|bot| Aim::ALL.map(|aim| bot.with_aim(aim))).flatten())
    {
        assert_eq!(bot.to_string().parse(), Ok(bot));
    }
    assert_eq!(" Expert:Place".parse(), Ok(Bot::EXPERT));
    assert_eq!("miner:win-or-tie".parse::<Bot>().map(Bot::key), Ok("miner"));
    for name in ["", "expert:", "expert:fun", "classic:win", "expert:win:win"] {
        assert!(name.parse::<Bot>().is_err(), "{name}");
    }
}

#[test]
fn every_remark_has_a_line_and_every_line_a_remark() {
    let lines = |bot: Bot| {
        Remark::repertoire(bot).map(move |remark| format!("remark-{}-{}", bot.key(), remark.key()))
    };
    assert_eq!(every_bot().flat_map(lines).collect::<BTreeSet<_>>(), text_keys_with_prefix("remark-"));
}

#[test]
fn bots_talk_a_little_and_each_of_its_own_things() {
    let bots = [Bot::EXPERT, Bot::MINER, Bot::TRADER, Bot::NEIGHBOUR];
    let mut stderr = [const { Vec::new() }; 4];
    for seed in 0..5 {
        play_to_end(
            host_with_bots(&preset("tournament"), seed, bots),
            &mut |view: View, events: &[Event]| {
                for (seat, &event) in
                    events.iter().flat_map(|event| view.seats().map(move |seat| (seat, event)))
                {
                    stderr[seat.index()].extend(remark(bots[seat.index()], view, seat, event));
                }
            },
        );
    }
    for remarks in &stderr {
        assert_eq!(remarks.iter().filter(|&&remark| remark == Remark::Greeting).count(), 5);
        assert!((15..=60).contains(&remarks.len()), "more than one a round, or none of its own: {remarks:?}");
    }
    let speakers = |remark| stderr.each_ref().map(|remarks| remarks.contains(&remark));
    assert_eq!(speakers(Remark::MineOpened), [false, true, false, false]);
    assert_eq!(speakers(Remark::SoldDear), [false, false, true, false]);
    assert_eq!(speakers(Remark::Helped), [false, false, false, true]);
}

#[test]
fn every_hint_can_be_followed_and_has_a_line() {
    let (me, mut given) = (Seat::FIRST, BTreeSet::new());
    // Some hints only come up after earlier ones were followed, so the expert plays the seat in these games.
    let living = (0..10).map(|seed| {
        host_with_bots(
            &scarce_living_planet_rules(),
            seed,
            [Bot::EXPERT, Bot::Classic, Bot::Classic, Bot::Classic],
        )
    });
    for table in (0..4).map(|seed| classic_host(&preset("tournament"), seed)).chain(living) {
        play_to_end(table, &mut |view: View, events: &[Event]| {
            let Some(hint) = (!events.is_empty()).then(|| hint(view, me)).flatten() else { return };
            let player = view.player(me);
            let own_mule =
                |plot| view.mule(MuleLocation::Working(plot)).filter(|_| view.plot(plot).owner == Some(me));
            let farm = |plot| own_mule(plot).filter(|mule| mule.outfit == Some(Good::Food));
            let is_sound = match hint {
                Hint::Claim(plot) => {
                    view.plot(plot).owner.is_none() && !matches!(view.claim(me), Claim::Granted(_))
                }
                Hint::Bid { most } => (view.land_sales().lot.unwrap().opening..=player.cash).contains(&most),
                Hint::Install { plot, good } | Hint::Refit { plot, good } => {
                    view.plot(plot).owner == Some(me) && !(plot.is_river() && good.is_mineral())
                }
                Hint::Rig { plot, .. } => {
                    let mule = view.mule(MuleLocation::LedBy(me)).or(own_mule(plot));
                    let next = mule.and_then(|mule| next_rig_and_price(view.rules(), mule));
                    next.is_some_and(|(_, price)| price <= player.cash)
                }
                Hint::Move(plot) => own_mule(plot).is_some() && view.mule(MuleLocation::LedBy(me)).is_none(),
                Hint::Reseed(plot) => may_reseed(view.rules(), &view.land(), plot, me, player.cash).is_ok(),
                Hint::HarvestLightly(plot) => farm(plot).is_some_and(|farm| !farm.is_light),
                Hint::HarvestFully(plot) => farm(plot).is_some_and(|farm| farm.is_light),
                Hint::ReturnMule => view.mule(MuleLocation::LedBy(me)).is_some(),
                Hint::Assay(plot) => !plot.is_river(),
                Hint::Buy { units, most, .. } => units > 0 && most * units <= player.cash,
                Hint::Sell { good, units, .. } => (1..=player.stock[good]).contains(&units),
                Hint::DontBid => view.land_sales().lot.is_some(),
                Hint::HuntWampus | Hint::Pub => view.phase() == Phase::Development,
                Hint::SitOut => view.phase().market().is_some(),
            };
            assert!(is_sound, "{hint:?} at {:?}", view.calendar());
            given.insert(format!("hint-{}", hint.key()));
        });
    }
    assert_eq!(given, text_keys_with_prefix("hint-"));
}

//! The stops at a community server, whose answers are staged.

use bevy::prelude::*;
use faracre_lockstep::protocol::Token;
use faracre_rules::{End, Rules, Species};
use faracre_transport::community::{Changes, Class, Listed, Lobby, Placing, Scorecard, You};

use super::{NAMES, Tour, order};
use crate::community::{Club, Profile};
use crate::controls::{Errand, Field, Fields, Listing, Menu};
use crate::screens::{Ratings, Screen};

fn lobby() -> Lobby {
    let table = |index: usize| Listed {
        code: format!("K3M9Q{index}"),
        title: format!("{}'s <b>table</b>", NAMES[index % 4]),
        class: (index != 1).then(|| "Tournament".into()),
        people: NAMES[..1 + index % 3].iter().map(|&name| name.into()).collect(),
        open_seats: 3 - index as u8 % 3,
        round: (index == 2).then_some(11),
        rounds: 12,
        is_over: false,
        is_rated: index != 1,
        has_password: index == 0,
        conditions: if index == 0 { vec!["rating 10 to 30".into()] } else { vec![] },
    };
    let class =
        |(id, name): (i64, &str)| Class { id, name: t!(format!("level-{name}")), group: "Classic".into() };
    let you = You {
        name: NAMES[0].into(),
        species: Species::Sloam,
        rating: 18.25,
        is_provisional: true,
        unread: 2,
    };
    Lobby {
        server: "The Greater Smithore Appreciation Society".into(),
        you: Some(you),
        open: (0..7).map(table).collect(),
        to_watch: vec![table(2)],
        classes: (1..).zip(Rules::ALL_PRESETS).map(class).collect(),
        ..default()
    }
}

pub fn club(tour: &mut Tour) {
    tour.stop("community", 0.5, |world| {
        let origin = "http://localhost:7983".parse().expect("an address");
        let mut club = Club::new(origin, world.resource()).staged(lobby());
        club.profiles = NAMES.map(|name| Profile::new(&club.origin, name, Token([0; 16]))).into();
        club.profiles.iter_mut().skip(1).for_each(|profile| profile.is_chosen = false);
        club.terms = vec!["Be kind to the other settlers, and to the mules. ".repeat(7); 10];
        club.take_latecomers = vec!["K3M9Q2".into()];
        world.insert_resource(club);
        Screen::Community.show(world);
    });
    tour.order("community-password", Errand::Enter("K3M9Q0".parse().expect("a code")));
    tour.stop("community-empty", 0.3, |world| {
        [Errand::Cancel, Errand::List(Listing::Mine)].into_iter().for_each(|errand| order(world, errand))
    });
    tour.order("community-watch", Errand::List(Listing::ToWatch));
    tour.order("community-new", Errand::List(Listing::Classes));
    tour.order("community-sign-in", Screen::SignIn);
    tour.stop("community-typed", 0.2, |world| {
        let mut fields = world.resource_mut::<Fields>();
        (fields.account, fields.password) = (NAMES[1].into(), "correct mule battery".into());
        world.resource_mut::<Club>().trouble = Some(t!("signed-out-elsewhere"));
    });
    tour.order("community-keypad", Menu::Keypad(Field::Password));
    tour.order("community-terms", Errand::ReadTerms);
}

pub fn ratings(tour: &mut Tour) {
    tour.stop("results-ratings", 0.3, |world| {
        let placing = |(place, gain): (u8, f64)| Placing {
            name: String::new(),
            account: None,
            species: Species::Tinker,
            is_bot: gain == 0.0,
            place,
            score: 0,
            has_abandoned: false,
            changes: (gain != 0.0).then_some(Changes {
                rating: [18.2, 18.2 + gain],
                career: [1234.5, 1234.5 + 9.0 * gain],
                points: [112.25, 112.25 + gain],
                duel: Some([500, 500 + (20.0 * gain) as i32]),
                weight: 0.7,
            }),
        };
        let seats = [(1, 2.5), (2, 0.0), (3, 0.0), (4, -1.5)].map(placing).into();
        world.insert_resource(Ratings::of(Scorecard {
            hash: String::new(),
            class: None,
            ended_at: 0,
            end: End::Ship,
            colony: 0,
            rounds: 12,
            unrated: None,
            has_replay: false,
            seats,
        }));
    });
}

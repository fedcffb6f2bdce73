//! Adds the tour's stops at a community server, whose answers are made up here.

use bevy::prelude::*;
use faracre_core::Screen;
use faracre_features::FetchedRatings;
use faracre_features::community::{
    ACCOUNT_FIELD, CommunityAction, CommunityClient, LobbyList, PASSWORD_FIELD,
};
use faracre_lockstep::protocol::Token;
use faracre_rules::{End, Rules, Species};
use faracre_session::online::profiles::Profile;
use faracre_transport::community::{
    ListedTable, Lobby, OwnAccount, RatingChanges, Scorecard, ScorecardSeat, TableClass,
};
use faracre_ui::{Fields, TextAction};

use super::staging::{LONGEST_PLAYER_NAMES, TourBuilder, send_action};

fn sample_lobby() -> Lobby {
    let table = |index: usize| ListedTable {
        code: format!("K3M9Q{index}"),
        title: format!("{}'s <b>table</b>", LONGEST_PLAYER_NAMES[index % 4]),
        class: (index != 1).then(|| "Tournament".into()),
        people: LONGEST_PLAYER_NAMES[..1 + index % 3].iter().map(|&name| name.into()).collect(),
        open_seats: 3 - index as u8 % 3,
        round: (index == 2).then_some(11),
        rounds: 12,
        is_over: false,
        is_rated: index != 1,
        has_password: index == 0,
        conditions: if index == 0 { vec!["rating 10 to 30".into()] } else { vec![] },
    };
    let class = |(id, name): (i64, &str)| TableClass {
        id,
        name: t!(format!("level-{name}")),
        group: "Classic".into(),
    };
    let you = OwnAccount {
        name: LONGEST_PLAYER_NAMES[0].into(),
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

pub fn add_community_stops(tour: &mut TourBuilder) {
    tour.add_stop("community", 0.5, |world| {
        let origin = "http://localhost:7983".parse().expect("an address");
        let mut community = CommunityClient::new(origin, world.resource()).with_fake_lobby(sample_lobby());
        community.profiles = LONGEST_PLAYER_NAMES[..4]
            .iter()
            .map(|name| Profile::new(&community.origin, name, Token([0; 16])))
            .collect();
        community.profiles.iter_mut().skip(1).for_each(|profile| profile.is_chosen = false);
        community.terms = vec!["Be kind to the other settlers, and to the mules. ".repeat(7); 10];
        community.take_latecomers = vec!["K3M9Q2".into()];
        world.insert_resource(community);
        Screen::Community.switch_to(world);
    });
    tour.send_action("community-password", CommunityAction::Enter("K3M9Q0".parse().expect("a code")));
    tour.add_stop("community-empty", 0.3, |world| {
        [CommunityAction::Cancel, CommunityAction::List(LobbyList::Mine)]
            .into_iter()
            .for_each(|action| send_action(world, action))
    });
    tour.send_action("community-watch", CommunityAction::List(LobbyList::ToWatch));
    tour.send_action("community-new", CommunityAction::List(LobbyList::Classes));
    tour.send_action("community-sign-in", Screen::SignIn);
    tour.add_stop("community-typed", 0.2, |world| {
        let mut fields = world.resource_mut::<Fields>();
        fields.set_text(ACCOUNT_FIELD, LONGEST_PLAYER_NAMES[1]);
        fields.set_text(PASSWORD_FIELD, "correct mule battery");
        world.resource_mut::<CommunityClient>().error = Some(t!("signed-out-elsewhere"));
    });
    tour.send_action("community-keypad", TextAction::Keypad(PASSWORD_FIELD));
    tour.send_action("community-terms", CommunityAction::ReadTerms);
}

pub fn add_ratings_stop(tour: &mut TourBuilder) {
    tour.add_stop("results-ratings", 0.3, |world| {
        let seat_result = |(place, gain): (u8, f64)| ScorecardSeat {
            name: String::new(),
            account: None,
            species: Species::Tinker,
            is_bot: gain == 0.0,
            place,
            score: 0,
            has_abandoned: false,
            has_conceded: false,
            team: None,
            changes: (gain != 0.0).then_some(RatingChanges {
                rating: [18.2, 18.2 + gain],
                career: [1234.5, 1234.5 + 9.0 * gain],
                points: [112.25, 112.25 + gain],
                duel: Some([500, 500 + (20.0 * gain) as i32]),
                weight: 0.7,
            }),
        };
        let seats = [(1, 2.5), (2, 0.0), (3, 0.0), (4, -1.5)].map(seat_result).into();
        world.insert_resource(FetchedRatings::from_card(Scorecard {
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

//! Builds the choices that go with any level, for the set-up screen and for an online table.

use faracre_rules::{Climate, Rules, SeatCount};
use faracre_scene::palette::*;
use faracre_session::{TableOption, words};
use faracre_ui::Action;
use faracre_ui::layout::{Element, column, equal_columns, grid, line, paragraph, picture};
use faracre_ui::widgets::{choice_card, options, section};

/// Offers every number of seats that has room for these people.
pub fn seat_count_choices<'a, A: Action>(
    rules: &Rules,
    people: usize,
    choose: fn(TableOption) -> A,
) -> Element<'a> {
    let is_possible = |&count: &SeatCount| count == rules.seats || rules.has_equal_starts();
    let counts = (people..=SeatCount::MAX.get()).filter_map(SeatCount::new).filter(is_possible);
    options(
        t!("seat-count"),
        counts.map(|count| (count.to_string(), choose(TableOption::Seats(count)), count == rules.seats)),
    )
}

pub fn climate_choices<'a, A: Action>(chosen: Climate, choose: impl Fn(Climate) -> A) -> Element<'a> {
    let card = |climate: Climate| {
        let (card, ink, _) = choice_card(choose(climate), climate == chosen);
        let planet = picture(format!("space/{}", climate.key()), 36.0, 0.7, CREAM).in_middle();
        card.padding(1.0, 5.0).child(
            column()
                .grow()
                .gap(1.0)
                .child(planet)
                .child(line(words::climate_name(climate), 14.0, ink).centred()),
        )
    };
    section(t!("climate"), equal_columns(Climate::ALL.len()).gap(5.0).children(Climate::ALL.map(card)))
}

/// Offers the climates, and teams, talents and private assays, where the rules leave room for them.
pub fn variant_choices<'a, A: Action>(rules: &Rules, choose: fn(TableOption) -> A) -> Element<'a> {
    let with_line = |choice: Element<'a>, about: String| {
        column().gap(4.0).child(choice).child(paragraph(about, 13.0, DUNE))
    };
    let switch = |heading: String, is_on: bool, option: fn(bool) -> TableOption| {
        options(
            heading,
            [(t!("variant-off"), false), (t!("variant-on"), true)]
                .map(|(label, to)| (label, choose(option(to)), to == is_on)),
        )
    };
    let (seats, chosen) = (rules.seats.get(), if rules.teams.is_empty() { 0 } else { rules.side_count() });
    let team_option = |count: usize| {
        let label = if count == 0 { t!("no-teams") } else { t!("team-count", count = count) };
        (label, choose(TableOption::Teams(count)), count == chosen)
    };
    let counts = [0].into_iter().chain(2..=TableOption::most_teams(seats));
    let teams = (seats > 2 && !rules.cooperative)
        .then(|| with_line(options(t!("teams"), counts.map(team_option)), t!("teams-about")));
    let talents = with_line(
        switch(t!("talents"), rules.talents.contains(&true), TableOption::Talents),
        t!("talents-about"),
    );
    let assays = (rules.planet.crystite && !rules.cooperative).then(|| {
        with_line(
            switch(t!("private-assays"), rules.private_assays, TableOption::PrivateAssays),
            t!("private-assays-about"),
        )
    });
    grid(270.0)
        .gap(12.0)
        .child(climate_choices(rules.climate, |climate| choose(TableOption::Climate(climate))))
        .children(teams)
        .child(talents)
        .children(assays)
}

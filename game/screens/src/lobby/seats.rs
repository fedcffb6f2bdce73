//! Lists the table's seats. A seat's colour is fixed, so a player chooses a colour by changing seats.

use faracre_bots::Bot;
use faracre_core::Key;
use faracre_features::rule_editor::RulesReview;
use faracre_lockstep::protocol::{Chair, MemberInfo, Roster};
use faracre_rules::{Rules, Seat};
use faracre_scene::palette::*;
use faracre_scene::{portrait, seat_badge};
use faracre_session::online::{TableAction, may_change_settings};
use faracre_session::{name_field, words};
use faracre_ui::layout::{Element, column, line, paragraph, picture, row};
use faracre_ui::widgets::{Button, button_row, choice_card, pill, section, text_field, title_and_detail};
use faracre_ui::{Canvas, Fields, FocusAction, Keymap, TextAction};

use super::leader::{leader_change_confirmation_id, vote_out_leader_button};
use super::opened::LobbyAction;
use crate::game_choices::{bot_portrait, rival_choices, species_choices, strength_stars};
use crate::table_choices::seat_count_choices;
use crate::table_talk::spectator_name_field;

/// Shows a card for each seat. The choices of the `opened` one are beneath its card.
pub fn seats<'a>(
    c: &Canvas,
    roster: &Roster,
    review: &RulesReview,
    fields: &Fields,
    opened: Option<Seat>,
) -> Element<'a> {
    let entry = |seat: Seat| {
        let choices = choices_for(roster, review, seat).filter(|_| opened == Some(seat));
        let choices = choices.map(|choices| choices.border(2.0, seat_colour(seat)).padding(6.0, 8.0));
        column()
            .gap(6.0)
            .child(seat_card(c, roster, &review.rules, fields, seat, opened == Some(seat)))
            .children(choices)
    };
    let people = roster.chairs.iter().filter_map(Chair::member).count();
    let seat_count = (may_change_settings(roster) && !roster.is_public)
        .then(|| seat_count_choices(&review.rules, people, TableAction::Option));
    column()
        .gap(7.0)
        .children(roster.chairs.seats().map(entry))
        .children(seat_count)
        .children(spectators(roster))
        .children(spectator_name_field(roster, fields))
}

fn bot_at(roster: &Roster, seat: Seat) -> Bot {
    roster.settings.bots[seat].parse().unwrap_or_default()
}

fn seat_card<'a>(
    c: &Canvas,
    roster: &Roster,
    rules: &Rules,
    fields: &Fields,
    seat: Seat,
    is_open: bool,
) -> Element<'a> {
    let (card, ink, soft) = choice_card(LobbyAction::ToggleSeat(seat), is_open);
    let (card, colour) = (card.padding(8.0, 5.0), words::seat_colour_and_team(rules, seat));
    let Chair::Person { member, name, species, is_ready } = &roster.chairs[seat] else {
        let bot = bot_at(roster, seat);
        return match roster.chairs[seat] {
            Chair::Bot => card
                .child(bot_portrait(seat, bot, 40.0))
                .child(title_and_detail(words::bot_name(bot), colour, ink, soft))
                .child(strength_stars(bot, if is_open { DUNE } else { DUSK })),
            _ => {
                card.child(seat_badge(seat, 40.0)).child(title_and_detail(t!("seat-open"), colour, ink, soft))
            }
        };
    };
    let own_seats = roster.your_seats();
    let own = own_seats.iter().position(|&own| own == seat);
    let keys = own.filter(|_| own_seats.len() > 1).and_then(|own| {
        c.devices.keymap.device_name_for(own).zip(c.devices.keymap.key_label_for_person(own, Key::Act))
    });
    let keys = keys.map(|(device, key)| t!("player-device", device = device, key = key));
    let detail = keys
        .or_else(|| roster.member(*member).filter(|_| own.is_none()).map(words::format_ping))
        .unwrap_or_else(|| t!("change"));
    let detail =
        words::team_name(rules, seat).into_iter().fold(detail, |detail, team| format!("{team} · {detail}"));
    let (state, fill, state_ink) =
        if *is_ready { (t!("is-ready"), LIME, INK) } else { (t!("is-not-ready"), INK, DUNE) };
    let leads = roster.members.first().is_some_and(|leader| leader.id == *member);
    let marks = column()
        .rigid()
        .gap(0.0)
        .children(leads.then(|| picture("icon/crown", 18.0, 0.7, CREAM).in_middle()))
        .child(pill(state.clone(), 12.0, fill, state_ink));
    let words = column().grow().gap(0.0).child(line(name, 17.0, ink)).child(paragraph(
        format!("{} · {detail}", t!(format!("species-{}", species.key()))),
        13.0,
        soft,
    ));
    let card = card
        .labelled(format!("{name}: {state}"))
        .announced()
        .child(portrait(seat, *species, 40.0))
        .child(words)
        .child(marks);
    let name = own.map(|own| (name_field(own), fields.text(name_field(own)))).map(|(field, typed)| {
        match c.focus.field_taking_keys() == Some(field) || ["", name].contains(&typed.trim()) {
            true => text_field(field, typed, t!("name-hint", name = name.as_str()), FocusAction::FocusMoved),
            // The table's name for the seat wins over the typed one, as when the seat belongs to an account.
            false => Button::new(name.clone(), TextAction::Field(field)).into(),
        }
    });
    column().gap(5.0).child(card).children(name).children(vote_out_leader_button(roster, *member))
}

/// Returns what this player can do with a seat, if anything.
fn choices_for<'a>(roster: &Roster, review: &RulesReview, seat: Seat) -> Option<Element<'a>> {
    let (own_seats, leads) = (roster.your_seats(), may_change_settings(roster));
    let (buttons, picker) = match &roster.chairs[seat] {
        Chair::Person { species, .. } if own_seats.contains(&seat) => {
            let stand = Button::new(
                if own_seats.len() > 1 { t!("remove-player") } else { t!("just-watch") },
                TableAction::Stand(seat),
            );
            (
                vec![Some(stand)],
                Some(species_choices(&review.rules, seat, *species, |species| {
                    TableAction::Species(seat, species)
                })),
            )
        }
        &Chair::Person { member, .. } => {
            let is_here = roster.member(member).is_some_and(|member| !member.is_away);
            let crown = Button::new(t!("give-lead"), TableAction::GiveLead(member))
                .with_confirmation(leader_change_confirmation_id(member));
            let kick = Button::new(t!("kick"), TableAction::Kick(member)).with_confirmation(member.0);
            (
                vec![
                    (leads && roster.host != Some(member)).then_some(kick),
                    (leads && is_here).then_some(crown),
                ],
                None,
            )
        }
        chair => {
            let (is_bot, is_seated) = (*chair == Chair::Bot, !own_seats.is_empty());
            let has_keys_left = own_seats.len() < Keymap::MAX_PEOPLE;
            let buttons = vec![
                (is_seated || !is_bot).then(|| {
                    Button::new(
                        if is_seated { t!("take-colour") } else { t!("sit-here") },
                        TableAction::SitAt(seat),
                    )
                }),
                leads.then(|| {
                    Button::new(
                        if is_bot { t!("open-seat") } else { t!("add-bot") },
                        TableAction::ToggleBot(seat),
                    )
                }),
                (is_seated && has_keys_left && !is_bot && !roster.is_public)
                    .then(|| Button::new(t!("add-player"), TableAction::AddPlayer(seat))),
            ];
            (
                buttons,
                (leads && is_bot).then(|| rival_choices(seat, bot_at(roster, seat), TableAction::Rival)),
            )
        }
    };
    buttons
        .iter()
        .any(Option::is_some)
        .then(|| column().children(picker).child(button_row(buttons.into_iter().flatten()).gap(6.0)))
}

fn spectators<'a>(roster: &Roster) -> Option<Element<'a>> {
    let watchers: Vec<_> = roster.spectators().collect();
    let entry = |member: &&MemberInfo| match may_change_settings(roster)
        && ![Some(roster.you), roster.host].contains(&Some(member.id))
    {
        true => Button::new(t!("kick-named", name = member.name.as_str()), TableAction::Kick(member.id))
            .with_confirmation(member.id.0)
            .into(),
        false => vote_out_leader_button(roster, member.id)
            .map_or_else(|| line(&member.name, 15.0, CREAM), Element::from),
    };
    (!watchers.is_empty()).then(|| {
        section(t!("spectators", count = watchers.len()), row().wrap().children(watchers.iter().map(entry)))
    })
}

//! Shows a community server's lobby, one list at a time.

mod sign_in;
mod tables;
mod widgets;

use bevy::prelude::*;
use faracre_core::text::to_printable_line;
use faracre_core::{FrameSet, Key, Screen};
use faracre_features::community::{CommunityAction, CommunityClient, LobbyList, PASSWORD_FIELD};
use faracre_scene::palette::*;
use faracre_session::words;
use faracre_ui::layout::{column, paragraph};
use faracre_ui::widgets::{Button, Page, heading_and_text, show_card};
use faracre_ui::{Canvas, Fields, TextAction};

use widgets::{password_field, status_line};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint.in_set(FrameSet::Paint).run_if(in_state(Screen::Community)));
    app.add_systems(Update, sign_in::paint.in_set(FrameSet::Paint).run_if(in_state(Screen::SignIn)));
}

fn paint(community: If<Res<CommunityClient>>, fields: Res<Fields>, mut canvas: Canvas) {
    let c = &mut canvas;
    let you = community.lobby.as_ref().and_then(|lobby| lobby.you.as_ref());
    let profile = match (community.chosen_profile(), you) {
        (Some(profile), Some(you)) => {
            let rating = words::format_decimal(you.rating, 1) + if you.is_provisional { "?" } else { "" };
            t!("profile-rated", name = profile.name.as_str(), rating = rating)
        }
        (Some(profile), None) => profile.name.clone(),
        (None, _) => t!("sign-in"),
    };
    let server = community
        .lobby
        .as_ref()
        .map_or_else(|| community.origin.host.clone(), |lobby| to_printable_line(&lobby.server, 60));
    let list = match &community.lobby {
        Some(lobby) if community.listing == LobbyList::Classes => {
            tables::table_class_choices(&community, lobby, &fields)
        }
        Some(lobby) => tables::table_list(&community, lobby),
        None if community.refresh_error.is_some() => tables::empty_list(t!("server-silent"), false),
        None => tables::empty_list(t!("asking-server"), true),
    };
    let advice = match you {
        Some(you) if you.unread > 0 => {
            t!("unread", count = you.unread, server = community.origin.to_string())
        }
        Some(_) => t!("community-more", server = community.origin.to_string()),
        None => t!("community-guest"),
    };
    let tab = |listing| {
        Button::new(t!(format!("listing-{listing:?}")), CommunityAction::List(listing))
            .highlight_if(listing == community.listing)
    };
    Page::new(t!("community"), Screen::Online)
        .tabs(LobbyList::ALL.map(tab))
        .note(Some(status_line(&community, advice)))
        .buttons([
            Button::new(profile, Screen::SignIn),
            Button::new(t!("quick-match"), CommunityAction::QuickMatch).main(),
        ])
        .show_scrolling(c, "tables", column().child(paragraph(server, 15.0, GOLD)).child(list.expand()));
    if community.locked.is_some() {
        return paint_password_dialog(c, &community, &fields);
    }
    c.set_default_focus(CommunityAction::QuickMatch);
}

fn paint_password_dialog(c: &mut Canvas, community: &CommunityClient, fields: &Fields) {
    let body = column()
        .child(heading_and_text(t!("table-locked"), ""))
        .child(password_field(community, fields, t!("field-password"), CommunityAction::Unlock))
        .child(status_line(community, t!("table-locked-blurb")));
    let buttons = [
        Button::new(t!("back"), CommunityAction::Cancel).with_shortcut(Key::Back),
        Button::new(t!("join"), CommunityAction::Unlock).main(),
    ];
    show_card(c, 0.9, 520.0, body, buttons);
    c.set_default_focus(TextAction::Field(PASSWORD_FIELD));
}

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
use faracre_ui::widgets::{Button, ButtonStyle, paint_page_frame};
use faracre_ui::{Canvas, Fields, SplitRect, TextAction, rect_centred_on};

use widgets::{paint_password_field, paint_status_line};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint.in_set(FrameSet::Paint).run_if(in_state(Screen::Community)));
    app.add_systems(Update, sign_in::paint.in_set(FrameSet::Paint).run_if(in_state(Screen::SignIn)));
}

fn paint(community: If<Res<CommunityClient>>, fields: Res<Fields>, mut canvas: Canvas) {
    let c = &mut canvas;
    let (gap, (mut head, mut body)) = (c.menu_gap(), paint_page_frame(c, t!("community"), Screen::Online));
    let you = community.lobby.as_ref().and_then(|lobby| lobby.you.as_ref());
    let profile_label = match (community.chosen_profile(), you) {
        (Some(profile), Some(you)) => {
            let rating = words::format_decimal(you.rating, 1) + if you.is_provisional { "?" } else { "" };
            t!("profile-rated", name = profile.name.as_str(), rating = rating)
        }
        (Some(profile), None) => profile.name.clone(),
        (None, _) => t!("sign-in"),
    };
    c.paint_menu_item(
        head.cut_right(c.wide_or_compact(380.0, 260.0), gap),
        Button::new(profile_label, Screen::SignIn),
    );
    let server = community
        .lobby
        .as_ref()
        .map_or_else(|| community.origin.host.clone(), |lobby| to_printable_line(&lobby.server, 60));
    c.vertically_centred_paragraph(&server, head, c.wide_or_compact(20.0, 15.0), GOLD, false);

    let tabs = body.cut_top(c.row_height(), gap + 4.0).split_into_columns(5, gap);
    for (listing, &area) in LobbyList::ALL.into_iter().zip(&tabs) {
        c.paint_menu_item(
            area,
            Button::new(t!(format!("listing-{listing:?}")), CommunityAction::List(listing))
                .highlight_if(listing == community.listing),
        );
    }
    c.paint_menu_item(
        tabs[4],
        Button::new(t!("quick-match"), CommunityAction::QuickMatch).with_style(ButtonStyle::Main),
    );

    let mut foot = body.cut_bottom(c.row_height(), gap + 2.0);
    match &community.lobby {
        Some(lobby) if community.listing == LobbyList::Classes => {
            tables::paint_table_class_choices(c, body, &mut foot, &community, lobby, &fields)
        }
        Some(lobby) => tables::paint_table_list(c, body, &mut foot, &community, lobby),
        None if community.refresh_error.is_some() => {
            tables::paint_empty_list(c, body, t!("server-silent"), false)
        }
        None => tables::paint_empty_list(c, body, t!("asking-server"), true),
    }
    let advice = match you {
        Some(you) if you.unread > 0 => {
            t!("unread", count = you.unread, server = community.origin.to_string())
        }
        Some(_) => t!("community-more", server = community.origin.to_string()),
        None => t!("community-guest"),
    };
    paint_status_line(c, foot, &community, advice);
    if community.locked.is_some() {
        return paint_password_dialog(c, &community, &fields);
    }
    c.set_default_focus(CommunityAction::QuickMatch);
}

fn paint_password_dialog(c: &mut Canvas, community: &CommunityClient, fields: &Fields) {
    c.dim_background(0.9);
    let card = rect_centred_on(c.full_area().center(), 620.0, 270.0);
    c.panel(card, PLUM);
    let rows = card.inflate(-20.0).split_into_rows(4, 10.0);
    c.text(t!("table-locked"), rows[0].center(), 26.0, CREAM).align_centre().fit_width(rows[0].width());
    paint_password_field(c, rows[1], community, fields, t!("field-password"), CommunityAction::Unlock);
    paint_status_line(c, rows[2], community, t!("table-locked-blurb"));
    let buttons = rows[3].split_into_columns(2, 20.0);
    c.paint_menu_item(buttons[0], Button::new(t!("back"), CommunityAction::Cancel).with_shortcut(Key::Back));
    c.paint_menu_item(
        buttons[1],
        Button::new(t!("join"), CommunityAction::Unlock).with_style(ButtonStyle::Main),
    );
    c.set_default_focus(TextAction::Field(PASSWORD_FIELD));
}

//! A screen that the rest of the game has never heard of works with every device.

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};
use faracre_ui::layout::column;
use faracre_ui::widgets::{Button, Page, text_field};
use faracre_ui::{Action, Actions, AnyAction, Canvas, Field, FieldKind, Fields, TextAction};

use super::menus::{choose_by_keys, choose_by_pad};
use super::player::{DESKTOP_WINDOW_SIZE, TempFolder, TestPlayer};

const MOTTO_FIELD: Field = Field::new("motto", 5, FieldKind::Line);

#[derive(Clone, Copy, Debug, PartialEq)]
struct AddToTotal(u32);

impl Action for AddToTotal {}

#[derive(Resource, Default)]
struct Total(u32);

fn add_to_total(mut actions: Actions<AddToTotal>, mut total: ResMut<Total>) {
    total.0 += actions.read().map(|AddToTotal(amount)| amount).sum::<u32>();
}

fn paint(fields: Res<Fields>, mut canvas: Canvas) {
    canvas.dim_background(1.0);
    let buttons = [1, 10, 100, 1000].map(|amount| Button::new(amount.to_string(), AddToTotal(amount)));
    let motto = text_field(MOTTO_FIELD, fields.text(MOTTO_FIELD), String::new(), AddToTotal(10_000));
    Page::new("Trial".into(), Screen::Title).show_scrolling(
        &mut canvas,
        "trial",
        column().children(buttons).child(motto),
    );
    canvas.set_default_focus(AddToTotal(1));
}

#[test]
fn a_new_screen_gets_its_own_actions_and_text_from_every_device() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    let systems = (add_to_total.in_set(FrameSet::HandleActions), paint.in_set(FrameSet::PaintMenus));
    player.app.init_resource::<Total>().add_systems(Update, systems);
    // With no game, the pause menu paints nothing, so the trial screen has the canvas to itself.
    Screen::Paused.switch_to(player.app.world_mut());
    player.run_frames(2);

    let devices: [fn(&mut TestPlayer, AnyAction); 4] =
        [TestPlayer::click, TestPlayer::tap, choose_by_keys, choose_by_pad];
    for (press, amount) in devices.into_iter().zip([1, 10, 100, 1000]) {
        press(&mut player, AddToTotal(amount).into());
    }
    player.click(TextAction::Field(MOTTO_FIELD));
    player.type_text("Onwards");
    player.press_key(KeyCode::Enter);
    assert_eq!(player.app.world().resource::<Total>().0, 11_111);
    assert_eq!(player.app.world().resource::<Fields>().text(MOTTO_FIELD), "Onwar");
}

//! A screen that the rest of the game has never heard of works with every device.

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};
use faracre_ui::widgets::{Button, page};
use faracre_ui::{Action, Actions, AnyAction, Canvas, Field, FieldKind, Fields, Split, TextAction};

use super::menus::{choose_by_keys, choose_by_pad};
use super::player::{DESKTOP, TempFolder, TestPlayer};

const MOTTO_FIELD: Field = Field::new("motto", 5, FieldKind::Line);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Add(u32);

impl Action for Add {}

#[derive(Resource, Default)]
struct Total(u32);

fn add(mut actions: Actions<Add>, mut total: ResMut<Total>) {
    total.0 += actions.read().map(|Add(amount)| amount).sum::<u32>();
}

fn paint(fields: Res<Fields>, mut canvas: Canvas) {
    canvas.dim_background(1.0);
    let rows = page(&mut canvas, "Trial".into(), Screen::Title).1.rows(5, 10.0);
    for (amount, &row) in [1, 10, 100, 1000].into_iter().zip(&rows) {
        canvas.menu_item(row, Button::new(amount.to_string(), Add(amount)));
    }
    canvas.field(rows[4], MOTTO_FIELD, fields.get(MOTTO_FIELD), String::new(), Add(10_000));
    canvas.focus_first_on(Add(1));
}

#[test]
fn a_new_screen_gets_its_own_actions_and_text_from_every_device() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP);
    let systems = (add.in_set(FrameSet::HandleActions), paint.in_set(FrameSet::PaintMenus));
    player.app.init_resource::<Total>().add_systems(Update, systems);
    // With no game, the pause menu paints nothing, so the trial screen has the canvas to itself.
    Screen::Paused.open(player.app.world_mut());
    player.wait(2);

    let devices: [fn(&mut TestPlayer, AnyAction); 4] =
        [TestPlayer::click, TestPlayer::tap, choose_by_keys, choose_by_pad];
    for (press, amount) in devices.into_iter().zip([1, 10, 100, 1000]) {
        press(&mut player, Add(amount).into());
    }
    player.click(TextAction::Field(MOTTO_FIELD));
    player.type_text("Onwards");
    player.press(KeyCode::Enter);
    assert_eq!(player.app.world().resource::<Total>().0, 11_111);
    assert_eq!(player.app.world().resource::<Fields>().get(MOTTO_FIELD), "Onwar");
}

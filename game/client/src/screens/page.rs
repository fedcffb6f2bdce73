//! The landscape behind the menus.

use bevy::prelude::*;

use crate::canvas::{Canvas, SIZE};

pub fn landscape(c: &mut Canvas) {
    c.art("title/scene", Vec2::ZERO);
    for (y, speed, start) in [(300.0, 7.0, 300.0), (380.0, 4.0, 1050.0)] {
        let x = (start + c.now * speed) % (SIZE.x + 300.0) - 150.0;
        c.art("title/cloud", vec2(x, y));
    }
}

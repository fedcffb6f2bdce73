//! Tests the real window under Xvfb, with real key and mouse events.

mod desktop;
mod launching;
mod menus;
mod online;
mod playing;
mod screen_reader;
mod wayland;

//! The real window under Xvfb, with real key and mouse events.

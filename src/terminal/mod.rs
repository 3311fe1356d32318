//! `play` and `chat`, over any reader and writer.

mod chat;
mod console;
mod history;
mod play;
mod render;
mod speakers;

pub use chat::chat;
pub use console::Console;
pub use play::play;

use self::speakers::Speakers;

/// Draws a screen as text without colour, for the tests of other modules.
#[cfg(test)]
pub fn plain_text(composer: crate::ui::Composer, screen: &crate::ui::Screen) -> String {
    render::Renderer { composer, has_colour: false, speakers: &Speakers::default() }.screen(screen)
}

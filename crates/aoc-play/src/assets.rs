//! The page's files, compiled into the binary. No request ever reaches the file system by name.

use crate::server::response::{self, Response};

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        &[$((concat!("/", $name), include_str!(concat!("../web/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = embed![
    "address.js",
    "api.js",
    "autoplay.js",
    "combat/chart.js",
    "combat/combat.css",
    "combat/fields.js",
    "combat/moves.js",
    "combat/page.js",
    "combat/server.js",
    "combat/setup.js",
    "combat/story.js",
    "combat/table.js",
    "combat/words.js",
    "controls.js",
    "dice/board.js",
    "dice/dice.css",
    "dice/fields.js",
    "dice/map.js",
    "dice/page.js",
    "dice/ring.js",
    "dice/scale.js",
    "dice/server.js",
    "dice/setup.js",
    "dice/standing.js",
    "dice/universes.js",
    "dom.js",
    "driver.js",
    "focus.js",
    "format.js",
    "forms.js",
    "icon.svg",
    "index.html",
    "keys.js",
    "link.js",
    "log.js",
    "main.js",
    "motion.js",
    "notice.js",
    "page.css",
    "problem.js",
    "slider.js",
    "storage.js",
    "theme.js",
    "transport.js",
    "values.js",
];

pub fn find(path: &str) -> Option<Response> {
    let path = if path == "/" { "/index.html" } else { path };
    let &(_, text) = FILES.iter().find(|&&(name, _)| name == path)?;
    let content_type = match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml; charset=utf-8",
        _ => "text/plain; charset=utf-8",
    };
    Some(response::text(content_type, text.into()))
}

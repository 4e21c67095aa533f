//! Reads the site's pages. All text leaves this module free of control characters.

mod article;
mod dom;
mod page;
mod render;
mod signs;

pub use article::{Article, Mention, Passage, Shape, Style};
pub use dom::printable;
pub use page::Page;
pub use signs::{account_number, first_article, is_anonymous};

//! The page in a real browser.

mod focus;
mod forms;
mod games;
mod history;
mod invariant;
mod paste;
mod phone;
mod place;
mod refusals;
mod walk;
mod words;

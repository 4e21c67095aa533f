//! The day that a command is about, and what the site's page adds to its files.

use std::path::{Path, PathBuf};
use std::time::Duration;

use aoc_core::Part;
use aoc_core::harness::cases::{Folder, PuzzleId, Record};
use aoc_core::harness::terminal::console;
use aoc_workspace::calendar::unlocks_at;
use aoc_workspace::{
    DayArgs, DayCrate, Failure, Lock, Result, Workspace, disk, records, shown, site, store, tally,
};
use toml_edit::Item;

use crate::clock::spoken;
use crate::html::Page;
use crate::knowledge::Knowledge;
use crate::net::{Reply, Site};

/// How long a cached page is trusted not to have changed through a browser.
const FRESH: Duration = Duration::from_secs(15 * 60);

pub struct Day {
    pub id: PuzzleId,
    pub folder: Folder,
    pub package: Option<DayCrate>,
    pub workspace: Workspace,
}

/// Whether the cached page lacks something that a command wants.
pub enum Want {
    Nothing,
    /// It may be there by now.
    Perhaps,
    /// It is known to be there.
    Surely,
}

/// What becomes of a recorded answer where the site has accepted another.
#[derive(PartialEq, Eq)]
pub enum OwnAnswer {
    Stays,
    Goes,
}

impl Day {
    pub fn find(args: &DayArgs) -> Result<Self> {
        let workspace = Workspace::load()?;
        let (id, package) = workspace.puzzle(args)?;
        Self::of(&workspace, id, package)
    }

    pub fn of(workspace: &Workspace, id: PuzzleId, package: Option<&DayCrate>) -> Result<Self> {
        package.map_or(Ok(()), DayCrate::check)?;
        let folder = Folder::of(id, &workspace.root);
        Ok(Self { id, folder, package: package.cloned(), workspace: workspace.clone() })
    }

    /// How a command line names this day, even where its puzzle has several crates.
    pub fn name(&self) -> String {
        self.package.as_ref().map_or(self.id.to_string(), |day| day.package.clone())
    }

    pub fn check_unlocked(&self, site: &Site) -> Result {
        let id = self.id;
        site.clock.until(unlocks_at(id)).map_or(Ok(()), |left| {
            Err(Failure::failed(format!(
                "{id} unlocks in {}; `cargo xtask fetch {id} --wait` waits for it",
                spoken(left)
            )))
        })
    }

    pub fn lock(&self) -> Result<Lock> {
        Lock::take(&self.workspace.root)
    }

    pub fn record(&self) -> Result<Record> {
        Record::load(&self.folder.record_path())
    }

    /// A damaged cache is as good as none.
    pub fn cached_page(&self) -> Result<Option<Page>> {
        let html = disk::read(&self.page_path())?.and_then(|bytes| String::from_utf8(bytes).ok());
        Ok(html.and_then(|html| Page::parse(&html).ok()))
    }

    /// The cached page while it will do, and in place of a new one that cannot be had.
    pub fn page(&self, site: &Site, refresh: bool, want: impl Fn(&Page) -> Want) -> Result<Page> {
        let Some(cached) = self.cached_page()?.filter(|_| !refresh) else {
            return self.download_page(site);
        };
        let age = self.page_path().metadata().and_then(|file| file.modified()).ok();
        let fresh = age.and_then(|time| time.elapsed().ok()).is_some_and(|age| age < FRESH);
        let stale = match want(&cached) {
            Want::Nothing => false,
            Want::Perhaps => !fresh || cached.anonymous,
            Want::Surely => true,
        };
        if stale && site.has_token() {
            match self.download_page(site) {
                Ok(page) => return Ok(page),
                Err(failure) => console::note(format_args!("using the cached page, as {failure}")),
            }
        }
        self.learn_from(&cached);
        Ok(cached)
    }

    /// The page for a reader, who wants part 2 as soon as it is there.
    pub fn page_to_read(&self, site: &Site, refresh: bool, needs_part2: bool) -> Result<Page> {
        if refresh || self.cached_page()?.is_none() {
            let reply = self.ask_for_page(site)?;
            // To a token that has expired, the site replies with the page that anyone can see.
            if let (Err(refusal), Ok(page)) = (site.check_token(&reply), Page::parse(&reply.text)) {
                console::note(format_args!("only part 1 can be read, as {refusal}"));
                return Ok(page);
            }
            return self.cache(site, reply).inspect(|page| self.learn_from(page));
        }
        let solved = self.record().is_ok_and(|record| record.answer(Part::One).is_some());
        self.page(site, false, |page| match page.articles.get(Part::Two as usize) {
            Some(_) => Want::Nothing,
            None if solved || needs_part2 => Want::Surely,
            None => Want::Perhaps,
        })
    }

    /// Downloads the page, and records its title and answers in the day's files.
    pub fn download_page(&self, site: &Site) -> Result<Page> {
        self.refresh_cached_page(site).inspect(|page| self.learn_from(page))
    }

    /// Downloads the page, and writes no file but the cache.
    pub fn refresh_cached_page(&self, site: &Site) -> Result<Page> {
        self.cache(site, self.ask_for_page(site)?)
    }

    fn ask_for_page(&self, site: &Site) -> Result<Reply> {
        self.check_unlocked(site)?;
        if self.cached_page()?.is_some_and(|page| !page.anonymous) {
            // The page that anyone can see must not take the place of one with part 2.
            site.token()?;
        }
        site.get_page(self.id)
    }

    fn cache(&self, site: &Site, reply: Reply) -> Result<Page> {
        site.check_token(&reply)?;
        let html = reply.success()?.text;
        let page = Page::parse(&html)?;
        store::replace(&self.page_path(), html.as_bytes())?;
        Ok(page)
    }

    /// Makes `input.toml` and the stars what [`Knowledge::correct`] says. If this is cut off, the
    /// next call finishes it.
    pub fn follow(&self, known: &Knowledge, own: OwnAnswer) -> Result {
        let (lock, record) = (self.lock()?, self.record()?);
        let file = shown(&self.folder.record_path());
        let correction = known.correct(Part::BOTH.map(|part| record.answer(part)));
        // The stars go first. Once an answer is withdrawn, nothing would show that they should.
        if correction.most_stars < 2 {
            tally::update(&lock, &[self.id], &|day| {
                day.stars = day.stars.min(correction.most_stars)
            })?;
        }
        let mut new = Vec::new();
        for (&part, right) in self.id.parts().iter().zip(correction.answers) {
            match (record.answer(part), right) {
                (None, None) => {}
                (Some(old), Some(right)) if old == right => {}
                (None, Some(right)) => new.push((part, right)),
                (Some(old), Some(right)) if own == OwnAnswer::Stays => console::note(format_args!(
                    "the site accepted {right} for part {part}, but {file} keeps your {old}"
                )),
                (Some(old), right) => {
                    records::withdraw(&lock, &self.folder.input(), part)?;
                    new.extend(right.map(|right| (part, right)));
                    console::note(match right {
                        Some(right) => {
                            format!("{file} has {right} for part {part}, in place of {old}")
                        }
                        None => format!(
                            "{file} recorded {old} for part {part}; that answer and its star are \
                             withdrawn"
                        ),
                    });
                }
            }
        }
        for (part, right) in new.iter().filter(|_| own == OwnAnswer::Stays) {
            console::note(format_args!("recorded {right} for part {part} in {file}"));
        }
        records::set_own_answers(&lock, self.id, &new)
    }

    /// These are extras, so their failure does not stop the command.
    fn learn_from(&self, page: &Page) {
        let known = Knowledge { on_page: page.answers.clone(), ..Knowledge::default() };
        if let Err(failure) = self.follow(&known, OwnAnswer::Stays) {
            console::note(format_args!("no answer was imported: {failure}"));
        }
        if let (Some(package), Some(title)) = (&self.package, &page.title)
            && package.info.title.is_empty()
            && let Err(failure) =
                self.lock().and_then(|lock| fill_title(&lock, &package.manifest, title))
        {
            console::note(format_args!("the title was not filled in: {failure}"));
        }
    }

    fn page_path(&self) -> PathBuf {
        site::page_path(&self.folder)
    }
}

/// Looks at the title again, as the user may have written one during a long `--wait`.
fn fill_title(lock: &Lock, manifest: &Path, title: &str) -> Result {
    store::edit_toml(lock, manifest, |document| {
        let table = ["package", "metadata", "aoc"]
            .into_iter()
            .try_fold(document.as_item_mut(), |item, key| item.as_table_like_mut()?.get_mut(key));
        let Some(table) = table.and_then(Item::as_table_like_mut) else { return };
        let slot = table.entry("title").or_insert(toml_edit::value(""));
        if slot.as_str() == Some("") {
            store::set_value(slot, title);
        }
    })
}

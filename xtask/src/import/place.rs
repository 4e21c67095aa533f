//! Carries out a plan, in an order that leaves a working workspace wherever it is stopped.

use std::fs;
use std::path::Path;

use aoc_workspace::{Lock, Result, cannot, cargo, disk, files, records, site, store};

use super::original::Original;
use super::plan::Plan;
use super::{privacy, settings};
use crate::draft::{Draft, Files};

const CONFIG: &str = ".cargo/config.toml";
const REFUSED: &str = "no day was imported, as cargo does not accept the dependencies; see above";

pub fn place(plan: &Plan, original: &Original, root: &Path, lock: &Lock) -> Result {
    let draft = checked_draft(plan, original, root)?;
    // The rule comes before the file, which is so never open to `git add`.
    for path in &plan.private {
        let drafted = draft.as_ref().map(|(draft, _)| draft.0.join(path));
        privacy::ignore(&drafted.filter(|path| path.exists()).unwrap_or(root.join(path)))?;
    }
    for (path, content) in &plan.files {
        store::create(&root.join(path), content)?;
    }
    if let Some((draft, new)) = draft {
        place_crates(plan, &draft, &new, root)?;
    }
    for (manifest, title) in &plan.titles {
        store::edit_toml(lock, &root.join(manifest), |manifest| {
            store::set_value(&mut manifest["package"]["metadata"]["aoc"]["title"], title);
        })?;
    }
    for (id, part, answer) in &plan.answers {
        records::set_own_answers(lock, *id, &[(*part, answer)])?;
    }
    Ok(())
}

/// All of them or, where cargo refuses them, none.
fn place_crates(plan: &Plan, draft: &Draft, new: &Files, root: &Path) -> Result {
    let old: Vec<_> =
        new.keys().map(|name| Ok((name, files::read(&root.join(name))?))).collect::<Result<_>>()?;
    let mut placed = Vec::new();
    let mut steps = || {
        // The settings come first, so that no crate is ever here without them.
        for (name, content) in new {
            store::replace(&root.join(name), content)?;
        }
        fs::create_dir_all(root.join("crates")).map_err(cannot("create", &root.join("crates")))?;
        for (name, _) in &plan.crates {
            let (from, to) = (draft.0.join("crates").join(name), root.join("crates").join(name));
            store::rename(&from, &to).map_err(cannot("create", &to))?;
            placed.push((from, to));
        }
        // Dependencies that are sound by themselves can still clash with another crate's.
        cargo::lock_dependencies(root, REFUSED)
    };
    steps().or_else(|failure| {
        for (from, to) in placed.iter().rev() {
            store::rename(to, from).map_err(cannot("remove", to))?;
        }
        old.iter().try_for_each(|(name, content)| store::replace(&root.join(name), content))?;
        Err(failure)
    })
}

/// The new crates, and the workspace's cargo settings and lock file as they are to be.
fn checked_draft(plan: &Plan, original: &Original, root: &Path) -> Result<Option<(Draft, Files)>> {
    if plan.crates.is_empty() {
        return Ok(None);
    }
    let mut lock = disk::read_toml(&root.join("Cargo.lock"))?;
    let present = settings::specs(&lock);
    settings::add_versions(&mut lock, original);

    // One dependency that cannot be had would stop every command, xtask too.
    let mut trial = plan.trial.clone();
    trial.insert("Cargo.lock".into(), lock.to_string().into());
    let trial = Draft::new(root, &trial)?;
    cargo::lock_dependencies(&trial.0, REFUSED)?;

    // A package that is here already serves other days too, so it keeps its checks.
    let mut packages = settings::specs(&disk::read_toml(&trial.0.join("Cargo.lock"))?);
    packages.retain(|spec| !present.contains(spec));
    // The site tool's build names these plainly, and cargo refuses `ureq@2` beside `ureq`.
    packages
        .retain(|spec| !site::UNOPTIMISED.iter().any(|name| spec.starts_with(&format!("{name}@"))));
    packages.extend(plan.days.values().map(|name| format!("{name}@{}", original.year)));
    let mut config = disk::read_toml(&root.join(CONFIG))?;
    let manifest = disk::read_toml(&root.join("Cargo.toml"))?;
    settings::add_profiles(&mut config, &manifest, original, &packages);

    let mut files = Files::new();
    for (name, own) in &plan.crates {
        let folder = Path::new("crates").join(name);
        files.extend(own.iter().map(|(path, content)| (folder.join(path), content.clone())));
    }
    let new = [(CONFIG, config), ("Cargo.lock", lock)];
    let new = new.map(|(name, document)| (name.into(), document.to_string().into()));
    Ok(Some((Draft::new(root, &files)?, new.into())))
}

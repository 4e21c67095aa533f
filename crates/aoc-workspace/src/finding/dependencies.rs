//! Which of the user's crates a day is made of.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::workspace::Workspace;

impl Workspace {
    /// The folders of a package and of the user's crates that it depends on, in order of name.
    pub fn own_crates(&self, package: &str) -> Vec<PathBuf> {
        let mut found = BTreeMap::<String, PathBuf>::new();
        let mut left = Vec::from_iter(self.package(package));
        while let Some(package) = left.pop() {
            let folder = package.manifest_path.parent();
            found.extend(folder.map(|folder| (package.name.clone(), folder.into())));
            for dependency in package.dependencies.iter().filter(|own| own["kind"] != "dev") {
                if let Some((name, path)) =
                    dependency["name"].as_str().zip(dependency["path"].as_str())
                    && name != "aoc-core"
                    && found.insert(name.into(), path.into()).is_none()
                {
                    left.extend(self.package(name));
                }
            }
        }
        found.into_values().collect()
    }
}

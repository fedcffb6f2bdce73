//! Refuses import circles inside a crate, which Cargo refuses only between crates.
//!
//! The rule holds at every depth. A module's children, and the items that its own file defines, must have an order
//! in which each imports only earlier ones.

mod paths;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{fs, io};

use crate::shell::{self, TaskResult};
use paths::NamedPath;

/// A module's path within its crate. The crate's root is the empty path.
type ModulePath = Vec<String>;
type PathsByModule = BTreeMap<ModulePath, Vec<NamedPath>>;
/// For each module, the modules that it imports, with one of the imports as an example.
type ImportGraph = BTreeMap<ModulePath, BTreeMap<ModulePath, String>>;

pub fn check_no_import_circles() -> TaskResult {
    let mut report = String::new();
    report_circles_in_crates(&shell::checkout_root(), &mut report)
        .map_err(|cause| format!("can't read the source: {cause}"))?;
    if report.is_empty() { Ok(()) } else { Err(format!("these imports go round in circles:\n{report}")) }
}

fn report_circles_in_crates(folder: &Path, report: &mut String) -> io::Result<()> {
    if folder.join("src").is_dir() && folder.join("Cargo.toml").is_file() {
        let mut modules = PathsByModule::new();
        read_modules(&folder.join("src"), &[], &mut modules)?;
        let name = folder.strip_prefix(shell::checkout_root()).unwrap_or(folder).display();
        report.extend(imports_on_circles(&modules).iter().map(|import| format!("  {name}: {import}\n")));
    }
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let is_ours = ["game", "net", "web/pack", "xtask"]
            .iter()
            .any(|top| path.starts_with(shell::checkout_root().join(top)));
        if path.is_dir() && (is_ours || path == shell::checkout_root().join("web")) {
            report_circles_in_crates(&path, report)?;
        }
    }
    Ok(())
}

fn read_modules(folder: &Path, parent: &[String], modules: &mut PathsByModule) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let module = match name.as_str() {
            "tests" => continue,
            "lib" | "main" | "mod" => parent.to_vec(),
            _ => [parent, &[name]].concat(),
        };
        if path.is_dir() {
            read_modules(&path, &module, modules)?;
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            modules.entry(module).or_default().extend(paths::paths_named_in(&fs::read_to_string(path)?));
        }
    }
    Ok(())
}

/// Finds the module that defines what `path` names, through any re-exports. Other crates' items have none.
fn find_defining_module(modules: &PathsByModule, from: &[String], path: &[String]) -> Option<ModulePath> {
    let Some((first, rest)) = path.split_first() else { return Some(from.to_vec()) };
    let child = [from, std::slice::from_ref(first)].concat();
    let inside = |module: &[String]| {
        find_defining_module(modules, module, rest).or_else(|| module_if_defined_there(modules, module, rest))
    };
    match first.as_str() {
        "crate" => inside(&[]),
        "super" => inside(from.split_last()?.1),
        _ if modules.contains_key(&child) => inside(&child),
        _ => {
            let import =
                modules.get(from)?.iter().find(|import| import.imported_as.as_ref() == Some(first))?;
            // An import such as `use toml::toml` would otherwise lead to itself.
            (import.segments[0] != *first)
                .then(|| find_defining_module(modules, from, &[&import.segments, rest].concat()))?
        }
    }
}

/// A name that a module neither imports nor has as a child is one of the module's own items.
fn module_if_defined_there(
    modules: &PathsByModule,
    module: &[String],
    path: &[String],
) -> Option<ModulePath> {
    let name = path.first()?;
    let is_imported = modules.get(module)?.iter().any(|import| import.imported_as.as_ref() == Some(name));
    let is_module = name == "super" || modules.contains_key(&[module, std::slice::from_ref(name)].concat());
    (!is_imported && !is_module).then(|| module.to_vec())
}

/// Lists the imports that lie on a circle.
fn imports_on_circles(modules: &PathsByModule) -> Vec<String> {
    let mut graph = ImportGraph::new();
    for (from, paths) in modules {
        for path in paths.iter().filter(|path| !path.is_reexport) {
            let Some(to) = find_defining_module(modules, from, &path.segments).filter(|to| to != from) else {
                continue;
            };
            let shared = from.iter().zip(&to).take_while(|(one, other)| one == other).count();
            // Below their common parent, each side counts as one. The parent's own file is a side of its own.
            let side = |module: &ModulePath| {
                module
                    .get(..=shared)
                    .map_or_else(|| [module.clone(), vec!["self".into()]].concat(), <[_]>::to_vec)
            };
            let example = format!("{} names {}", format_module_path(from), path.segments.join("::"));
            graph.entry(side(from)).or_default().entry(side(&to)).or_insert(example);
        }
    }
    let imports =
        graph.iter().flat_map(|(from, targets)| targets.iter().map(move |(to, example)| (from, to, example)));
    let circular =
        imports.filter(|(from, to, _)| imports_transitively(&graph, to, from, &mut BTreeSet::new()));
    circular
        .map(|(from, to, example)| {
            format!("{} -> {} ({example})", format_module_path(from), format_module_path(to))
        })
        .collect()
}

fn imports_transitively<'a>(
    graph: &'a ImportGraph,
    from: &'a ModulePath,
    goal: &ModulePath,
    seen: &mut BTreeSet<&'a ModulePath>,
) -> bool {
    let mut targets = graph.get(from).into_iter().flat_map(BTreeMap::keys);
    from == goal || seen.insert(from) && targets.any(|next| imports_transitively(graph, next, goal, seen))
}

fn format_module_path(module: &[String]) -> String {
    if module.is_empty() { "crate".into() } else { module.join("::") }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn circles_in(files: &[(&str, &str)]) -> Vec<String> {
        let module =
            |name: &str| name.split("::").filter(|part| !part.is_empty()).map(String::from).collect();
        let modules =
            files.iter().map(|(name, source)| (module(name), paths::paths_named_in(source))).collect();
        imports_on_circles(&modules).iter().map(|line| line.split(" (").next().unwrap().into()).collect()
    }

    #[test]
    fn a_circle_is_found_through_braces_and_reexports() {
        let files = [
            ("", "pub use a::{A, Other as B};"),
            ("a", "fn f() { crate::b::g() }"),
            ("b", "use crate::{B, c};"),
            ("c", ""),
        ];
        assert_eq!(circles_in(&files), ["a -> b", "b -> a"]);
    }

    #[test]
    fn a_child_may_not_import_from_a_parent_that_uses_it() {
        let files = [("", ""), ("a", "pub struct A; fn f() { b::g() }"), ("a::b", "use super::A;")];
        assert_eq!(circles_in(&files), ["a::b -> a::self", "a::self -> a::b"]);
    }

    #[test]
    fn comments_strings_and_plain_reexports_are_not_imports() {
        let files = [
            ("", "pub struct Root; pub use a::A;"),
            ("a", "use crate::{Root, b};"),
            ("b", "// crate::a\nconst S: &str = \"\\\" crate::a\";"),
        ];
        assert_eq!(circles_in(&files), [""; 0]);
    }
}

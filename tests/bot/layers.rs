//! The code keeps to its layers, and no files import each other in a circle.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{UseTree, visit::Visit};

type ModulePath = Vec<String>;

/// Each module may import only those before it.
const LAYERS: &str = "basics lexicon speech text engine games coach room schedule ranking clock store config host discord cli";
const DISCORD_LAYERS: &str =
    "api locales options ui tokens bot handler boards schedules commands interactions runtime";
/// The layers before this one do no I/O and read no clock.
const FIRST_IMPURE: &str = "clock";
const IMPURE: [&str; 7] = ["clap", "tokio", "serenity", "sqlx", "reqwest", "SystemTime", "Instant"];
/// All that the wire may know besides itself.
const KNOWN_TO_THE_API: [&str; 3] = ["basics", "clock", "config"];

/// Every path that a file names, outside its tests.
#[derive(Default)]
struct Paths(Vec<ModulePath>);

impl Paths {
    fn add_tree(&mut self, before: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [before, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add_tree(&with(&path.ident), &path.tree),
            UseTree::Name(syn::UseName { ident })
            | UseTree::Rename(syn::UseRename { ident, .. }) => self.0.push(with(ident)),
            UseTree::Glob(_) => self.0.push(before.to_vec()),
            UseTree::Group(group) => {
                group.items.iter().for_each(|item| self.add_tree(before, item))
            }
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.0.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        syn::visit::visit_path(self, path);
    }

    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}
}

/// The paths that each module names. Those within the crate begin with `crate`.
fn modules(path: &Path, module: &[String], found: &mut BTreeMap<ModulePath, Vec<ModulePath>>) {
    for entry in fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()) {
        let name = entry.file_stem().unwrap().to_str().unwrap().to_owned();
        let own = if name == "mod" {
            module.to_vec()
        } else {
            [module, std::slice::from_ref(&name)].concat()
        };
        if ["tests", "solver_tests", "testing", "main"].contains(&name.as_str())
            || entry.extension().is_some_and(|it| it != "rs")
        {
            continue;
        } else if entry.is_dir() {
            modules(&entry, &own, found);
            continue;
        }
        let mut paths = Paths::default();
        paths.visit_file(&syn::parse_file(&fs::read_to_string(&entry).unwrap()).unwrap());
        let is_child =
            |name: &str| path.join(name).is_dir() || path.join(format!("{name}.rs")).exists();
        let absolute = |named: ModulePath| match named[0].as_str() {
            "super" => [module_above(&own), &named[1..]].concat(),
            "self" => [&own, &named[1..]].concat(),
            first if name == "mod" && named.len() > 1 && is_child(first) => {
                [own.clone(), named].concat()
            }
            _ => named,
        };
        found.insert(own.clone(), paths.0.into_iter().map(absolute).collect());
    }
}

fn module_above(module: &[String]) -> &[String] {
    &module[..module.len() - 1]
}

fn source() -> BTreeMap<ModulePath, Vec<ModulePath>> {
    let mut found = BTreeMap::new();
    modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &["crate".to_owned()], &mut found);
    found
}

#[test]
fn a_module_imports_only_the_layers_before_it() {
    let depth = |layers: &str, name: &str| {
        layers
            .split_whitespace()
            .position(|layer| layer == name)
            .unwrap_or_else(|| panic!("{name} is in no layer"))
    };
    for (module, paths) in source() {
        for path in paths {
            let allowed = match (&module[1..], &path[..]) {
                ([own, ..], [root, other, rest @ ..]) if root == "crate" => {
                    match (&module[2..], rest) {
                        ([own_part, ..], [other_part, ..]) if own == "discord" && other == own => {
                            depth(DISCORD_LAYERS, other_part) <= depth(DISCORD_LAYERS, own_part)
                        }
                        ([part, ..], _) if own == "discord" && part == "api" => {
                            KNOWN_TO_THE_API.contains(&other.as_str())
                        }
                        _ => depth(LAYERS, other) <= depth(LAYERS, own),
                    }
                }
                (own, _) => {
                    depth(LAYERS, &own[0]) >= depth(LAYERS, FIRST_IMPURE)
                        || !path.iter().any(|part| IMPURE.contains(&part.as_str()))
                }
            };
            assert!(allowed, "{} uses {}", module.join("::"), path.join("::"));
        }
    }
}

/// A folder's `mod.rs` may hold the type that its files extend, so they may import from it.
#[test]
fn no_files_import_each_other_in_a_circle() {
    let source = source();
    let defining_file = |path: &ModulePath| {
        let file = (2..=path.len())
            .rev()
            .map(|length| &path[..length])
            .find(|file| source.contains_key(*file))?;
        let name = path.get(file.len());
        let re_export = source[file].iter().find(|named| {
            named.starts_with(file) && named.len() > file.len() + 1 && named.last() == name
        });
        Some(re_export.map_or(file, |named| &named[..=file.len()]).to_vec())
    };
    let mut imports: BTreeMap<&ModulePath, BTreeSet<ModulePath>> = (source.iter())
        .map(|(module, paths)| {
            (
                module,
                paths
                    .iter()
                    .filter_map(defining_file)
                    .filter(|file| !module.starts_with(file))
                    .collect(),
            )
        })
        .collect();
    assert!(imports.values().any(|files| files.len() > 10), "no imports were found");
    // Taking away the files that import nothing, or that nothing imports, leaves only circles.
    while let Some(&end) = imports.keys().find(|&&file| {
        !imports[file].iter().any(|other| imports.contains_key(other))
            || !imports.values().any(|others| others.contains(file))
    }) {
        imports.remove(end);
    }
    assert_eq!(imports.keys().map(|file| file.join("::")).collect::<Vec<_>>(), [""; 0]);
}

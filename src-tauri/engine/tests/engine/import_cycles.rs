//! No module of the engine or the game may be in an import cycle, among files or among folders.
//!
//! Only paths are seen. A call to a method that another file's `impl` block adds is not.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use proc_macro2::{Spacing, TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree};

/// A path's segments. A module's own path is from the crate's root, without `crate`.
type Path = Vec<String>;
type Graph = BTreeMap<Path, BTreeSet<Path>>;
/// The text of a file, by its path under `src`.
type Sources<'a> = &'a dyn Fn(&str) -> Option<String>;

/// Glob imports can lead a look-up round in a circle.
const MOST_REEXPORTS: usize = 8;

#[derive(Default)]
struct Module {
    /// The module whose file holds this one: itself, unless it is inline.
    file: Path,
    defined: BTreeSet<String>,
    imports: BTreeMap<String, Path>,
    globs: Vec<Path>,
    mentions: Vec<Path>,
    children: Vec<syn::ItemMod>,
}

impl Module {
    fn import(&mut self, mut path: Path, tree: &UseTree) {
        let (name, alias) = match tree {
            UseTree::Path(step) => return self.import(child(&path, &step.ident), &step.tree),
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.import(path.clone(), tree));
            }
            UseTree::Glob(_) => {
                self.mentions.push(child(&path, "self"));
                return self.globs.push(child(&path, "self"));
            }
            UseTree::Name(it) if it.ident == "self" => (&it.ident, path.last().cloned()),
            UseTree::Name(it) => (&it.ident, Some(it.ident.to_string())),
            UseTree::Rename(it) => (&it.ident, Some(it.rename.to_string())),
        };
        path.push(name.to_string());
        self.imports.extend(alias.map(|alias| (alias, path.clone())));
        self.mentions.push(path);
    }

    /// A lone name is a local, or was counted where it was imported.
    fn mention(&mut self, path: Path) {
        if path.len() > 1 {
            self.mentions.push(path);
        }
    }

    /// A macro's arguments are not parsed, so this looks for names joined by `::`.
    fn scan(&mut self, tokens: TokenStream) {
        let (mut path, mut is_joined) = (Path::new(), false);
        for token in tokens {
            match token {
                TokenTree::Punct(mark) if mark.as_char() == ':' => {
                    is_joined |= mark.spacing() == Spacing::Joint;
                    continue;
                }
                TokenTree::Ident(name) if is_joined => path.push(name.to_string()),
                other => {
                    self.mention(std::mem::take(&mut path));
                    match other {
                        TokenTree::Ident(name) => path.push(name.to_string()),
                        TokenTree::Group(group) => self.scan(group.stream()),
                        _ => {}
                    }
                }
            }
            is_joined = false;
        }
        self.mention(path);
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        let name = match item {
            Item::Mod(it) if is_for_tests(&it.attrs) => return,
            Item::Use(it) if is_for_tests(&it.attrs) => return,
            Item::Mod(it) => return self.children.push(it.clone()),
            Item::Use(it) => return self.import(Path::new(), &it.tree),
            Item::Const(it) => Some(&it.ident),
            Item::Enum(it) => Some(&it.ident),
            Item::Fn(it) => Some(&it.sig.ident),
            Item::Macro(it) => it.ident.as_ref(),
            Item::Static(it) => Some(&it.ident),
            Item::Struct(it) => Some(&it.ident),
            Item::Trait(it) => Some(&it.ident),
            Item::Type(it) => Some(&it.ident),
            _ => None,
        };
        self.defined.extend(name.map(ToString::to_string));
        visit::visit_item(self, item);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mention(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_token_stream(&mut self, tokens: &TokenStream) {
        self.scan(tokens.clone());
    }

    /// `pub(in crate::rules)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let mut lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists.any(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}

fn child(parent: &[String], name: impl ToString) -> Path {
    [parent, &[name.to_string()]].concat()
}

enum Target {
    Module(Path),
    /// An item, by the module that defines it.
    Item(Path),
}

#[derive(Default)]
struct Crate(BTreeMap<Path, Module>);

impl Crate {
    fn add_file(&mut self, path: &Path, sources: Sources) {
        let stem = if path.is_empty() { "lib".to_owned() } else { path.join("/") };
        let text = sources(&format!("{stem}.rs")).or_else(|| sources(&format!("{stem}/mod.rs")));
        let text = text.unwrap_or_else(|| panic!("no file for {stem}"));
        let file = syn::parse_file(&text).unwrap_or_else(|error| panic!("{stem}: {error}"));
        self.add(path, path, &file.items, sources);
    }

    fn add(&mut self, path: &Path, file: &Path, items: &[Item], sources: Sources) {
        let mut module = Module { file: file.clone(), ..Module::default() };
        items.iter().for_each(|item| module.visit_item(item));
        for declared in &module.children {
            let path = child(path, &declared.ident);
            match &declared.content {
                Some((_, items)) => self.add(&path, file, items, sources),
                None => self.add_file(&path, sources),
            }
        }
        self.0.insert(path.clone(), module);
    }

    /// What `path` means in the module `from`, unless it is another crate's.
    fn resolve(&self, from: &Path, path: &[String], depth: usize) -> Option<Target> {
        let mut here = from.clone();
        for (index, name) in path.iter().enumerate() {
            match name.as_str() {
                "crate" => here.clear(),
                "super" => drop(here.pop()),
                "self" => {}
                _ => match self.look_up(&here, name, index + 1 == path.len(), depth)? {
                    Target::Module(module) => here = module,
                    item => return Some(item),
                },
            }
        }
        Some(Target::Module(here))
    }

    fn look_up(&self, within: &Path, name: &str, is_last: bool, depth: usize) -> Option<Target> {
        let depth = depth.checked_sub(1)?;
        let module = &self.0[within];
        let submodule = || {
            Some(child(within, name)).filter(|path| self.0.contains_key(path)).map(Target::Module)
        };
        let defined = || module.defined.contains(name).then(|| Target::Item(within.clone()));
        let imported = || self.resolve(within, module.imports.get(name)?, depth);
        let globbed = || {
            let mut globs = module.globs.iter();
            globs.find_map(|glob| self.resolve(within, &child(glob, name), depth))
        };
        // A function may share its module's name, and only a path's last segment can mean it.
        let found = if is_last {
            defined().or_else(imported).or_else(submodule)
        } else {
            submodule().or_else(defined).or_else(imported)
        };
        found.or_else(globbed)
    }

    /// Which files use which, and which modules use which others of the same parent.
    fn graphs(&self) -> [Graph; 2] {
        let (mut files, mut siblings) = (Graph::new(), Graph::new());
        for (path, module) in &self.0 {
            for mention in &module.mentions {
                let Some(target) = self.resolve_or_nearest(path, mention) else { continue };
                let (from, to) = (&module.file, &self.0[&target].file);
                if from != to {
                    files.entry(from.clone()).or_default().insert(to.clone());
                }
                if let Some(fork) = from.iter().zip(to).position(|(a, b)| a != b) {
                    siblings
                        .entry(from[..=fork].to_vec())
                        .or_default()
                        .insert(to[..=fork].to_vec());
                }
            }
        }
        [files, siblings]
    }

    /// An item that a macro defines cannot be seen, so it counts for the module that is named.
    fn resolve_or_nearest(&self, from: &Path, path: &[String]) -> Option<Path> {
        let mut prefixes = (1..=path.len()).rev().map(|length| &path[..length]);
        let (Target::Module(module) | Target::Item(module)) =
            prefixes.find_map(|prefix| self.resolve(from, prefix, MOST_REEXPORTS))?;
        Some(module)
    }
}

/// Searches depth first from the end of `trail`. Nothing in `cleared` leads to a cycle.
fn cycle_from<'a>(
    graph: &'a Graph,
    trail: &mut Vec<&'a Path>,
    cleared: &mut BTreeSet<&'a Path>,
) -> Option<String> {
    let (&last, before) = trail.split_last()?;
    if let Some(start) = before.iter().position(|&module| module == last) {
        let name = |path: &&Path| if path.is_empty() { "crate".into() } else { path.join("::") };
        return Some(trail[start..].iter().map(name).collect::<Vec<_>>().join(" -> "));
    }
    for next in graph.get(last).into_iter().flatten() {
        if !cleared.contains(next) {
            trail.push(next);
            if let Some(cycle) = cycle_from(graph, trail, cleared) {
                return Some(cycle);
            }
            trail.pop();
        }
    }
    cleared.insert(last);
    None
}

fn find_cycle(sources: Sources) -> Option<String> {
    let mut modules = Crate::default();
    modules.add_file(&Path::new(), sources);
    modules.graphs().iter().zip(["files", "folders"]).find_map(|(graph, kind)| {
        let mut cleared = BTreeSet::new();
        let cycle = graph.keys().find_map(|it| cycle_from(graph, &mut vec![it], &mut cleared))?;
        Some(format!("{kind}: {cycle}"))
    })
}

fn assert_no_cycle_in(folder: &str) {
    let source = format!("{}/../{folder}/src", env!("CARGO_MANIFEST_DIR"));
    if let Some(cycle) = find_cycle(&|file| fs::read_to_string(format!("{source}/{file}")).ok()) {
        panic!("{folder} has an import cycle among {cycle}");
    }
}

#[test]
fn the_engine_has_no_import_cycle() {
    assert_no_cycle_in("engine");
}

#[test]
fn the_game_has_no_import_cycle() {
    assert_no_cycle_in("game");
}

/// A small crate in which `high` uses `low::a`, with something added to `low::a` and `low::b`.
fn cycle_with(in_a: &str, in_b: &str) -> Option<String> {
    find_cycle(&|file| match file {
        "lib.rs" => Some("mod high; mod low; pub use high::High;".into()),
        "high.rs" => Some("use crate::low::A; pub struct High(A);".into()),
        "low/mod.rs" => Some("mod a; mod b; pub use a::A; pub use b::*;".into()),
        "low/a.rs" => Some(format!("pub struct A; {in_a}")),
        "low/b.rs" => Some(format!("pub struct B; {in_b}")),
        _ => None,
    })
}

#[test]
fn a_cycle_of_files_is_found_however_it_is_written() {
    for import in [
        "use crate::high::High;",
        "use crate::{High as Other};",
        "use super::super::high::*;",
        "use crate::high::{self};",
        "fn f(_: Vec<crate::High>) {}",
        "fn f() { assert!(matches!(x, Y { field: crate::High(_) })); }",
        "mod inline { use crate::High; }",
    ] {
        let cycle = cycle_with(import, "");
        assert_eq!(cycle.as_deref(), Some("files: high -> low::a -> high"), "{import}");
    }
    let cycle = cycle_with("use super::B;", "use super::A;");
    assert_eq!(cycle.as_deref(), Some("files: low::a -> low::b -> low::a"));
}

#[test]
fn a_cycle_of_folders_is_found_though_no_file_is_in_one() {
    let cycle = cycle_with("", "use crate::High;");
    assert_eq!(cycle.as_deref(), Some("folders: high -> low -> high"));
}

#[test]
fn tests_and_imports_that_go_one_way_make_no_cycle() {
    assert_eq!(cycle_with("#[cfg(test)] mod tests { use crate::High; }", "use super::A;"), None);
}

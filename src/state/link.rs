//! Addresses: `#/table?tp=7&fp=3&fn=2&tn=2`. A link holds everything typed on a screen, verbatim.

pub use super::route::Route;
use super::{classroom::Kind, table::Origin};
use crate::{stats::study::combine::Rule, text::Language};

/// What is wrong with a link, apart from the values of its fields, which have messages of their own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    UnknownScreen(String),
    /// The key comes twice, with different values. It is left empty.
    Repeated(String),
    /// The key and a value that it cannot have. The default is used.
    UnknownOption(String, String),
}

/// Keys that take one of a few words.
const OPTIONS: &[(&str, &[&str])] = &[
    ("interval", &["score", "exact"]),
    ("reference", &["gold_standard", "comparator"]),
    ("given", &["rates", "ratios"]),
    ("scale", &["percent", "fraction"]),
    ("picture", &Kind::IDS),
    ("group", &["truth", "result"]),
    ("axis", &["linear", "log"]),
    ("mode", &["present"]),
    ("origin", &Origin::IDS),
    ("rule", &Rule::IDS),
    ("shade", &["count", "row", "column"]),
];

/// Keys that hold a list by coming more than once.
const LISTS: &[&str] = &["label", "draft"];

/// The key that lists the fields still holding an example's value.
const EXAMPLE: &str = "example";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub route: Route,
    keys: Vec<(String, String)>,
}

impl Link {
    pub fn new(route: Route) -> Link {
        Link { route, keys: Vec::new() }
    }

    pub fn parse(hash: &str) -> (Link, Option<Damage>) {
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let name = path.trim_matches(['#', '/']);
        let Some(route) = Route::ALL.into_iter().find(|route| route.id() == name || name.is_empty()) else {
            return (Link::new(Route::Table), Some(Damage::UnknownScreen(name.to_owned())));
        };
        let (mut link, mut damage) = (Link::new(route), None);
        for (key, value) in form_urlencoded::parse(query.as_bytes()) {
            let (key, value) = (key.into_owned(), value.into_owned());
            let known = match OPTIONS.iter().find(|(option, _)| *option == key) {
                Some((_, words)) => words.contains(&value.as_str()),
                None => key != "lang" || Language::from_tag(&value).is_some(),
            };
            if !known {
                damage = Some(Damage::UnknownOption(key, value));
            } else if LISTS.contains(&key.as_str()) || !link.has(&key) {
                link.keys.push((key, value));
            } else if link.text(&key) != value && route.inputs().contains(&key.as_str()) {
                link.set(&key, "");
                damage = Some(Damage::Repeated(key));
            }
            if link.keys.len() > MAX_KEYS {
                break;
            }
        }
        (link, damage)
    }

    pub fn hash(&self) -> String {
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.keys).finish();
        ["#/", self.route.id(), if query.is_empty() { "" } else { "?" }, &query].concat()
    }

    pub fn all<'a>(&'a self, key: &str) -> impl Iterator<Item = &'a str> {
        self.keys.iter().filter(move |(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.all(key).next()
    }

    pub fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    /// The key's value, which is empty if the key is missing.
    pub fn text(&self, key: &str) -> &str {
        self.get(key).unwrap_or_default()
    }

    pub fn has_input(&self) -> bool {
        self.route.inputs().iter().any(|key| self.has(key))
    }

    /// Sets a value, which is then the user's own.
    pub fn set(&mut self, key: &str, value: &str) {
        self.write(key, value);
        self.mark_example(key, false);
    }

    fn write(&mut self, key: &str, value: &str) {
        match self.keys.iter_mut().find(|(name, _)| name == key) {
            Some((_, old)) => value.clone_into(old),
            None => self.push(key, value),
        }
    }

    pub fn push(&mut self, key: &str, value: &str) {
        self.keys.push((key.to_owned(), value.to_owned()));
    }

    pub fn remove(&mut self, key: &str) {
        self.keys.retain(|(name, _)| name != key);
        self.mark_example(key, false);
    }

    pub fn with(mut self, values: &[(&str, &str)]) -> Link {
        values.iter().for_each(|(key, value)| self.set(key, value));
        self
    }

    pub fn without(mut self, keys: &[&str]) -> Link {
        keys.iter().for_each(|key| self.remove(key));
        self
    }

    /// With these keys as `other` has them, or lacks them.
    pub fn copying(self, keys: &[&str], other: &Link) -> Link {
        let values: Vec<(&str, &str)> = keys.iter().filter_map(|&key| Some((key, other.get(key)?))).collect();
        self.without(keys).with(&values)
    }

    /// Exchanges the values of each pair of keys. A value that was an example's stays marked as one.
    pub fn swapped(&self, pairs: &[(&str, &str)]) -> Link {
        let mut link = self.clone();
        for (to, from) in pairs.iter().flat_map(|&(one, other)| [(one, other), (other, one)]) {
            link.write(to, self.text(from));
            link.mark_example(to, self.is_example(from));
        }
        link
    }

    pub fn is_example(&self, key: &str) -> bool {
        self.text(EXAMPLE).split('.').any(|marked| marked == key)
    }

    pub fn has_example(&self) -> bool {
        self.route.inputs().iter().any(|key| self.is_example(key))
    }

    /// Without whatever an example put there.
    pub fn without_example(self) -> Link {
        let marked = self.text(EXAMPLE).to_owned();
        self.without(&marked.split('.').collect::<Vec<_>>())
    }

    /// Whether the columns, or a matrix's rows, are only a comparator's results and not the truth.
    pub fn is_agreement(&self) -> bool {
        self.route != Route::Rates && self.text("reference") == "comparator"
    }

    pub fn mark_example(&mut self, key: &str, is_example: bool) {
        if self.is_example(key) == is_example {
            return;
        }
        let others = self.text(EXAMPLE).split('.').filter(|marked| !marked.is_empty() && *marked != key);
        let marked = others.chain(is_example.then_some(key)).collect::<Vec<_>>().join(".");
        self.keys.retain(|(name, _)| name != EXAMPLE);
        if !marked.is_empty() {
            self.push(EXAMPLE, &marked);
        }
    }
}

/// More than any link of ours has: a label for each class and a draft for each editable cell.
const MAX_KEYS: usize = 4000;

//! What typing, Clear, an example and a hand-over do to a link. It all follows from the declarations of its keys.

use super::{
    About, Description, Key, Kind, Link, OnClear, Schema,
    form::needs_scale,
    keys::{CELLS, SCALE},
};

impl Link {
    fn without_each(self, goes: impl Fn(Key) -> bool) -> Link {
        self.screen.keys().filter(|&key| goes(key)).fold(self, Link::without)
    }

    /// Whether `key` says something about any of `data`.
    fn describes(screen: &Schema, key: Key, data: &[Key]) -> bool {
        match key.describes {
            Some((_, About::AllInput)) => screen.inputs().any(|input| data.contains(&input)),
            Some((_, About::Keys(keys))) => keys.iter().any(|key| data.contains(key)),
            None => false,
        }
    }

    /// After the user typed in a field. Warnings about what it held go, as does its other form, and names and answers stay.
    pub fn typed(self, field: Key, text: &str) -> Link {
        let screen = self.screen;
        let other_form = screen.key(field.name).map_or(&[][..], |declared| declared.other_form);
        let is_stale = |key: Key| {
            other_form.contains(&key)
                || (key.description() == Some(Description::Warning) && Link::describes(screen, key, &[field]))
        };
        let link = self.with(&[(field, text)]).without_each(is_stale);
        // The answer to "0.9% or 90%?" holds until a prevalence is typed, so that mending the rates cannot turn
        // 0.2 from 20% to 0.2%.
        let is_prevalence = matches!(field.kind, Kind::Prevalence | Kind::OneIn);
        if is_prevalence && !needs_scale(&link, field) { link.without(SCALE.key) } else { link }
    }

    /// After four counts were typed or pasted over the cells.
    pub fn with_counts(self, counts: [u64; 4]) -> Link {
        CELLS.into_iter().zip(counts).fold(self, |link, (key, count)| link.typed(key, &count.to_string()))
    }

    /// Without these keys, and without whatever describes them.
    pub fn without_data(self, data: &[Key]) -> Link {
        let screen = self.screen;
        self.without_each(|key| data.contains(&key) || Link::describes(screen, key, data))
    }

    /// Ready for a paste or a file to take the place of these keys. Labels stay only if the user had no data of their
    /// own there, since they were then typed ahead of it.
    pub fn making_way(self, data: &[Key]) -> Link {
        let has_own = data.iter().any(|&key| !self.text(key).is_empty() && !self.is_example(key));
        let is_typed_ahead =
            |key: &Key| !has_own && key.kind == Kind::Name && key.describes.is_some() && !self.is_example(*key);
        let emptied = self.clone().without_data(data);
        self.screen.keys().filter(is_typed_ahead).fold(emptied, |link, key| link.copying(key, &self))
    }

    /// Without the input, but with what describes it, for writing the same data again.
    pub fn without_input(self) -> Link {
        self.without_each(|key| key.is_input)
    }

    /// Without whatever an example put there, apart from its mode.
    pub fn without_example(mut self) -> Link {
        self.screen.keys().filter(|key| key.is_mode).for_each(|key| self.mark_example(key, false));
        let marked = self.clone();
        self.without_each(|key| marked.is_example(key))
    }

    /// After Clear.
    pub fn cleared(self) -> Link {
        let mut link = self.without_example().without_each(|key| key.on_clear != OnClear::Keep);
        link.screen.keys().filter(|key| key.on_clear == OnClear::Empty).for_each(|key| link.set(key, ""));
        link
    }

    /// With only what stays when an example is picked.
    pub fn ready_for_example(self) -> Link {
        self.without_each(|key| !key.outlasts_example)
    }

    /// A link to `screen` with nothing in it but what travels from this one.
    pub fn handed_over(&self, screen: &'static Schema) -> Link {
        let travels = |key: &Key| key.travels && self.screen.declares(*key);
        screen.keys().filter(travels).fold(Link::new(screen), |link, key| link.copying(key, self))
    }
}

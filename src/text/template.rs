//! Phrases with blanks.
//!
//! `{name}` is a value, `{name|one|many}` a word that agrees with it, `**…**` is emphasis and `[…](term_id)` links to
//! a definition. Values are never read as markup, so users' names stay text.

use std::mem::take;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Span {
    Plain(String),
    Strong(String),
    Link(String, &'static str),
}

/// A filled-in phrase.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rich(pub Vec<Span>);

impl Rich {
    /// Text that is not a template, such as a user's own.
    pub fn verbatim(text: &str) -> Rich {
        Rich(vec![Span::Plain(text.to_owned())])
    }

    pub fn plain(&self) -> String {
        self.0.iter().map(|(Span::Plain(text) | Span::Strong(text) | Span::Link(text, _))| text.as_str()).collect()
    }

    /// This sentence, then another. Chinese needs no space between them.
    pub fn then(mut self, next: Rich) -> Rich {
        if !next.0.is_empty() && self.plain().ends_with(|last: char| last.is_ascii()) {
            self.0.push(Span::Plain(" ".into()));
        }
        self.0.extend(next.0);
        self
    }
}

/// A phrase that has no blanks.
impl From<&'static str> for Rich {
    fn from(template: &'static str) -> Rich {
        fill(template, &[])
    }
}

pub fn fill(template: &'static str, values: &[(&str, &str)]) -> Rich {
    fill_with(template, values, &|_| None)
}

/// Fills each blank from `values`, or else from `lookup`.
pub fn fill_with(template: &'static str, values: &[(&str, &str)], lookup: &dyn Fn(&str) -> Option<String>) -> Rich {
    let (mut spans, mut text, mut strong, mut rest) = (Vec::new(), String::new(), false, template);
    while let Some(at) = rest.find(['{', '*', '[', ']']) {
        text.push_str(&rest[..at]);
        let closing = match rest.as_bytes()[at] {
            b'{' => "}",
            b']' => ")",
            b'*' => "*",
            _ => "",
        };
        let (inside, after) = rest[at + 1..].split_once(closing).unwrap_or_default();
        match closing {
            "}" => {
                let mut words = inside.split('|');
                let name = words.next().unwrap_or_default();
                let given = values.iter().find(|(key, _)| *key == name).map(|(_, value)| (*value).to_owned());
                let value = given.or_else(|| lookup(name));
                debug_assert!(value.is_some(), "nothing fills {{{name}}} in {template:?}");
                let value = value.unwrap_or_default();
                let word = words.nth(usize::from(value != "1")).unwrap_or(&value);
                text.extend([gap(&text, word), word, gap(word, after)]);
            }
            ")" => spans.push(Span::Link(take(&mut text), &inside[1..])),
            _ => {
                spans.push(if strong { Span::Strong(take(&mut text)) } else { Span::Plain(take(&mut text)) });
                strong ^= closing == "*";
            }
        }
        rest = after;
    }
    spans.push(Span::Plain(text + rest));
    spans.retain(|span| !matches!(span, Span::Plain(text) if text.is_empty()));
    Rich(spans)
}

/// The space that sets a Chinese word off from a Latin letter or a digit.
pub fn gap(before: &str, after: &str) -> &'static str {
    let (chinese, latin) = (|c: char| matches!(c, '\u{4e00}'..='\u{9fff}'), |c: char| c.is_ascii_alphanumeric());
    let meet =
        before.ends_with(chinese) && after.starts_with(latin) || before.ends_with(latin) && after.starts_with(chinese);
    if meet { " " } else { "" }
}

//! What the user has chosen about a file. Columns go by their headings and classes by their labels, so the same choices
//! fit any file that has those.

use crate::{input::labels::split_unit, stats::study::combine};
use serde::{Deserialize, Serialize};

/// The most tests in one analysis.
pub const MOST_TESTS: usize = 20;

/// Stands for a heading in the choices about a combination of tests. No column of a file is given this name.
pub const COMBINED: &str = "*combined";

/// What a choice is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    Sheet,
    Encoding,
    Delimiter,
    /// Whether a quoted cell may run over several lines.
    Quotes,
    /// The number of the header's row, or 0 for none.
    Header,
    /// Whether the row under the header belongs to it.
    Subheader,
    /// The heading of the reference standard's column.
    Reference,
    /// The heading of the column of counts, or nothing.
    Count,
    /// The heading of the column of ids, or nothing.
    Id,
    /// Which label of a column such as Unit or Analyte marks the rows to analyse.
    Subset,
    /// One for each column that is a test.
    Test,
    /// One for each column that is a rater, in a file with no reference standard. With no heading, it asks for them.
    Rater,
    /// Whether spellings such as `a` and `A` are one class.
    Spellings,
    /// The label of the positive class.
    Positive,
    /// Whether all the reference's other labels are negative.
    Rest,
    /// Whether one of the reference's labels is positive, negative or excluded.
    Side,
    /// What one label or code of a column stands for.
    Meaning,
    /// Whether a test gives a score, a positive or negative result, or one of several classes.
    Kind,
    Decimal,
    /// Whether bare numbers beside percentages are percentages too.
    Percent,
    /// Whether the columns of the classes hold logits, probabilities or mere scores.
    Scale,
    /// Whether the columns beside those, which the reference has no class for, are classes too.
    OtherClasses,
    /// Whether numbered columns stand for the classes in their sorted order.
    Numbering,
    Direction,
    /// One for each class, lowest first.
    Order,
    /// A [`Rule`] with its number.
    Cut,
    /// What a test is called in tables and figures.
    Name,
    /// The heading of the test whose details are shown.
    Selected,
    /// The cell of its matrix whose rows are listed: the actual class, a tab and the predicted class.
    Cell,
    /// One for each of the two tests that are compared at their cut-offs.
    Compared,
    /// The heading of the column that splits the rows into groups, or nothing.
    Group,
    /// The group whose figure is being defined.
    SelectedGroup,
    /// One for each test that is part of the combination.
    Combine,
    /// `serial` or `parallel`. Otherwise the combination is a logistic regression.
    Joining,
}

impl Topic {
    /// Whether it changes how the bytes become columns.
    pub fn is_of_file(self) -> bool {
        use Topic::*;
        matches!(self, Sheet | Encoding | Delimiter | Quotes | Header | Subheader)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub topic: Topic,
    /// The heading and the label that it is about, where the topic has them.
    pub column: String,
    pub label: String,
    pub answer: String,
}

impl Choice {
    pub fn new(topic: Topic, answer: &str) -> Choice {
        Choice { topic, column: String::new(), label: String::new(), answer: answer.to_owned() }
    }

    pub fn of_column(topic: Topic, column: &str, answer: &str) -> Choice {
        Choice { column: column.to_owned(), ..Choice::new(topic, answer) }
    }

    pub fn of_label(topic: Topic, column: &str, label: &str, answer: &str) -> Choice {
        Choice { label: label.to_owned(), ..Choice::of_column(topic, column, answer) }
    }

    /// Whether both answer the same question.
    pub fn rivals(&self, other: &Choice) -> bool {
        (self.topic, &self.column, &self.label) == (other.topic, &other.column, &other.label)
    }

    /// The heading of the column that it is about or names, if any.
    pub fn heading(&self) -> Option<&str> {
        let names_column =
            matches!(self.topic, Topic::Reference | Topic::Count | Topic::Id | Topic::Group | Topic::Selected);
        let name = if names_column { &self.answer } else { &self.column };
        (!name.is_empty()).then_some(name)
    }

    /// Whether taking back an earlier decision for this one leaves `other` without its meaning.
    fn voids(&self, other: &Choice) -> bool {
        use Topic::*;
        let rests_on_positive = matches!(other.topic, Rest | Side | Direction | Cut);
        match self.topic {
            Sheet => !matches!(other.topic, Reference | Test | Name),
            Delimiter => matches!(other.topic, Header | Subheader | Quotes),
            Header => other.topic == Subheader,
            Reference => {
                let is_taken = other.heading() == Some(&self.answer) && other.topic != Name;
                rests_on_positive || is_taken || matches!(other.topic, Positive | Order)
            }
            Positive => rests_on_positive,
            Count => other.heading().is_some() && other.heading() == self.heading(),
            Kind => other.column == self.column && matches!(other.topic, Meaning | Cut),
            Decimal | Percent => other.column == self.column && other.topic == Cut,
            _ => false,
        }
    }
}

/// How a cut-off is chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rule {
    #[default]
    Youden,
    Sensitivity,
    Specificity,
    Value,
}

impl Rule {
    pub const ALL: [Rule; 4] = [Rule::Youden, Rule::Sensitivity, Rule::Specificity, Rule::Value];

    fn id(self) -> &'static str {
        ["youden", "sensitivity", "specificity", "value"][self as usize]
    }

    /// The choice of this rule for a column, with its rate or value as typed.
    pub fn choice(self, column: &str, typed: &str) -> Choice {
        Choice::of_column(Topic::Cut, column, &[self.id(), typed].join(" "))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices(pub Vec<Choice>);

impl Choices {
    pub fn all(&self, topic: Topic) -> impl Iterator<Item = &Choice> {
        self.0.iter().filter(move |choice| choice.topic == topic)
    }

    /// The answer about a column, or about the whole file if `column` is empty.
    pub fn answer(&self, topic: Topic, column: &str) -> Option<&str> {
        self.all(topic).find(|choice| choice.column == column).map(|choice| choice.answer.as_str())
    }

    /// A column's rule for its cut-off, and the rule's number as typed.
    pub fn rule(&self, column: &str) -> (Rule, &str) {
        let answer = self.answer(Topic::Cut, column).unwrap_or_default();
        let (id, typed) = answer.split_once(' ').unwrap_or((answer, ""));
        (Rule::ALL.into_iter().find(|rule| rule.id() == id).unwrap_or_default(), typed)
    }

    /// How the tests of the combination are joined, unless it is by regression.
    pub fn joining(&self) -> Option<combine::Rule> {
        match self.answer(Topic::Joining, "")? {
            "serial" => Some(combine::Rule::Serial),
            "parallel" => Some(combine::Rule::Parallel),
            _ => None,
        }
    }

    /// What a column is called.
    pub fn name<'a>(&'a self, column: &'a str) -> &'a str {
        self.answer(Topic::Name, column).map(str::trim).filter(|name| !name.is_empty()).unwrap_or(self.heading(column))
    }

    /// A heading without its unit, unless only the unit tells two tests apart.
    pub fn heading<'a>(&self, column: &'a str) -> &'a str {
        fn bare(column: &str) -> &str {
            split_unit(column).map_or(column, |(name, _)| name)
        }
        let is_namesake = |test: &Choice| test.column != column && bare(&test.column) == bare(column);
        if self.all(Topic::Test).any(is_namesake) { column } else { bare(column) }
    }

    pub fn only(&self, is_wanted: impl Fn(&Choice) -> bool) -> Choices {
        Choices(self.0.iter().filter(|choice| is_wanted(choice)).cloned().collect())
    }

    /// Takes an answer to an open question.
    pub fn add(&mut self, choice: Choice) {
        match self.0.iter_mut().find(|earlier| earlier.rivals(&choice)) {
            Some(earlier) => *earlier = choice,
            None => self.0.push(choice),
        }
    }

    /// Takes back a decision. The choices that rested on it go too, and so are asked again.
    pub fn change(&mut self, choice: Choice) {
        self.0.retain(|other| !choice.voids(other));
        self.add(choice);
    }

    /// Puts these columns in the place of a topic's list.
    pub fn list(&mut self, topic: Topic, columns: &[String]) {
        self.0.retain(|choice| match (topic, choice.topic) {
            (Topic::Test, Topic::Combine) => columns.contains(&choice.column),
            // A probability that was typed as a cut-off belongs to one model.
            (Topic::Combine, Topic::Cut) => choice.column != COMBINED,
            (_, own) => own != topic,
        });
        self.0.extend(columns.iter().map(|column| Choice::of_column(topic, column, "")));
    }
}

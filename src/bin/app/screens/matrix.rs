//! A pasted or edited k×k matrix, with the figures of each class and of the whole.

use crate::{
    components::{
        announcer::announce,
        canvas::Canvas,
        class_editor::class_editor,
        class_table::class_table,
        controls::{button, element, fold, group, list, segments, term, when},
        definition::Panel,
        figures::{figure, rows, section, value},
        gallery::card_head,
        grid::Grid,
        heatmap::{Editable, selected_class},
        messages::{message, messages, paragraph, rich},
        paste_box::paste_box,
        settings,
    },
    page::{Page, Shared},
};
use fourfold::{
    Cell, Confusion, Metric, Table,
    chart::heatmap::Shading,
    glossary::{self, Concept, Scope, Selection, Speaker, Term, Voice},
    input::paste::Orientation,
    report::{
        Figure, Group,
        matrix::{AGREEMENT, BASELINE, COUNTS, FRONT, Listing, ORDERED, Summary, cell_messages, describe_confusion},
        two_classes::TwoClasses,
    },
    state::{
        Action,
        file::in_matrix,
        form::Form,
        link::Route,
        matrix::MAX_LINKED,
        sheet::{Edit, MAX_EDITABLE, Sheet},
        table::with_counts,
    },
    text::format,
};
use yew::prelude::*;

/// With more classes than this, the matrix needs the width of two columns.
const MOST_BESIDE: usize = 6;

#[component]
pub fn Screen(page: &Page) -> Html {
    let (state, language) = (page.state(), page.language());
    let sheet = state.sheet();
    let mut form = Form::new(&state.link);
    let source = (sheet.and_then(Sheet::usable).cloned().map(Shared), form.beta(), form.confidence());
    let summary = use_memo(source, |(matrix, beta, confidence)| {
        Summary::new(matrix.clone().map(|matrix| matrix.0), *beta, *confidence)
    });
    let listing = use_state(Listing::default);

    let class = sheet.and_then(|sheet| selected_class(page, sheet));
    let selection = Selection::read(&state.link).filter(|selection| selection.scope.class() == class);
    let test = TwoClasses::new(state);
    let (speaker, definition, lead);
    if state.link.is_agreement() {
        speaker = Speaker::new(language, Voice::Agreement, &state.link);
        definition = glossary::matrix::define_for_raters(
            selection.unwrap_or(Selection::whole(Metric::Kappa)),
            &speaker,
            sheet,
            &summary,
        );
        lead = summary.lead_of_raters(sheet, language);
    } else {
        speaker = Speaker::of_class(language, String::new());
        definition = glossary::matrix::define(
            selection.unwrap_or(Selection::whole(Metric::Accuracy)),
            language,
            sheet,
            &summary,
        );
        lead =
            test.as_ref().map_or_else(|| summary.lead(sheet, language), |test| test.say(language.file().two_classes));
    }
    let panel = Panel::new(page, definition);
    let class_card = sheet
        .zip(class)
        .map(|(sheet, class)| one_class(page, sheet, class, panel.selection().term))
        .unwrap_or_default();
    // The positive class's table is among the results already.
    let class_card = when(test.as_ref().is_none_or(|test| class != Some(test.class)), || class_card);
    let positive = test.map(|test| positive_class(page, &panel, &test, &summary)).unwrap_or_default();
    let view = Results { page, panel: &panel, speaker: &speaker, summary: &summary };
    let figures =
        if state.link.is_agreement() { view.of_raters() } else { view.of_model(sheet, &form, &listing, &class_card) };
    let results = group(
        "section",
        "card results",
        [
            element("h2", "unseen", language.shell().results),
            paragraph(page, "lead", &lead),
            positive,
            figures,
            settings::intervals(page, &form, summary.confidence),
        ],
    );
    let inputs = group("div", "inputs", [inputs(page, sheet), element("div", "card spare", panel.inline(page))]);
    let layout = if sheet.is_some_and(|sheet| sheet.classes() > MOST_BESIDE) {
        "screen matrix stacked"
    } else {
        "screen matrix"
    };
    group("div", layout, [inputs, results, panel.aside(page, class_card), announce(lead.plain())])
}

struct Results<'a> {
    page: &'a Page,
    panel: &'a Panel,
    speaker: &'a Speaker,
    summary: &'a Summary,
}

impl Results<'_> {
    fn figures(&self, terms: &[Term]) -> Vec<Figure> {
        terms.iter().filter_map(|&term| self.summary.whole(term)).collect()
    }

    fn headed(&self, heading: &'static str, terms: &[Term]) -> Html {
        let group = Group { heading: heading.into(), figures: self.figures(terms) };
        section(self.page, self.panel, self.speaker, &group, Html::default())
    }

    fn of_raters(&self) -> Html {
        let text = self.page.language().matrix();
        list(vec![
            self.headed(text.overall, &AGREEMENT),
            self.headed(text.ordered, &ORDERED),
            element("p", "quiet withheld", text.withheld),
        ])
    }

    fn of_model(
        &self,
        sheet: Option<&Sheet>,
        form: &Form,
        listing: &UseStateHandle<Listing>,
        class_card: &Html,
    ) -> Html {
        let Results { page, panel, speaker, summary } = *self;
        let (language, text, selection) = (page.language(), page.language().matrix(), panel.selection());
        let count = |shown: &Figure| {
            let content = vec![element("span", "name", speaker.name(shown.selection.term)), value(shown, speaker)];
            figure(page, panel, shown, "count", list(content))
        };
        let per_class = |sheet: &Sheet| {
            group(
                "div",
                "figures",
                [
                    element("h3", "", rich(page, &text.per_class.into())),
                    class_table(page, panel, sheet, summary, listing),
                    settings::beta(page, form),
                    when(page.narrow, || class_card.clone()),
                    when(selection.scope != Scope::Whole, || panel.inline(page)),
                ],
            )
        };
        let is_folded = BASELINE.contains(&selection.term) || ORDERED.contains(&selection.term);
        let folded = || list(vec![self.headed(text.baseline, &BASELINE), self.headed(text.ordered, &ORDERED)]);
        list(vec![
            element("div", "counts", list(self.figures(&COUNTS).iter().map(count).collect())),
            when(COUNTS.contains(&selection.term), || panel.inline(page)),
            rows(page, panel, speaker, &self.figures(&FRONT[..1])),
            sheet
                .and_then(|sheet| summary.remark(sheet, language))
                .map(|remark| message(page, &remark))
                .unwrap_or_default(),
            sheet.map(per_class).unwrap_or_default(),
            self.headed(text.overall, &FRONT[1..]),
            sheet.map(|sheet| confusions(page, sheet, &summary.confusions)).unwrap_or_default(),
            fold(page, "more", language.table().more, is_folded, &folded),
        ])
    }
}

/// The `file` screen shows its labels here too. Their counts are the file's, and cannot be edited.
pub fn is_of_file(page: &Page) -> bool {
    page.state().link.route == Route::File
}

fn inputs(page: &Page, sheet: Option<&Sheet>) -> Html {
    let (link, text) = (&page.state().link, page.language().matrix());
    let title = term(page, text.title, Selection::whole(Concept::ConfusionMatrix));
    let cleared = link.clone().without_example().without(Route::Matrix.inputs()).with(&[("counts", "")]);
    let head = match is_of_file(page) {
        true => element("div", "card-head", element("h2", "", title)),
        false => list(vec![card_head(page, title, cleared), paste_box(page)]),
    };
    group("section", "card", [head, sheet.map(|sheet| as_read(page, sheet)).unwrap_or_default()])
}

fn as_read(page: &Page, sheet: &Sheet) -> Html {
    let (state, text) = (page.state(), page.language().matrix());
    let editable = sheet.classes() <= MAX_EDITABLE;
    let shading = Shading::from_id(state.link.text("shade")) as usize;
    let shade = |index: usize| Action::Choose("shade", Shading::IDS[index].into());
    let positive = sheet.positive.as_ref().map(|positive| positive.class);
    list(vec![
        html! {
            <div
                data-matrix=""
                class={state.link.has_example().then_some("example")}
                data-orientation={if sheet.orientation == Orientation::Assumed { "assumed" } else { "stated" }}
                data-positive={positive.map(|class| class.to_string())}
            >
                if editable { <Editable ..page.clone() /> } else { <Canvas ..page.clone() /> }
            </div>
        },
        messages(page, &cell_messages(state, sheet)),
        group(
            "div",
            "samples",
            [element("span", "quiet", text.shade), segments(page, text.shade, &text.shades, shading, &shade)],
        ),
        group(
            "div",
            "samples",
            [
                match is_of_file(page) {
                    true => when(sheet.classes() <= MAX_LINKED, || {
                        button(page, "link", page.language().file().edit, Action::Replace(in_matrix(state)))
                    }),
                    false => button(page, "link", text.swap_axes, Action::EditMatrix(Edit::SwapAxes)),
                },
                positive
                    .filter(|_| !is_of_file(page))
                    .and_then(|class| Some(open_in_table(page, sheet.usable()?.one_vs_rest(class))))
                    .unwrap_or_default(),
            ],
        ),
        when(editable && !is_of_file(page), || {
            fold(page, "classes", text.edit_classes, false, &|| class_editor(page, sheet))
        }),
        settings::agreement(page, text.agreement),
        when(state.link.is_agreement(), || {
            settings::names(page, &Form::new(&state.link), &[("comparator", text.raters[0]), ("test", text.raters[1])])
        }),
    ])
}

fn open_in_table(page: &Page, table: Table) -> Html {
    let own = &page.state().link;
    // The names and the prevalence there belong to the table that this one replaces.
    let link = page.state().link_to(Route::Table).without(&["condition", "prevalence"]);
    let mut link = with_counts(link.copying(&["test", "comparator", "reference"], own), table.counts());
    Cell::ALL.iter().for_each(|cell| link.mark_example(cell.id(), own.is_example("counts")));
    button(page, "link", page.language().matrix().open_in_table, Action::Replace(link))
}

/// The selected class against the rest, as a 2×2 table.
fn one_class(page: &Page, sheet: &Sheet, class: usize, marked: Term) -> Html {
    let speaker = Speaker::of_class(page.language(), sheet.name(class));
    let table = sheet.usable().map(|matrix| matrix.one_vs_rest(class));
    let grid = Grid::fixed(page, &speaker, table, Some(marked), Scope::Class(class));
    group(
        "div",
        "one-class",
        [grid, element("div", "samples", table.map(|table| open_in_table(page, table)).unwrap_or_default())],
    )
}

/// The 2×2 table of a matrix with two classes, and its main rates with their intervals.
fn positive_class(page: &Page, panel: &Panel, test: &TwoClasses, summary: &Summary) -> Html {
    let (speaker, scope, language) = (&test.speaker, Scope::Class(test.class), page.language());
    let figures = test.figures(scope, summary.confidence);
    let predictive = Group { heading: test.say(language.table().own_prevalence), figures: figures[2..].into() };
    let grid = Grid::fixed(page, speaker, Some(test.table), Some(panel.selection().term), scope);
    let sides = element("span", "quiet", test.say(language.file().sides).plain());
    list(vec![
        group("div", "one-class", [grid, group("div", "samples", [sides, open_in_table(page, test.table)])]),
        rows(page, panel, speaker, &figures[..2]),
        section(page, panel, speaker, &predictive, Html::default()),
    ])
}

fn confusions(page: &Page, sheet: &Sheet, confusions: &[Confusion]) -> Html {
    let text = page.language().matrix();
    let item = |&confusion: &Confusion| {
        let label = describe_confusion(text.confusion, confusion, sheet).plain();
        let opens = Selection::new(Term::Cell(Cell::Fn), Scope::Class(confusion.actual));
        group("li", "", [term(page, label, opens), element("strong", "", format::count(confusion.count))])
    };
    when(!confusions.is_empty(), || {
        group(
            "div",
            "figures",
            [
                element("h3", "", text.confusions),
                element("ol", "confusions", list(confusions.iter().map(item).collect())),
            ],
        )
    })
}

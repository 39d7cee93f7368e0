//! What follows the percent agreements and kappa, on every screen that has them.

use super::{
    controls::{Disclosure, Fold},
    definition::Panel,
    fields::{Binding, Field, problems},
    figures::{section, section_with},
    messages::{MessageBox, rich},
};
use crate::page::Page;
use fourfold::{
    explain::{
        Figure, Speaker, Tone,
        agreement::{
            Agreement, Remark,
            acceptance::{Limit, limits},
        },
    },
    link::form::Form,
    screens::{Action, Message, common::agreement::FOLD},
    text::Rich,
};
use yew::prelude::*;

pub struct AgreementView<'a> {
    pub agreement: &'a Agreement,
    pub speaker: &'a Speaker,
    /// The figures above, of which each percent agreement can have an acceptance limit.
    pub figures: &'a [Figure],
    pub is_ordered: bool,
    /// The way to reverse one coding, on a screen that has one.
    pub reverse: Option<(Rich, Action)>,
}

impl AgreementView<'_> {
    pub fn view(self, page: &Page, panel: &Panel) -> Html {
        let (agreement, speaker, language) = (self.agreement, self.speaker, page.language());
        let (text, mut form) = (language.agreement(), Form::new(&page.state().link));
        let limits = limits(&mut form, self.figures, speaker);
        let is_needed = Agreement::has(panel.selection().term) || limits.iter().any(|limit| form.link.has(limit.key));
        let fold = Disclosure::open_if(page, FOLD, is_needed);
        let message = agreement.remark(self.is_ordered).map(|remark| Message {
            fixes: self.reverse.into_iter().filter(|_| remark == Remark::MayBeReversed).collect(),
            ..Message::new(Tone::Caution, agreement.worded(remark, speaker))
        });
        let fields: Vec<_> = limits.iter().map(|limit| (limit.key, limit.name)).collect();
        let level = form.confidence().map(|confidence| confidence.level());
        let two_errors = html! { <p class="quiet">{ text.two_errors }</p> };
        // Any of these would give a hidden answer away.
        if panel.hidden.any() {
            return Html::default();
        }
        html! {
            <div class="agreement">
                <p class="quiet test-results">{ agreement.sentences(speaker, true).plain() }</p>
                if let Some(message) = message {
                    <MessageBox {page} {message} />
                }
                <Fold label={text.more} state={&fold}>
                    if fold.is_open {
                        { acceptance(page, &form, &limits, level, speaker) }
                        { section_with(page, panel, speaker, &agreement.of_kappa(language), two_errors) }
                        if let Some(group) = agreement.of_margins(language) {
                            { section(page, panel, speaker, &group) }
                        } else {
                            <p class="quiet">{ text.not_tested }</p>
                        }
                        { section(page, panel, speaker, &agreement.coefficients(language)) }
                    }
                </Fold>
                if !fold.is_open {
                    { problems(page, &form, &fields) }
                }
            </div>
        }
    }
}

fn acceptance(page: &Page, form: &Form, limits: &[Limit], level: Option<f64>, speaker: &Speaker) -> Html {
    let text = page.language().agreement();
    let fields: Vec<_> = limits.iter().map(|limit| (limit.key, limit.name)).collect();
    html! {
        <div class="figures" role="group" aria-label={text.acceptance}>
            <h3>{ text.acceptance }</h3>
            <p class="quiet">{ text.acceptance_hint }</p>
            <div class="fields">
                for limit in limits {
                    <Field binding={Binding::new(page, form, limit.key)} label={limit.name} />
                }
            </div>
            { problems(page, form, &fields) }
            <div aria-live="polite">
                for limit in limits {
                    if let Some(verdict) = level.and_then(|level| limit.verdict(level, speaker)) {
                        <p class="acceptance" data-limit={limit.key.name} data-met={limit.is_met().map(|is_met| is_met.to_string())}>
                            { rich(page, &verdict) }
                        </p>
                    }
                }
            </div>
        </div>
    }
}

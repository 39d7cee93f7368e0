//! Answers the page's requests: it reads the file once, has it analysed, and words the account.

use super::{
    account::Told,
    analysis::{Analysis, Answer},
    findings::{Findings, Refusal, Stop},
    sample::{self, SAMPLES},
    sheet::Sheet,
    source::Bytes,
    stages::Stage,
};
use crate::{
    input::{
        choices::{COMBINED, Choice, Choices, Topic},
        messages::{Listing, Request, Summary},
        paste::exported::spelling::BYTE_ORDER_MARK,
    },
    text::Language,
};
use std::io::Cursor;

#[derive(Default)]
pub struct Reader {
    /// With the number of its file.
    sheet: Option<(u32, Stage<Sheet>)>,
    analysis: Analysis,
    /// Of the last answer.
    pub findings: Findings,
    pub refusals: Vec<Refusal>,
}

impl Reader {
    /// `progress` hears how much of a long analysis is done, from 0 to 1.
    pub fn answer(&mut self, request: &Request, file: &mut dyn Bytes, progress: &dyn Fn(f64)) -> Summary {
        let sample = request.sample.and_then(|sample| SAMPLES.get(sample));
        let mut sample_file = sample.map(Cursor::new);
        let file = sample_file.as_mut().map_or(file, |sample| sample);
        let mut choices = request.choices.clone();
        if let Some(sample) = sample.filter(|_| request.is_first) {
            choices = sample::choices(sample);
        } else if request.is_first && !self.is_meant(request, file, &choices) {
            choices = Choices::default();
        }
        self.read(request, file, &choices);
        let Some((_, stage)) = &self.sheet else { return Summary::default() };
        (self.findings, self.refusals) = (stage.findings.clone(), Vec::new());

        let (mut study, mut listed, mut counts, mut agreement) = Default::default();
        match &stage.result {
            Ok(sheet) => {
                choices.0.retain(|choice| choice.heading().is_none_or(|name| sheet.has_test(name) || name == COMBINED));
                let (findings, refusals) = (&mut self.findings, &mut self.refusals);
                let mut answer = Answer {
                    request,
                    choices: &choices,
                    sheet,
                    progress,
                    findings,
                    refusals,
                    listed: None,
                    agreement: Default::default(),
                    counts: None,
                };
                (study, listed, counts, agreement) =
                    (answer.study(&mut self.analysis), answer.listed, answer.counts, answer.agreement);
            }
            Err(Stop::Refused(refusal)) => self.refusals.push(refusal.clone()),
            Err(Stop::Asked) => {}
        }
        // The reference's heading ties the choices to files like this one.
        if let Some(study) = study.as_ref().filter(|_| !choices.0.is_empty()) {
            choices.add(Choice::new(Topic::Reference, &study.reference));
        }
        let told = Told {
            sheet: stage.result.as_ref().ok(),
            study: study.as_ref(),
            choices: &choices,
            counts: counts.as_ref().map(|counts| &counts[..]),
            findings: &self.findings,
            refusals: &self.refusals,
        };
        let accounts = Language::ALL.map(|language| told.account(language)).into();
        let listed = request.listing.and_then(|(listing, language)| match listing {
            Listing::CutOffs | Listing::CellRows | Listing::Discordant => Some((listing, listed?)),
            Listing::Sample => Some((listing, [BYTE_ORDER_MARK, sample?].concat())),
            Listing::Exclusions => Some((listing, told.exclusions_file(*Language::ALL.get(language)?))),
        });
        let ready_table = self.refusals.iter().find_map(|refusal| match refusal {
            Refusal::ReadyTable(text) => Some(text.clone()),
            _ => None,
        });
        Summary { choices, accounts, study, agreement, ready_table, listed }
    }

    /// Whether choices that were made before the file was opened fit it: read by them, it has their first rater
    /// or their reference.
    fn is_meant(&mut self, request: &Request, file: &mut dyn Bytes, choices: &Choices) -> bool {
        let rater = choices.all(Topic::Rater).find_map(Choice::heading);
        let Some(reference) = rater.or(choices.answer(Topic::Reference, "")) else {
            return !choices.0.iter().any(|choice| choice.topic.is_of_file());
        };
        self.read(request, file, choices);
        // A file that has yet to be settled, as by its sheet, may still turn out to fit.
        self.sheet.as_ref().is_some_and(|(_, stage)| match &stage.result {
            Ok(sheet) => sheet.has(reference),
            Err(stop) => *stop == Stop::Asked,
        })
    }

    /// Reads the file, unless its columns are here already.
    fn read(&mut self, request: &Request, file: &mut dyn Bytes, choices: &Choices) {
        let of_file = |choices: &Choices| choices.only(|choice| choice.topic.is_of_file());
        let is_current = self.sheet.as_ref().is_some_and(|(number, stage)| {
            let is_whole = stage.result.as_ref().is_ok_and(|sheet| !sheet.lacks(choices));
            *number == request.file && is_whole && of_file(&stage.findings.choices) == of_file(choices)
        });
        if !is_current {
            (self.sheet, self.analysis) = Default::default();
            let stage = Stage::run(choices.clone(), |findings| Sheet::read(file, request.chinese, findings));
            self.sheet = Some((request.file, stage));
        }
    }
}

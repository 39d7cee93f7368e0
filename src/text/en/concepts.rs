//! The definitions of the cells, and of terms outside the 2×2 catalogue. A term that is worked through another has an
//! empty meaning.

use crate::{
    stats::table::Cell,
    text::{Concept, Entry},
};

pub fn cell(cell: Cell) -> &'static Entry {
    match cell {
        Cell::Tp => entry! { "TP; hit";
            "True positive",
            "Someone who has {condition} and tests positive.",
            "This table has {tp}, among {n_with} with {condition} and among {n_positive} who tested positive.",
            "Not every correct result is a true positive: a correct negative is a [true negative](tn). TP is top left here, but bottom right in scikit-learn's output.";
            "True positive",
            "A case that really is {class} and is predicted as {class}.",
            "Here there {tp|is|are} {tp}: the class's own cell on the diagonal.",
            "For labels 0 and 1, scikit-learn prints TP at the bottom right and TN at the top left."
        },
        Cell::Fp => entry! { "FP; false alarm; type I error";
            "False positive",
            "Someone who does not have {condition} but tests positive.",
            "This table has {fp}, among {n_without} without {condition} and among {n_positive} who tested positive.",
            "“Positive” is the result and “false” says that it is wrong. Books and calculators letter the cells differently, so go by the names.";
            "False positive",
            "A case of another class that is predicted as {class}.",
            "Here there {fp|is|are} {fp}: the rest of the class's column.",
            "One class's false positive is another class's [false negative](fn)."
        },
        Cell::Fn => entry! { "FN; miss; type II error";
            "False negative",
            "Someone who has {condition} but tests negative.",
            "This table has {fn}, among {n_with} with {condition} and among {n_negative} who tested negative.",
            "These people do have {condition}. “Negative” is only what the test said.";
            "False negative",
            "A case that really is {class} but is predicted as something else.",
            "Here there {fn|is|are} {fn}: the rest of the class's row.",
            "One class's false negative is another class's [false positive](fp)."
        },
        Cell::Tn => entry! { "TN; correct rejection";
            "True negative",
            "Someone who does not have {condition} and tests negative.",
            "This table has {tn}, among {n_without} without {condition} and among {n_negative} who tested negative.",
            "Not everyone without {condition} is a true negative: those who test positive are [false positives](fp).";
            "True negative",
            "A case that is not {class} and is not predicted as {class}.",
            "Here there {tn|is|are} {tn}: everything outside the class's row and column.",
            "A true negative need not be classified correctly. It may be confused between two other classes."
        },
    }
}

pub fn concept(concept: Concept) -> &'static Entry {
    match concept {
        Concept::ConfusionMatrix => {
            entry! { "2×2 table; 2x2 table; fourfold table; error matrix; contingency table; total; sample size";
                "Confusion matrix",
                "A table that counts every case once, by what is true and by what {test} says. Right answers lie on the main diagonal.",
                "This one has results in rows and the truth in columns. Of N = {n}, {n_right} {n_right|is|are} on the diagonal and {n_wrong} off it.",
                "It is the special contingency table that has the same classes on both axes. Which axis is the truth differs from tool to tool, and swapping them exchanges [sensitivity](sensitivity) with [PPV](ppv).";
                "Confusion matrix",
                "A table that counts every case once, by its actual class and its predicted class. Correct cases lie on the main diagonal.",
                "This one has {classes} classes, with actual classes in rows. Of N = {n}, {n_right} {n_right|is|are} on the diagonal and {n_wrong} off it.",
                "scikit-learn and Weka put the actual class in rows; caret and most medical tables put it in columns. Swapping the axes exchanges [recall](sensitivity) with [precision](ppv)."
            }
        }
        Concept::GoldStandard => entry! { "reference standard; ground truth";
            "Gold standard",
            "The best available way to settle who really has {condition}, such as biopsy or long follow-up. It decides the column that each person is counted in.",
            "By the gold standard, {n_with} {n_with|has|have} {condition} and {n_without} {n_without|does|do} not.",
            "Its own errors are counted as errors of the test. If it is just another test, treat it as a [comparator](comparator) and report agreement.";
            "Actual class",
            "The label that is taken as true. It decides the row of the matrix that each case is counted in.",
            "By these labels, {n_with} {n_with|case is|cases are} {class} and {n_without} {n_without|is|are} not.",
            "A wrong label counts against the model even when the model is right."
        },
        Concept::IndexTest => entry! { "test; screening test; diagnostic test";
            "Index test",
            "The test being evaluated. Its result decides the row that each person is counted in.",
            "Here it gave {n_positive} positive and {n_negative} negative {n_negative|result|results}.",
            "A positive result is what the test says, which need not be true. The truth comes from the [gold standard](gold_standard).";
            "Predicted class",
            "The class that the model chose. It decides the column of the matrix that each case is counted in.",
            "The model chose {class} {n_positive} {n_positive|time|times} out of {n}.",
            "A column's total counts predictions. The size of the class is its row's total, the [support](support)."
        },
        Concept::PositiveClass => entry! { "target condition";
            "Positive class",
            "The outcome being looked for, which the words “positive” and “negative” refer to.",
            "Here {n_with} of {n} {n_with|belongs|belong} to it.",
            "Positive does not mean good. Calling the other class positive exchanges [sensitivity](sensitivity) with [specificity](specificity), and [PPV](ppv) with [NPV](npv)."
        },
        Concept::ConfidenceInterval => entry! { "CI; confidence limits; Wilson; Clopper-Pearson";
            "Confidence interval",
            "The range of true values that fit the counts. If the study were repeated many times, about 95% of the 95% intervals would contain the true value.",
            "",
            "It covers chance in sampling only, not a biased sample. It needs real counts, so there is none for rates alone. Of the methods here, only Clopper-Pearson never falls short of its level, and it is wider for that."
        },
        Concept::PreTestProbability => entry! { "prior probability";
            "Pre-test probability",
            "How likely is {condition} in this person, before the result is known?",
            "",
            "It is a judgement about one person, from symptoms and setting. The [prevalence](prevalence) in a published study may be very different."
        },
        Concept::PostTestProbability => entry! { "posterior probability; Bayes' theorem";
            "Post-test probability",
            "How likely is {condition}, now that the result is known?",
            "",
            "After a positive result it is the [PPV](ppv). After a negative result it is 1 − [NPV](npv), not the NPV itself."
        },
        Concept::Odds => entry! { "pre-test odds; post-test odds";
            "Odds",
            "The chance that something is so, divided by the chance that it is not. A probability of 20% is odds of 1 to 4, or 0.25.",
            "",
            "Odds are not a probability and have no upper limit. The two are close only when both are small."
        },
        Concept::Nomogram => entry! { "nomogram; Fagan nomogram";
            "Fagan's nomogram",
            "Three scales that apply Bayes' theorem with a ruler. A straight line from the [pre-test probability](pre_test_probability) through the likelihood ratio ends at the [post-test probability](post_test_probability). It is among the pictures of Counts and Post-test.",
            "",
            "The outer scales are not linear, and they run in opposite directions. Use the [positive likelihood ratio](lr_positive) for a positive result and the [negative one](lr_negative) for a negative result."
        },
        Concept::PreTestToRuleOut => entry! { "rule-out threshold; test threshold";
            "Pre-test probability to rule out",
            "How low must the [pre-test probability](pre_test_probability) be for this result to leave it below your rule-out threshold?",
            "From a pre-test probability below {value}, this result leaves the probability below your rule-out threshold.",
            "The threshold is your own. It depends on the harm of a missed diagnosis and of further testing, which the test's accuracy cannot tell you."
        },
        Concept::PreTestToTreat => entry! { "treatment threshold; test-treatment threshold";
            "Pre-test probability to treat",
            "How high must the [pre-test probability](pre_test_probability) be for this result to bring it to your treatment threshold?",
            "From a pre-test probability of {value} or more, this result leaves the probability at or above your treatment threshold.",
            "The threshold is your own. It depends on the benefit and the harm of treatment, which the test's accuracy cannot tell you."
        },
        Concept::Threshold => entry! { "threshold; cutoff; cut point";
            "Cut-off",
            "The value that turns a measurement into a positive or a negative result.",
            "",
            "Moving it trades [sensitivity](sensitivity) for [specificity](specificity), and cannot raise both. Always say which side is positive: for ferritin it is the low side."
        },
        Concept::RocCurve => entry! { "receiver operating characteristic; ROC space";
            "ROC curve",
            "[Sensitivity](sensitivity) against the [false positive rate](false_positive_rate), for every possible [cut-off](threshold).",
            "",
            "The horizontal axis is 1 − specificity, not specificity. One 2×2 table is a single point on the curve."
        },
        Concept::Auc => entry! { "AUC; AUROC; c-statistic";
            "Area under the ROC curve",
            "Take one case with {condition} and one without, at random. How often does the measurement put them in the right order?",
            "It does so with probability {value}, counting a tie as half. Guessing gives 0.5 and perfect separation 1.",
            "It judges the measurement over all cut-offs, not the one in use. It cannot be calculated from one 2×2 table."
        },
        Concept::AucP => entry! { "Mann-Whitney test; Wilcoxon rank-sum test";
            "P-value for the AUC",
            "Does the measurement separate the two groups better than chance, which gives an AUC of 0.5?",
            "If it did not, the probability of an AUC at least this far from 0.5 would be {value}. This is the two-sided Mann-Whitney test, with a correction for ties.",
            "A small p-value does not make a test useful. With enough patients, an AUC of 0.55 is significant."
        },
        Concept::DeLongP => entry! { "DeLong test";
            "P-value of DeLong's test",
            "Do the areas under these ROC curves, measured on the same patients, differ by more than chance?",
            "If the true areas were equal, the probability of differences at least this large would be {value}.",
            "A large p-value does not show that the tests are equivalent. When several pairs are compared, report the [adjusted p-value](holm_p)."
        },
        Concept::HolmP => entry! { "Holm-Bonferroni method; multiple comparisons";
            "Holm-adjusted p-value",
            "Does this difference still stand, given how many pairs were compared?",
            "After Holm's adjustment for all the pairs, the p-value is {value}.",
            "It depends on which tests are in the table. Choose them before looking at the results."
        },
        Concept::CrossValidatedAuc => entry! { "internal validation; 10-fold cross-validation; optimism";
            "Cross-validated AUC",
            "How well does the combination rank people who were not used to fit it?",
            "The model is fitted on nine tenths of the cases and tested on the other tenth, for each tenth in turn. Over ten such rounds the mean AUC is {value}.",
            "The apparent [AUC](auc) is measured on the cases that the model was fitted to, and is usually higher. Neither replaces validation in a new population."
        },
        Concept::Coefficient => entry! { "logistic regression; beta; log odds ratio";
            "Regression coefficient",
            "How much do the log odds of the condition rise with one unit of this marker, if the other markers stay the same?",
            "They change by {value}.",
            "Its size depends on the marker's unit, so a larger coefficient does not mean a more useful marker."
        },
        Concept::OddsRatio => entry! { "aOR; Exp(B)";
            "Adjusted odds ratio",
            "By what factor do the odds of the condition change when this marker rises and the other markers stay the same?",
            "For the rise shown beside it, the odds are multiplied by {value}.",
            "It is a ratio of odds, and not of risks. It differs from the [diagnostic odds ratio](diagnostic_odds_ratio), which is for one test alone."
        },
        Concept::WaldP => entry! { "Wald test";
            "P-value of a coefficient",
            "If this marker added nothing to the others, how often would its coefficient be so far from zero?",
            "Wald's two-sided test gives {value}.",
            "Markers that are strongly correlated can each have a large p-value, although together they are useful."
        },
        Concept::SensitivityP => entry! { "subgroup analysis; Pearson's chi-squared test";
            "P-value for sensitivity across groups",
            "If the sensitivity were the same in every group, how often would the groups differ this much?",
            "Pearson's χ² test, without a continuity correction, gives {value}.",
            "A large p-value does not show that the groups are alike, least of all when they are small. Among many subgroups, some differ by chance."
        },
        Concept::SpecificityP => entry! { "test of homogeneity";
            "P-value for specificity across groups",
            "If the specificity were the same in every group, how often would the groups differ this much?",
            "Pearson's χ² test, without a continuity correction, gives {value}.",
            "A large p-value does not show that the groups are alike, least of all when they are small. Among many subgroups, some differ by chance."
        },
        Concept::AveragePrecision => entry! { "AP; AUPRC; area under the precision-recall curve";
            "Average precision",
            "Relax the cut-off until every case with {condition} is found. As each is found, what proportion of the positives so far truly have it?",
            "That share averages {value}, without interpolation. Guessing gives about the prevalence, and perfect separation 1.",
            "Unlike the [area under the ROC curve](auc), it falls as the condition gets rarer, so compare it only at one prevalence."
        },
        Concept::Comparator => entry! { "comparator method; comparative method";
            "Comparator",
            "Another method, run on the same samples, that is not trusted to be always right.",
            "Both methods are positive on {tp} and negative on {tn}. Only {test} is positive on {fp}, and only {reference} on {fn}.",
            "Where the two differ, nothing here says which is right, and where they agree both may be wrong. Sensitivity and specificity need a [gold standard](gold_standard)."
        },
        Concept::PositiveAgreement => entry! { "PPA";
            "Positive percent agreement",
            "When {reference} is positive, how often is {test} positive too?",
            "Of {n_with} {n_with|sample|samples} positive by {reference}, {test} agrees on {tp}.",
            "The arithmetic is that of [sensitivity](sensitivity), but it makes no claim about who has {condition}. It is not the PPV, and it changes if the two methods change places."
        },
        Concept::NegativeAgreement => entry! { "NPA";
            "Negative percent agreement",
            "When {reference} is negative, how often is {test} negative too?",
            "Of {n_without} {n_without|sample|samples} negative by {reference}, {test} agrees on {tn}.",
            "The arithmetic is that of [specificity](specificity), but it makes no claim about who is free of {condition}. It is not the NPV."
        },
        Concept::OverallAgreement => entry! { "OPA";
            "Overall percent agreement",
            "On what proportion of all samples do {test} and {reference} agree?",
            "They agree on {n_right} of {n}, the sum of the diagonal, and differ on {n_wrong}.",
            "It depends on the mix of positive and negative samples, and can be high while one kind agrees poorly. Report it with the positive and negative figures, or with [kappa](kappa)."
        },
        Concept::Correct => entry! { "correctly classified instances; diagonal; trace";
            "Correct",
            "How many cases were predicted as their own class?",
            "The main diagonal holds {n_right} of {n} {n|case|cases}.",
            "Only the diagonal from top left to bottom right counts, and only if both axes list the classes in the same order."
        },
        Concept::Incorrect => entry! { "incorrectly classified instances; errors";
            "Incorrect",
            "How many cases were predicted as some other class?",
            "The cells off the diagonal hold {n_wrong} of {n} {n|case|cases}.",
            "Each error is a false negative for one class and a false positive for another. Adding both kinds counts it twice."
        },
        Concept::Support => entry! { "class size";
            "Support",
            "How many cases really are {class}?",
            "The class's row holds {tp} + {fn} = {n_with}, out of {n}.",
            "It counts true members, not predictions. With little support, the figures of a class swing widely by chance."
        },
        Concept::OneVsRest => entry! { "one-vs-all; OvR";
            "One-vs-rest",
            "One class is called positive and all the others together negative, which turns any matrix into a 2×2 table.",
            "For {class} that gives TP {tp}, FP {fp}, FN {fn} and TN {tn}.",
            "The [true negatives](tn) then include cases confused between two other classes."
        },
        Concept::Top2 => entry! { "top-k accuracy";
            "Top-2 accuracy",
            "How often is the actual class among the two most probable?",
            "It is among them in {value} of cases. Of classes with equal probabilities, the one whose column comes first ranks higher.",
            "It is never below [accuracy](accuracy), and means little when there are few classes."
        },
        Concept::Top5 => entry! { "top-k accuracy";
            "Top-5 accuracy",
            "How often is the actual class among the five most probable?",
            "It is among them in {value} of cases. Of classes with equal probabilities, the one whose column comes first ranks higher.",
            "It is never below [accuracy](accuracy), and means little when there are few classes."
        },
        Concept::LogLoss => entry! { "cross-entropy; negative log-likelihood";
            "Log loss",
            "How little probability did the model give to what actually happened?",
            "The mean of −ln p is {value}. Lower is better: certainty that is always right gives 0, and an even guess among k classes gives ln k.",
            "A few confident mistakes can outweigh everything else. The [Brier score](brier) is bounded, and less affected by them."
        },
        Concept::Brier => entry! { "mean squared error of probabilities";
            "Brier score",
            "How far are the probabilities from what actually happened?",
            "The mean squared error is {value}. Lower is better, and 0 is perfect.",
            "It mixes discrimination with [calibration](calibration_plot), and depends on how common each class is. Compare it only on the same cases."
        },
        Concept::Calibration => entry! { "reliability diagram; calibration curve";
            "Calibration plot",
            "Of the cases that were given a probability of about 80%, did about 80% turn out that way?",
            "",
            "Good calibration does not mean good discrimination, which the [AUC](auc) measures. A point with few cases says little."
        },
        Concept::MacroAverage => entry! { "macro-F1; unweighted mean";
            "Macro average",
            "How well does a typical class do, if every class counts the same?",
            "The plain mean over the classes is {value}. A rare class moves it as much as a common one.",
            "The macro F-score here is the mean of the classes' F-scores, as in scikit-learn. The F-score of macro precision and macro recall is another number."
        },
        Concept::MicroAverage => entry! { "micro-F1; pooled";
            "Micro average",
            "What is the figure if the 2×2 tables of all classes are first added together?",
            "The pooled table gives {value}. Large classes dominate it.",
            "With one label for each case, micro precision, recall and F-score all equal [accuracy](accuracy), and add nothing to it."
        },
        Concept::WeightedAverage => entry! { "weighted F1";
            "Weighted average",
            "How well do the classes do, if each counts as much as its [support](support)?",
            "The mean weighted by support is {value}.",
            "Weighted recall always equals [accuracy](accuracy). The weighted F-score need not lie between weighted precision and recall."
        },
        Concept::KappaLinear => entry! { "weighted kappa";
            "Linear weighted kappa",
            "For ordered classes: how good is agreement beyond chance, if an error counts by the number of steps that it is off?",
            "It is {value} with the classes in their present order. Chance gives 0 and full agreement 1.",
            "It means nothing unless the classes have an order and are listed in it. Alphabetical order turns low, medium, high into high, low, medium."
        },
        Concept::KappaQuadratic => entry! { "weighted kappa; QWK";
            "Quadratic weighted kappa",
            "For ordered classes: how good is agreement beyond chance, if an error counts by the square of the steps that it is off?",
            "It is {value} with the classes in their present order. Near misses cost little and distant ones a lot.",
            "It depends on the order of the classes, and is usually higher than the [linear](kappa_linear) form. Say which weights you used."
        },
        Concept::KappaSe => entry! { "asymptotic standard error; ASE";
            "Standard error of kappa",
            "How much would kappa vary from one sample to the next?",
            "It is {value}, by the formula of Fleiss, Cohen and Everitt.",
            "This one serves the confidence interval, and [another](kappa_se_null) serves the test. The default interval is adjusted for small samples, so it is not quite κ ± 1.96 standard errors. Choose the exact intervals to get that."
        },
        Concept::KappaSeNull => entry! { "null standard error";
            "Standard error under chance agreement",
            "How much would kappa vary if the two agreed only by chance?",
            "It is {value}.",
            "This one serves only the test. Dividing kappa by its [ordinary standard error](kappa_se) gives another z, which is why two programs can seem to disagree."
        },
        Concept::KappaZ => entry! { "approximate T";
            "z for kappa",
            "How many standard errors is kappa from 0?",
            "It is {value}.",
            "A large z shows that there is some agreement beyond chance, and not that there is enough."
        },
        Concept::KappaP => entry! { "";
            "p-value for kappa",
            "If the two agreed only by chance, how often would kappa be at least this far from 0?",
            "The two-sided p-value is {value}.",
            "Almost any two methods for the same thing beat chance. Judge agreement by kappa and its interval, and not by this p-value. It is a large-sample approximation."
        },
        Concept::McNemarChi2 => entry! { "paired chi-square";
            "McNemar's χ²",
            "When the two disagree, is one of them positive more often than the other?",
            "It is {value}, with no continuity correction.",
            "It tests for a systematic difference, and does not measure agreement. With few discordant results, use the [exact test](mcnemar_p)."
        },
        Concept::McNemarChi2P => entry! { "";
            "p-value for McNemar's χ²",
            "If both were positive equally often, how often would χ² be at least this large?",
            "The p-value is {value}.",
            "It is an approximation, and usually smaller than that of the [exact test](mcnemar_p). A large p-value does not show that the two agree."
        },
        Concept::McNemarChi2Corrected => entry! { "Edwards' correction";
            "McNemar's χ² with continuity correction",
            "What is χ² once the difference between the discordant counts is reduced by 1?",
            "It is {value}.",
            "Some textbooks use it when there are fewer than 40 discordant results. It approximates the [exact test](mcnemar_p). With equal counts it is 0."
        },
        Concept::McNemarChi2CorrectedP => entry! { "";
            "p-value for the corrected χ²",
            "If both were positive equally often, how often would the corrected χ² be at least this large?",
            "The p-value is {value}.",
            "It is usually close to that of the [exact test](mcnemar_p). A large p-value does not show that the two agree."
        },
        Concept::StuartMaxwellChi2 => entry! { "marginal homogeneity";
            "Stuart-Maxwell χ²",
            "Do the two raters use each class equally often?",
            "It is {value}.",
            "It extends McNemar's test to more classes, and ignores their order. A class on which the raters never disagree adds no degree of freedom."
        },
        Concept::StuartMaxwellP => entry! { "";
            "p-value for Stuart-Maxwell",
            "If the raters used each class equally often, how often would χ² be at least this large?",
            "The p-value is {value}.",
            "It is a large-sample approximation, and a large p-value does not show that the raters agree. Bowker's test of symmetry asks another question, and gives another p-value."
        },
        Concept::GwetAc1 => entry! { "first-order agreement coefficient";
            "Gwet's AC1",
            "How good is agreement beyond chance, if chance agreement is taken to be small when one class is very common?",
            "It is {value}, where 1 is perfect agreement.",
            "It can be high even though the raters never agree on the rare class. The usual verbal grades of kappa do not apply to it. A class that nobody used still counts, and there is no interval when agreement is perfect."
        },
        Concept::Pabak => entry! { "prevalence-adjusted bias-adjusted kappa; Brennan-Prediger; Bennett's S";
            "PABAK",
            "What would kappa be if both raters used every class equally often?",
            "It is {value}, where 1 is perfect agreement.",
            "It is only the overall agreement on another scale, so it says nothing of a rare class. A class that nobody used still counts."
        },
        Concept::FleissKappa => entry! { "multi-rater kappa";
            "Fleiss' kappa",
            "How good is agreement beyond chance among several raters?",
            "It is {value}, where 0 is chance and 1 is perfect agreement.",
            "It ignores the order of the classes, and like [Cohen's kappa](kappa) it is low when one class is very common. It is not the mean of the pairs' kappas."
        },
        Concept::PairwiseAgreement => entry! { "observed agreement";
            "Mean pairwise agreement",
            "If two ratings of the same case are picked at random, how often are they the same?",
            "They are the same {value} of the time, averaged over the cases.",
            "It is higher than the share of cases on which all raters agree, and takes no account of chance."
        },
        Concept::NoInformationRate => entry! { "NIR; majority baseline; ZeroR";
            "No-information rate",
            "How accurate is a model that always predicts the largest class?",
            "Always predicting “{largest}” is right {no_information_rate} of the time. This model is right {accuracy} of the time.",
            "This is the accuracy to beat. One divided by the number of classes is the baseline only when all classes are the same size."
        },
        Concept::NoInformationP => entry! { "P-Value Acc > NIR; binomial test";
            "No-information test",
            "Could a model no better than the [no-information rate](no_information_rate) get this many right by luck?",
            "If each of {n} {n|case|cases} were right with probability {no_information_rate}, the chance that X, the number right, reaches {n_right} would be {value}.",
            "It is a one-sided exact binomial test. With many cases, a tiny gain is enough for a small p-value."
        },
        Concept::TablesFound => entry! { "rebuilt table; back-calculation";
            "Tables that fit",
            "How many tables of whole numbers have this total, and rates that round to these figures?",
            "The number of tables that meet every line above is {value}. A rate exactly halfway between two printed values counts for both.",
            "A table that fits is inferred, not published. The search takes the figures to be rounded, not cut off, and to be about the same people."
        },
        Concept::TablesAtLeast => entry! { "";
            "Tables that fit, at least",
            "How many tables had the search found when it reached its limit?",
            "It found {value} that meet every line above, and there may be many more.",
            "This is a lower bound on the [tables that fit](tables_found), not their number. Another figure shortens the search."
        },
        Concept::SerialTesting => entry! { "tests in series; AND rule; confirmatory testing";
            "Serial testing",
            "What if a person counts as positive only when both tests are positive?",
            "It gains specificity at the cost of sensitivity, so it suits confirming a diagnosis.",
            "Multiplying the rates assumes that the tests err independently, both in people with the condition and in those without. The order of the tests changes how many take the second, not the result."
        },
        Concept::ParallelTesting => entry! { "tests in parallel; OR rule";
            "Parallel testing",
            "What if a person counts as positive when either test is positive?",
            "It gains sensitivity at the cost of specificity, so it suits ruling a condition out.",
            "The name describes the rule, not the timing. Multiplying the rates assumes that the tests err independently; two tests that miss the same cases gain little."
        },
        Concept::McNemarSensitivity => entry! { "";
            "Exact McNemar p for sensitivity",
            "Among people with the condition, is one test right more often when the two disagree?",
            "If each disagreement were a coin toss, with X the heads, the chance of a split at least this uneven would be {value}.",
            "This is the exact binomial form, which is cautious: it can miss a difference that the interval shows. A large p-value does not show that the tests are equivalent."
        },
        Concept::McNemarSpecificity => entry! { "";
            "Exact McNemar p for specificity",
            "Among people without the condition, is one test right more often when the two disagree?",
            "If each disagreement were a coin toss, with X the heads, the chance of a split at least this uneven would be {value}.",
            "This is the exact binomial form, which is cautious: it can miss a difference that the interval shows. A large p-value does not show that the tests are equivalent."
        },
        Concept::NSensitivity => entry! { "";
            "Sample size for sensitivity",
            "How many people must be enrolled, so that enough have the condition to estimate sensitivity within the margin?",
            "Rounded up, it is {value}.",
            "This counts everyone enrolled, not only those with the condition. The rarer the condition, the larger it is."
        },
        Concept::NSpecificity => entry! { "";
            "Sample size for specificity",
            "How many people must be enrolled, so that enough are free of the condition to estimate specificity within the margin?",
            "Rounded up, it is {value}.",
            "This counts everyone enrolled, not only those without the condition."
        },
        Concept::NTotal => entry! { "sample size; Buderer's formula";
            "People to enrol, by the formula",
            "How many people are enough to estimate both sensitivity and specificity within the margin?",
            "The larger of the two, rounded up, is {value}. It is not their sum, since one study serves both.",
            "This plans for precision, not for the power of a test. Dropout is added afterwards. The formula is a normal approximation, which asks for too few when a rate is near 100% or 0%."
        },
        Concept::NWilson => entry! { "";
            "People for both Wilson limits to meet the margin",
            "How many people keep each Wilson interval within the margin, on both sides of its estimate?",
            "If the rates are as expected, it takes {value}.",
            "It is larger than [the formula's size](n_total) because a Wilson interval is lopsided near 100% or 0%. Counts are whole, so the study can still miss the margin by a little. Dropout is added afterwards."
        },
        Concept::NCases => entry! { "cases";
            "People needed with the condition",
            "How many people with the condition give the study its [power](true_power)?",
            "Rounded up, it is {value}.",
            "This counts only those with the condition and a usable result. The formula is a normal approximation, and the size is only as good as the figures that you expect."
        },
        Concept::NControls => entry! { "controls";
            "People needed without the condition",
            "How many people without the condition give the study its [power](true_power)?",
            "Rounded up, it is {value}.",
            "This counts only those without the condition and with a usable result, and not everyone enrolled."
        },
        Concept::NEnrol => entry! { "dropout; attrition";
            "People to enrol",
            "How many people must enter the study, given the prevalence and the share who drop out?",
            "Rounded up, it is {value}.",
            "Dropout divides the size by the share who remain: 20% dropout adds 25%, not 20%. A prevalence gives enough of each group only on average, so keep enrolling until each is full."
        },
        Concept::SuccessesNeeded => entry! { "performance goal; target value";
            "Correct results needed",
            "How many results must be correct for the lower Wilson limit to be above the target value?",
            "It takes at least {value}.",
            "The observed rate must be well above the target, since it is the lower limit that has to pass. A Clopper-Pearson limit may take more."
        },
        Concept::TruePower => entry! { "power; exact power; 1 − β";
            "True power",
            "Power is the probability that a study shows what it sets out to show, if all is as expected. What is it at this size, by the binomial distribution?",
            "It is {value}.",
            "It differs from the power planned, because the formula is an approximation and counts are whole. It rises in a saw-tooth, so one more person can lower it."
        },
    }
}

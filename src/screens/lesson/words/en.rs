//! The `lesson` screen. A setting with its question has at most three sentences, and so has an answer.

use crate::text::{ByCell, ByResult};

/// The parts of a step.
#[derive(Clone, Copy)]
pub enum ScriptPart {
    Title,
    Setting,
    /// It stays on show with the answer, so it must make sense alone.
    Question,
    Answer,
}

/// The parts of an answer on offer.
#[derive(Clone, Copy)]
pub enum OfferPart {
    Answer,
    /// What the lesson says to someone who chose it.
    Reply,
}

phrase_set! { Script for ScriptPart { title: Title, setting: Setting, question: Question, answer: Answer } }
phrase_set! { Offer for OfferPart { answer: Answer, reply: Reply } }

phrases! { screen lesson: LessonText {
    name: "Lesson",
    summary_in_menu: "Ten minutes on what a test result means",
    invitation: "New to this? Take the 10-minute lesson",
    resume: "Go back to the lesson",
    progress: "Lesson · {step} of {steps}",
    step: "Step {step}",
    steps: "Steps",
    open: "Open in the calculator",
    leave: "Leave",
    back: "Back",
    next: "Next",
    reveal: "Show the answer",
    check: "Check",
    practise: "Go to Practice",
    your_guess: "Drag to guess",
    close: "You guessed {guess}. That is close.",
    exact: "You guessed {guess}. That is right.",
    chosen: "**{answer}.**",
    right_answer: "The answer: **{answer}**",
    rightly_called: "Right",
    too_high: "You guessed {guess}, which is too high.",
    too_low: "You guessed {guess}, which is too low.",
    not_quite: "**{answer}: not quite.**",
    at_goal: "Yes: {goal} is just enough.",
    with_total: "{name} ({total})",
    everyone: "People",
    ill: "Ill people",
    healthy: "Healthy people",
    results: ByResult {
        positive: "Test positive",
        negative: "Test negative",
    },
    rows: ByResult {
        positive: "Test positive",
        negative: "Test negative",
    },
    predictions: ByResult {
        positive: "Called ill",
        negative: "Called healthy",
    },
    marks: ByCell {
        tp: "Ill, positive",
        fp: "Healthy, positive",
        fn_: "Ill, negative",
        tn: "Healthy, negative",
    },
    predicted_marks: ByCell {
        tp: "Ill, called ill",
        fp: "Healthy, called ill",
        fn_: "Ill, called healthy",
        tn: "Healthy, called healthy",
    },
    cells: ByCell {
        tp: "True positive",
        fp: "False positive",
        fn_: "False negative",
        tn: "True negative",
    },
    predicted_cells: ByCell {
        tp: "True positive",
        fp: "False positive",
        fn_: "False negative",
        tn: "True negative",
    },
    gold_standard: Script {
        title: "Who is really ill?",
        setting: "Imagine {n} people, one mark each, who all have a biopsy (a tissue sample) for a hidden disease. The orange circles are ill and the blue squares are healthy.",
        question: "At a glance, what share are ill?",
        answer: "**{n_with} of the {n}** are ill, and that share is the **prevalence**. The biopsy is our **gold standard**: the best way we have to know the truth.",
    },
    prevalence_name: "Prevalence",
    four_groups: Script {
        title: "A quick test makes mistakes",
        setting: "A biopsy hurts, so the same people try a quick blood test. A solid mark tested **positive** (the test says ill) and a hollow mark **negative**.",
        question: "Which people did the test miss?",
        answer: "Truth and result sort everyone into four groups: the **2×2 table**. A correct result is a **true positive** (TP) or a **true negative** (TN). The {fn} ill people who were missed are **false negatives** (FN), and the {fp} healthy people who tested positive are **false positives** (FP).",
    },
    mark_replies: ByCell {
        tp: "The ill who test positive were found. The missed ones are ill but test negative.",
        fp: "The healthy who test positive are false alarms. The missed ones are ill but test negative.",
        fn_: "Yes: they are ill, but the test says that they are not.",
        tn: "The healthy who test negative got the right result. The missed ones are ill but test negative.",
    },
    sensitivity: Script {
        title: "Does it find the ill?",
        setting: "The test found {tp} ill people.",
        question: "To say how good it is at finding the ill, what should we compare those {tp} with?",
        answer: "Look only at the {n_with} who are ill. The test finds **{tp}**, and that share is its **sensitivity**. The other {fn} make up its miss rate, or **false negative rate**.",
    },
    out_of_positives: Offer {
        answer: "The {n_positive} who test positive",
        reply: "The {n_positive} positives leave out the people who were missed. We need all {n_with} who are ill.",
    },
    out_of_ill: Offer {
        answer: "The {n_with} who are ill",
        reply: "Yes: only the ill can be found or missed.",
    },
    out_of_everyone: Offer {
        answer: "All {n} people",
        reply: "Most of the {n} have no disease to find. We need only the {n_with} who are ill.",
    },
    sensitivity_name: "Sensitivity",
    miss_rate_name: "False negative rate",
    specificity: Script {
        title: "Is it negative in the healthy?",
        setting: "Now look only at the {n_without} healthy people. A hollow square tested negative, as it should.",
        question: "What share of the healthy are hollow?",
        answer: "**{tn} of the {n_without}** healthy people test negative, and that share is the test's **specificity**. The other {fp} get a false alarm, and their share is the **false positive rate**.",
    },
    specificity_name: "Specificity",
    false_alarm_name: "False positive rate",
    accuracy: Script {
        title: "How often is it right?",
        setting: "Our test is right for the {n_right} people in the two groups with dark frames, so its **accuracy** is {real}. A fake test just says “negative” to everyone.",
        question: "How accurate is the fake test?",
        answer: "The fake is right for all {n_without} healthy people, so it beats our test's {real}. Yet it finds **none** of the {n_with} who are ill. When a disease is rare, accuracy misleads.",
    },
    far_lower: Offer {
        answer: "Close to 0%",
        reply: "It is useless, but not close to 0%: most people really are healthy.",
    },
    about_half: Offer {
        answer: "About 50%",
        reply: "A coin would score 50%. Saying “negative” does better, because most people are healthy.",
    },
    higher: Offer {
        answer: "Above {real}",
        reply: "Yes, because most people are healthy.",
    },
    fake_accuracy_name: "The fake's accuracy",
    fake_sensitivity_name: "The fake's sensitivity",
    predictive_value: Script {
        title: "You test positive. Are you ill?",
        setting: "Back to the real test, with its sensitivity of {sensitivity} and specificity of {specificity}. You are one of these people, and your result is positive.",
        question: "What is the chance that you are ill?",
        answer: "Of the {n_positive} who test positive, only **{tp}** are ill: that share is the **positive predictive value** (PPV). Of the {n_negative} who test negative, {tn} are healthy: that is the **negative predictive value** (NPV).",
    },
    guessed_a_rate: "You guessed {guess}, which is too high. That is near the sensitivity and specificity, but here false alarms outnumber the ill.",
    ppv_name: "Positive predictive value",
    npv_name: "Negative predictive value",
    prevalence: Script {
        title: "It depends on who is tested",
        setting: "Keep the same test, but let more of the {n} be ill, as in a hospital.",
        question: "Raise the prevalence until at least half of those who test positive are ill.",
        answer: "At a prevalence of {value}, **{tp} of the {n_positive}** who test positive are ill. Sensitivity is still {sensitivity} and specificity {specificity}. The rarer the disease, the more of the positives are false alarms.",
    },
    under_half: "At your {guess}, under half of the positives were ill. The slider has moved to {goal}, which is just enough.",
    over_half: "Yes: at {guess}, over half of the positives are ill. A prevalence of {goal} is already enough.",
    likelihood_ratio: Script {
        title: "Is a positive a good clue?",
        setting: "Back to our first {n} people. The test is positive in {in_ill} of the ill (its sensitivity) and in {in_healthy} of the healthy (its false positive rate).",
        question: "How much likelier to test positive is an ill person than a healthy one?",
        answer: "An ill person is **{ratio} times** as likely to test positive ({in_ill} ÷ {in_healthy}): this is the **likelihood ratio**. Doctors compare tests by it: 1 is useless, {ratio} is good, and higher is better still. Even so, most of our positives are healthy ({fp} to {tp}), because there are so many more healthy people.",
    },
    ill_positives: "Ill: {part} of {whole} ({share})",
    healthy_positives: "Healthy: {part} of {whole} ({share})",
    by_the_counts: Offer {
        answer: "Less likely, as {tp} is under {fp}",
        reply: "The groups differ in size, so compare the shares: {in_ill} and {in_healthy}.",
    },
    by_the_ratio: Offer {
        answer: "{ratio} times as likely",
        reply: "Yes: {in_ill} is {ratio} times {in_healthy}.",
    },
    by_the_difference: Offer {
        answer: "{difference} times as likely",
        reply: "That is {in_ill} − {in_healthy}. To find how many times, divide.",
    },
    lr_positive_name: "Likelihood ratio of a positive",
    cut_off: Script {
        title: "Where do we draw the line?",
        setting: "The test measures a level in the blood, and calls it positive from a **cut-off** upwards. The ill (top) tend to have higher levels than the healthy (bottom).",
        question: "Drag the cut-off until nobody ill is missed.",
        answer: "With the cut-off at {value}, the test misses **{fn}** ill {fn|person|people} and is positive in **{fp}** healthy {fp|one|ones}. The two groups overlap, so raising sensitivity lowers specificity. The best cut-off depends on which mistake does more harm.",
    },
    cut_off_name: "Cut-off",
    positive_from: "Positive from {level} →",
    marker_level: "Level in the blood",
    still_missing: "Your cut-off of {guess} missed {missed} of the ill. It has moved to {goal}, the highest that misses nobody.",
    none_missed: "Yes: nobody is missed. A cut-off of {goal} does that too, with fewer false positives ({cost}).",
    small_samples: Script {
        title: "Can we trust a small study?",
        setting: "Our {n_with} ill people came from five clinics, and each clinic worked out the sensitivity of the same test. By chance alone, their results run from {lowest} to {highest}.",
        question: "Which result would you trust most?",
        answer: "Even our {overall} is only an estimate of the test's sensitivity in all ill people everywhere. Each bar is a **95% confidence interval**: the range where that unknown value probably lies. More people give a shorter bar, and so a surer answer.",
    },
    the_highest: Offer {
        answer: "The highest, {highest}",
        reply: "That clinic was lucky. Trust all five together, where luck evens out.",
    },
    the_lowest: Offer {
        answer: "The lowest, {lowest}",
        reply: "That clinic was unlucky. Trust all five together, where luck evens out.",
    },
    all_together: Offer {
        answer: "All five together, {overall}",
        reply: "Yes: with more people, good and bad luck even out.",
    },
    clinic: "Clinic {number}: {found} of {ill}",
    all_clinics: "All five: {found} of {ill}",
    sensitivity_axis: "Sensitivity",
    precision: Script {
        title: "One score for a model",
        setting: "Makers of computer models, such as those that read scans, call our positive predictive value **precision** and our sensitivity **recall**. This lazy model just calls everyone ill.",
        question: "It has perfect recall and poor precision, so what one score does it deserve?",
        answer: "A model that calls everyone ill is useless, and a plain average would give it about 50%. So models are ranked by the **F1 score**, a formula that stays near the **lower** of precision and recall. A model must be good at both to get a high F1.",
    },
    by_the_higher: Offer {
        answer: "A high score, for its recall",
        reply: "It misses nobody only by raising {fp} false alarms.",
    },
    by_the_mean: Offer {
        answer: "About 50%, the average",
        reply: "That is too kind, since its calls tell us nothing.",
    },
    by_the_lower: Offer {
        answer: "A low score",
        reply: "Yes: with {fp} false alarms, its calls tell us nothing.",
    },
    precision_name: "Precision",
    recall_name: "Recall",
    f1_name: "F1 score",
    matrix: Script {
        title: "More than two answers",
        setting: "A better model calls each person healthy, mild or severe, and the table grows into a **confusion matrix**. Makers of models put the truth in the rows, not in the columns.",
        question: "What is the recall (the sensitivity) for severe cases?",
        answer: "The framed row holds the {n_with} who are truly severe. The model calls **{tp}** of them severe and gets the other {fn} wrong, so its recall for severe cases is {tp} of {n_with}. Each row has its own recall, found in the same way.",
    },
    grade_healthy: "healthy",
    grade_mild: "mild",
    grade_severe: "severe",
    actually: "Truly {grade}",
    called: "Called {grade}",
    along_the_row: Offer {
        answer: "{tp} of {n_with}",
        reply: "Yes: recall counts out of those who are truly severe.",
    },
    out_of_all_ill: Offer {
        answer: "{tp} of {ill}",
        reply: "The {ill} include the mild cases. Count only the truly severe.",
    },
    out_of_all_rows: Offer {
        answer: "{tp} of {n}",
        reply: "That is everyone. Count only the truly severe.",
    },
    severe_recall_name: "Recall for severe",
    review: Script {
        title: "What would you tell a friend?",
        setting: "A friend takes our blood test in a town where only {n_with} people in {n} are ill. The result is positive, and your friend is frightened.",
        question: "What do you say about the positive result?",
        answer: "Only **{tp} of the {n_positive}** who test positive are ill, so a positive result calls for a better test, not for panic. Whenever you meet a percentage, ask: **out of whom?** That ends the lesson, and Practice has exercises to try.",
    },
    surely_ill: Offer {
        answer: "“You are very likely ill”",
        reply: "The test finds most of the ill, but here false alarms far outnumber them.",
    },
    likely_healthy: Offer {
        answer: "“Probably a false alarm, but get it checked”",
        reply: "Yes: the chance has risen from {prevalence} to {ppv}, which is still small.",
    },
    surely_healthy: Offer {
        answer: "“It means nothing”",
        reply: "It does mean something: the chance has risen from {prevalence} to {ppv}.",
    },
}}

//! The examples, in the order of `EXAMPLES`.

phrases! { gallery: GalleryText {
    names[13]: [
        "liver scan",
        "COVID antigen, symptoms",
        "COVID antigen, no symptoms",
        "leg thrombosis",
        "no false positives",
        "H. pylori antibody",
        "a typical test",
        "mammography",
        "Simplify D-dimer",
        "high-sensitivity troponin T",
        "conventional troponin T",
        "weather",
        "two neurologists",
    ],
    lessons[13]: [
        "The classic teaching table: a scan against pathology, with every cell large enough to see.",
        "Where the illness is common, a positive result is usually right. Counts rebuilt from the published rates.",
        "The same test where it is rare: most positives are false, and sensitivity falls too. Counts rebuilt from the published rates.",
        "Two tests in parallel, positive if either is, against venography.",
        "A zero cell makes LR+ infinite, but its interval shows how little a small study proves.",
        "Immunochromatography against ELISA. With no gold standard, report agreement. Two cells found by subtraction.",
        "Round, made-up numbers that are easy to follow by hand.",
        "A good test with a low PPV, because the cancer is rare. Prevalence is cancers found plus cancers missed.",
        "Ruling out pulmonary embolism. The figures are for this one assay, not for D-dimer in general.",
        "Sensitivity bought with specificity. Pooled rates; the 15.7% is borrowed from a separate cohort.",
        "Fewer false alarms, but more risk left after a negative. Pooled rates; the 15.7% is borrowed from a separate cohort.",
        "A small two-class model that does no better than guessing the larger class. Rebuilt from its per-class rates.",
        "Multiple sclerosis rated in four ordered classes. Neither rater is the truth, and weighted kappa credits near misses.",
    ],
}}

//! The unit of measurement at the end of a heading.

/// Units that stand alone, in lower case.
const ALONE: &str = "% mm cm ml g kg mg pg fl s sec ms min h mmhg kpa bpm °c ℃ years 秒 分 岁";
/// What a concentration or a rate is counted in. Other words after a stroke, as in "yes/no", are labels.
const DENOMINATORS: &str = "l dl ml ul µl μl g mg kg mol mmol s min h 24h m2 m² mm3 mm³ hpf 分";

/// "CRP" and "mg/L" of "CRP (mg/L)".
pub fn split_unit(heading: &str) -> Option<(&str, &str)> {
    let (name, unit) = heading.trim_end().strip_suffix([')', ']', '）'])?.rsplit_once(['(', '[', '（'])?;
    let (name, unit) = (name.trim(), unit.trim());
    let is_among = |words: &str, word: &str| words.split(' ').any(|known| known.eq_ignore_ascii_case(word.trim()));
    let is_unit = unit.rsplit_once('/').map_or(is_among(ALONE, unit), |(_, last)| is_among(DENOMINATORS, last));
    (is_unit && !name.is_empty()).then_some((name, unit))
}

#[cfg(test)]
mod tests {
    use super::split_unit;

    #[test]
    fn only_a_unit_is_split_from_a_heading() {
        assert_eq!(split_unit("CRP (mg/L)"), Some(("CRP", "mg/L")));
        assert_eq!(split_unit("白细胞（×10⁹/L）"), Some(("白细胞", "×10⁹/L")));
        assert_eq!(split_unit("Lp(a) [nmol/L]"), Some(("Lp(a)", "nmol/L")));
        assert_eq!(split_unit("HbA1c (%)"), Some(("HbA1c", "%")));
        for heading in ["Lp(a)", "Result (yes/no)", "Sex (M/F)", "Test (0/1)", "(mg/L)", "Surgery (reference)"] {
            assert_eq!(split_unit(heading), None, "{heading}");
        }
    }
}

//! A table as people really save it gives the same result as a clean one.
#![cfg(not(target_arch = "wasm32"))]

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use reckoner::{Report, Value, evaluate, import};

const CLEAN: &str = "name,strength,total_damage,wellness,weapon
Alpha,8,900,100,1
Bravo,4.52,240,95,0
Charlie,17.4,26100,90,5
Delta,12.08,8950,70,3
";
const TOTAL: f64 = 1826.81152;

/// The report, and the importer's notes.
fn read(link: &str, file: impl AsRef<[u8]>) -> (Report, String) {
    let imported = import(link, file.as_ref()).unwrap();
    let notes: Vec<_> = imported.notes.into_iter().map(|note| note.message).collect();
    (evaluate(&imported.link), notes.join("\n"))
}

/// Returns the notes.
#[track_caller]
fn same_as_clean(file: impl AsRef<[u8]>) -> String {
    let (report, notes) = read("erepublik/roster", file);
    assert_eq!((&report.errors, &report.warnings), (&vec![], &vec![]));
    assert_eq!((report.number("damage"), report.number("soldiers")), (Some(TOTAL), Some(4.0)));
    notes
}

#[track_caller]
fn says(text: &str, words: &str) {
    assert!(text.contains(words), "wanted {words:?} in {text:?}");
}

fn refusal(file: impl AsRef<[u8]>) -> String {
    import("erepublik/roster", file.as_ref()).unwrap_err().message
}

fn german() -> String {
    CLEAN.replace(',', ";").replace('.', ",")
}

fn without_header(text: &str) -> &str {
    text.split_once('\n').unwrap().1
}

#[test]
fn any_delimiter_and_line_end_needs_no_remark() {
    for delimiter in [",", ";", "\t", "|", " , "] {
        for end in ["\n", "\r\n", "\r", "\n\n", "\r\r\n"] {
            assert_eq!(same_as_clean(CLEAN.replace(',', delimiter).replace('\n', end)), "");
        }
    }
    same_as_clean(CLEAN.trim_end());
    same_as_clean(CLEAN.replace("Bravo", ",,,,\nBravo"));
}

#[test]
fn excel_may_declare_the_delimiter() {
    same_as_clean(format!("sep=;\r\n{}", german()));
    same_as_clean(format!("\"sep=:\"\n{}", CLEAN.replace(',', ":")));
}

#[test]
fn any_encoding_keeps_the_names() {
    let text = CLEAN.replace("Alpha", "Åsa");
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows = text.chars().map(|c| c as u8).collect();
    for file in [format!("\u{feff}{text}").into_bytes(), utf16, windows] {
        same_as_clean(&file);
        says(&read("erepublik/roster", &file).0.link, "%C3%85sa,8");
    }
}

#[test]
fn a_name_may_hold_any_script_and_any_delimiter() {
    let (report, _) = read("cosmic/targets", "name,score\n\"銀河, \"\"Вега\"\"; & co\",5000");
    assert_eq!(report.figure("best"), Some(&Value::Text("銀河, \"Вега\"; & co".into())));
}

#[test]
fn the_other_cells_settle_what_one_mark_and_three_digits_mean() {
    says(&same_as_clean(german().replace("26100", "26.100")), "“26.100” was read as 26100");
    same_as_clean(german().replace(";8;", ";8,000;"));
    same_as_clean(CLEAN.replace("26100", "\"26,100\"").replace("4.52", "4.520"));
    same_as_clean(german().replace("26100", "26\u{a0}100,00"));
    let (report, _) = read("cosmic/targets", "name;score;reputation\nVega;20.000;-1,250");
    says(&report.link, "Vega,20000,-1.25");
}

#[test]
fn a_doubt_that_nothing_settles_is_warned_of() {
    let (report, _) = read("erepublik/roster", "name;strength\nAlpha;1,234");
    says(&report.warnings[0].message, "Row 1, Strength: “1,234” was read the English way");
}

#[test]
fn a_number_in_brackets_is_negative() {
    says(&read("cosmic/targets", "name,score,rep\nVega,5000,(3.5)").0.link, "Vega,5000,-3.5");
}

#[test]
fn columns_are_found_by_their_headers() {
    let notes = same_as_clean(
        "Weapon\t WELLNESS \tJoined\tTotalDamage (all time)\tDamage\tStr.\tCitizen
Q1\t100\t2009\t900\t1\t8\tAlpha
none\t95\t2009\t240\t1\t4,52\tBravo
q5\t90\t2008\t26.1k\t1\t17,4\tCharlie
3.0\t70\t2008\t8950\t1\t12,08\tDelta",
    );
    assert_eq!(notes, "Columns ignored: “Joined” and “Damage”.");
}

#[test]
fn without_a_header_columns_go_by_position() {
    let margin: String = CLEAN.lines().skip(1).map(|line| format!(",{line}\n")).collect();
    for text in [without_header(CLEAN), without_header(&german()), &margin.replace(',', "\t")] {
        says(&same_as_clean(text), "taken as Name, Strength, Total damage, Wellness and Weapon");
    }
    let foreign = format!("Soldat;Stärke;Schaden;Gesundheit;Waffe\n{}", without_header(&german()));
    says(&same_as_clean(foreign), "Skipped above the table: line 1 (“Soldat”)");
}

#[test]
fn every_line_that_is_left_out_is_named() {
    let notes = same_as_clean(format!("Our unit, day 800\n\n{CLEAN}Total,42,36190,,\n\nBy Alpha"));
    says(&notes, "Skipped above the table: line 1 (“Our unit”)");
    says(&notes, "Left out as totals: line 8 (“Total”)");
    says(&notes, "line 10 (“By Alpha”)");
    says(&same_as_clean(format!("{CLEAN},42,36190,,")), "Left out as totals: line 6");
    says(&same_as_clean(format!("```\n{CLEAN}```")), "line 7 (“```”)");
    for line in ["Subtotal,12.52,1140,,", "# reserves", CLEAN.lines().next().unwrap()] {
        says(&same_as_clean(CLEAN.replace("Charlie", &format!("{line}\nCharlie"))), "line 4");
    }
    says(&same_as_clean(CLEAN.replace("Alpha", "-,pts,pts,%,Q\nAlpha")), "line 2");
}

#[test]
fn a_soldier_who_only_sounds_like_a_summary_is_kept() {
    assert_eq!(same_as_clean(CLEAN.replace("Bravo", "Mean").replace("Alpha", "#1")), "");
}

#[test]
fn what_a_gap_counts_as_is_said() {
    let notes = same_as_clean(CLEAN.replace("900,100", "900,"));
    assert_eq!(notes, "Wellness is empty, and counts as 100: line 2 (“Alpha”).");
    says(&read("erepublik/roster", "name,strength\nA,1").1, "no column Weapon: it counts as 0");
}

#[test]
fn a_bad_cell_is_kept_and_named() {
    let (report, _) = read("erepublik/roster", CLEAN.replace("17.4", "n/a"));
    says(&report.errors[0].message, "Row 3, Strength: “n/a” is not a number");
    assert_eq!(evaluate(&report.link.replace("n%2Fa", "17.4")).number("damage"), Some(TOTAL));
    let (report, _) = read("erepublik/roster", format!("{CLEAN}Echo"));
    says(&report.errors[0].message, "Row 5, Strength: this cell is empty");
}

#[test]
fn a_file_that_would_be_misread_is_refused_with_the_cause() {
    says(&refusal(CLEAN.replace("4.52", "4,52")), "more cells than columns on line 3");
    says(&refusal(CLEAN.replace("Bravo", "\"Bravo")), "Line 3 opens a quotation mark");
    says(&refusal(CLEAN.replace("strength", "might")), "no column Strength");
    says(&refusal(CLEAN.lines().next().unwrap()), "no rows");
    says(&refusal("\n \n"), "nothing in this table");
    says(&refusal("Dear all,\nfight at noon."), "No table was found");
    says(&refusal(b"PK\x03\x04"), "save it as CSV");
}

#[test]
fn a_thousand_rows_add_up_exactly() {
    let (report, _) = read("erepublik/roster", without_header(CLEAN).repeat(250));
    assert_eq!(report.number("damage"), Some(456_702.88));
}

#[test]
fn a_table_may_have_twenty_thousand_rows_and_no_more() {
    let rows = without_header(CLEAN).repeat(5000);
    let link = import("erepublik/roster", rows.as_bytes()).unwrap().link;
    assert_eq!(link.split(';').count(), 20_000);
    says(&refusal(format!("{rows}Echo,1")), "20,000 rows at most");
    says(&refusal(rows.repeat(3)), "20,000 rows at most");
    says(&refusal(format!("{},1\n", "é".repeat(100)).repeat(4000)), "too long for a link");
}

proptest! {
    #![proptest_config(Config {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_text_gives_an_answer_or_a_message(
        text in "(name|score|rep|sep=|Total|é|[0-9]{1,4}|[,;\t\"\n\r .()#-]){0,40}",
    ) {
        match import("cosmic/targets", text.as_bytes()) {
            Ok(imported) => {
                let report = evaluate(&imported.link);
                prop_assert_ne!(report.errors.is_empty(), report.figures().is_empty());
            }
            Err(refusal) => prop_assert!(refusal.message.ends_with('.')),
        }
    }

    #[test]
    fn a_spreadsheet_s_language_does_not_change_its_numbers(
        rows in prop::collection::vec((0..99_000_u32, 0..999_999_u32), 1..6),
        (delimiter, point, gap) in prop::sample::select(
            &[(";", ",", "."), ("\t", ",", " "), ("\t", ".", ","), (";", ".", "'")][..],
        ),
    ) {
        // The first row shows which mark is which.
        let mut file = format!("strength{delimiter}total damage\n1{point}5{delimiter}0\n");
        let mut link = "erepublik/roster?soldiers=,1.5,0".to_string();
        for (strength, total) in rows {
            let (whole, thousandths) = (strength / 1000, strength % 1000);
            let grouped = match total / 1000 {
                0 => total.to_string(),
                thousands => format!("{thousands}{gap}{:03}", total % 1000),
            };
            file += &format!("{whole}{point}{thousandths:03}{delimiter}{grouped}\n");
            link += &format!(";,{whole}.{thousandths:03}0,{total}");
        }
        let (report, _) = read("erepublik/roster", file);
        prop_assert_eq!(&report.warnings, &vec![]);
        prop_assert_eq!(report.number("damage").unwrap(), evaluate(&link).number("damage").unwrap());
    }
}

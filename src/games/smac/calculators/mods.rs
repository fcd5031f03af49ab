//! The choice of tables that every calculator of the game has: an edition, or a mod's rule file.

use crate::calc::print::counted;
use crate::calc::{Choice, FileReader, Form, Import, Layout, Link, Shared, Sheet, Work, input};
use crate::games::smac::tables::{changes, rule_file};
use crate::games::smac::{Edition, Tables};

const EDITION: &str = "edition";
const MOD: &str = "mod";
pub const KEYS: [&str; 2] = [EDITION, MOD];

static READER: FileReader = FileReader {
    prompt: "Drop or paste alphax.txt or alpha.txt",
    undo: "Back to the original rules",
    recognises: rule_file::recognises,
    read: import,
};

fn import(text: &str, _: &Link) -> Result<Import, String> {
    let tables = Tables::from_rule_file(text)?;
    let changes = changes::write(&tables);
    let mut import = Import::default();
    import.changes.set(EDITION, tables.edition().key()).set_raw(MOD, &changes);
    if changes.is_empty() {
        let edition = tables.edition().name();
        import.notes.push(format!("This file has the original tables ({edition})."));
    }
    Ok(import)
}

/// Declares a calculator's own inputs on the chosen tables, which are read first and shown last.
pub fn declare(form: &mut Form, own: fn(&mut Form, Tables) -> Work) -> Work {
    let (tables, _) = form.early(|form| {
        form.group("Base game and mods", Layout::Folded, "");
        read(form)
    });
    own(form, tables)
}

fn read(form: &mut Form) -> Tables {
    let file = input(MOD, "Rule file")
        .help("The file stays in your browser. What it changes goes into the link.");
    let raw = form.file(file.shared(Shared::Kit), &READER);
    let mut modded = None;
    if !raw.is_empty() {
        match changes::read(raw) {
            Ok(tables) => modded = Some(tables),
            Err(message) => form.refuse(MOD, message),
        }
    }
    if let Some(tables) = &modded {
        let rows = counted(raw.split(';').count() as i64 - 1, "changed row");
        form.caption(format!("A mod with {rows}"));
        if let Some(name) = tables.formula_mod() {
            let warning = format!(
                "This looks like a file for {name}, which can change the formulas too. Its tables \
                 are used with the original formulas, so your game's prices may differ."
            );
            form.warn(MOD, warning);
        }
    }
    // A mod's rows are positions in one edition's tables, so it leaves no choice.
    let editions = match &modded {
        Some(tables) => &[tables.edition()][..],
        None => &Edition::ALL,
    };
    let mut choices = Vec::new();
    for edition in editions {
        choices.push(Choice::new(edition.key(), edition.name()));
    }
    let edition = editions[form.choice(input(EDITION, "Game").shared(Shared::Kit), choices)];
    modded.unwrap_or_else(|| Tables::original(edition))
}

/// Call it last: it adds to the sentence, which must stand alone.
pub fn show_differences(out: &mut Sheet, tables: &Tables) {
    let differences = changes::differences(tables);
    if differences.is_empty() {
        return;
    }
    out.sentence.push_str(" (With a mod.)");
    let table = out.table("mod", "What the mod changes", &["Row", "Column", "Original", "Mod"]);
    table.folded = differences.len() > 25;
    table.caption("Only what these calculators read is compared.");
    for change in &differences {
        table
            .line()
            .text(&change.row)
            .text(change.column)
            .text(&change.original)
            .text(&change.modded);
    }
}

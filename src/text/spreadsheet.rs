//! Writes rows as a CSV file that is safe to open in a spreadsheet.

use csv::{QuoteStyle, Terminator, WriterBuilder};

const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// The rows must all be as long.
pub fn csv(rows: &[Vec<String>]) -> Vec<u8> {
    write(rows).expect("rows of one length can be written to memory")
}

fn write(rows: &[Vec<String>]) -> csv::Result<Vec<u8>> {
    // Without the mark, Excel does not read names as UTF-8.
    let mut file = Vec::from("\u{feff}");
    let mut writer = WriterBuilder::new()
        .quote_style(QuoteStyle::Always)
        .terminator(Terminator::CRLF)
        .from_writer(&mut file);
    for row in rows {
        writer.write_record(row.iter().map(|cell| as_text(cell)))?;
    }
    writer.flush()?;
    drop(writer);
    Ok(file)
}

/// Some spreadsheets begin a new cell at a semicolon, so each part is guarded.
fn as_text(cell: &str) -> String {
    let guarded = cell.split_inclusive(';').flat_map(|part| {
        let bare = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        [if bare.starts_with(FORMULA_SIGNS) { "'" } else { "" }, part]
    });
    guarded.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_begins_a_formula() {
        let row = ["=1+1", " @x", "-2", "a;+b", "say \"hi\", Zoë", "well-known"].map(String::from);
        let file = String::from_utf8(csv(&[row.to_vec()])).unwrap();
        let cells = r#""'=1+1","' @x","'-2","a;'+b","say ""hi"", Zoë","well-known""#;
        assert_eq!(file, format!("\u{feff}{cells}\r\n"));
    }
}

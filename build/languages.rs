//! Lists the folders of `data/languages`, and embeds their files.

use std::{fs, io, path::Path};

use crate::in_package;

/// English comes first, as the default.
pub fn codes() -> io::Result<Vec<String>> {
    let mut codes = Vec::new();
    for entry in fs::read_dir("data/languages")? {
        let path = entry?.path();
        let code = path.file_name().filter(|_| path.is_dir());
        codes.extend(code.map(|code| code.to_string_lossy().into_owned()));
    }
    codes.sort_by_key(|code| (code != "en", code.clone()));
    Ok(codes)
}

/// A slice of `language::Folder`.
pub fn table(codes: &[String]) -> String {
    let data = Path::new("data");
    let rows = codes.iter().map(|code| {
        let folder = data.join("languages").join(code);
        let (words, blocked) = match code.as_str() {
            "en" => ("None".to_owned(), data.join("blocked.txt")),
            _ => (
                format!("Some(include_bytes!({}))", in_package(&folder.join("words.deflate"))),
                folder.join("blocked.txt"),
            ),
        };
        format!(
            "Folder {{ code: {code:?}, description: include_str!({}), \
             packed_words: {words}, blocked: include_str!({}) }},",
            in_package(&folder.join("language.json")),
            in_package(&blocked)
        )
    });
    format!("&[{}]", rows.collect::<String>())
}

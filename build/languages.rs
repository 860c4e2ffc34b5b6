//! Lists the folders of `data/languages`, and embeds their files.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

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
        let lists = if code == "en" { data } else { &folder };
        let text = |path: PathBuf| format!("include_str!({})", in_package(&path));
        let bytes = |name| {
            let path = lists.join(name);
            path.exists().then(|| format!("include_bytes!({})", in_package(&path)))
        };
        let description = text(folder.join("language.json"));
        let words = bytes("words.deflate").map_or("None".into(), |it| format!("Some({it})"));
        let [blocked, avoided] = ["blocked.txt", "avoided.txt"].map(|it| text(lists.join(it)));
        let [variants, misspellings] =
            [lists.join("variants.txt"), folder.join("misspellings.txt")].map(text);
        let practice = Some(folder.join("practice.txt")).filter(|it| it.exists());
        let practice = practice.map_or("\"\"".into(), text);
        let [spellings, definitions] =
            ["spellings.bin", "definitions.bin"].map(|it| bytes(it).unwrap_or("&[]".into()));
        format!(
            "Folder {{ code: {code:?}, description: {description}, packed_words: {words}, \
             blocked: {blocked}, avoided: {avoided}, variants: {variants}, spellings: {spellings}, \
             definitions: {definitions}, misspellings: {misspellings}, practice: {practice} }},"
        )
    });
    format!("&[{}]", rows.collect::<String>())
}

//! Embeds the files of `locales`, and turns the English messages into keys that the compiler checks.

use std::{io, path::Path};

use crate::{fluent, in_package};

/// For each language, the text of its `commands.ftl` and that of all its other files.
pub fn sources(codes: &[String]) -> String {
    let locales = Path::new("locales");
    let rows = codes.iter().map(|code| {
        let (commands, others): (Vec<_>, _) = fluent::files(&locales.join(code))
            .into_iter()
            .partition(|file| file.ends_with("commands.ftl"));
        let [commands, others] = [commands, others].map(|files| {
            files
                .iter()
                .map(|file| format!(r#"include_str!({}), "\n","#, in_package(file)))
                .collect::<String>()
        });
        format!("[concat!({commands}), concat!({others})],")
    });
    format!("[{}]", rows.collect::<String>())
}

/// For each message, a constant that holds its key and a struct with a field for each argument.
pub fn keys() -> io::Result<String> {
    let messages = fluent::read("locales/en".as_ref())?;
    let items = messages.iter().map(|(key, pattern)| {
        let name = key.replace('-', "_");
        let fields = fluent::arguments(pattern).into_iter().map(|it| format!("pub {it}: (),"));
        let fields: String = fields.collect();
        format!("pub const {name}: &str = {key:?}; pub struct {name} {{ {fields} }}\n")
    });
    Ok(items.collect())
}

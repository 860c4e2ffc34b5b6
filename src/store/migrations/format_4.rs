//! Turns the games, journals and nights of formats 1 to 3 into rooms, and converts their saved lists.
//!
//! It works on JSON values and never on live types, so that it means the same in every later
//! release. A row that is not JSON keeps its old format, and is set aside when it is next read.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use sqlx::{AnyConnection, AssertSqlSafe};

use crate::store::db::{
    error::Result,
    query::{for_rows, row, sql},
    sql::as_bytes,
};

/// The schema that it reads.
pub const AFTER_VERSION: i64 = 5;
const LOBBY_SECONDS: i64 = 600;

pub async fn convert(db: &mut AnyConnection) -> Result<()> {
    let (snapshot, entry) = (as_bytes(db, "snapshot"), as_bytes(db, "entry"));
    let ids: Vec<i64> = sqlx::query_scalar("SELECT id FROM games").fetch_all(&mut *db).await?;
    for id in ids {
        let select = format!(
            "SELECT {snapshot}, status, CAST(board_message AS BIGINT), CAST(board_turn AS BIGINT) FROM games WHERE id = $1"
        );
        let (json, status, message, turn): (Vec<u8>, String, Option<i64>, Option<i64>) =
            sql!(select, id).rows(&mut *db).await?.remove(0);
        let select = format!("SELECT {entry} FROM journal WHERE game_id = $1 ORDER BY revision");
        let journal: Vec<(Vec<u8>,)> = sql!(select, id).rows(&mut *db).await?;
        let board = message
            .zip(turn)
            .map(|(id, turn)| json!({ "message": id.cast_unsigned(), "turn": turn }));
        if let Some(room) = table_room(&json, &journal, &json!(board), status == "open") {
            write(db, id, room).await?;
        }
    }

    let select = format!(
        "SELECT id, guild, {snapshot}, CAST(format AS BIGINT), CAST(set_aside_at AS BIGINT) FROM nights"
    );
    let nights = sqlx::query_as::<_, (i64, i64, Vec<u8>, i64, Option<i64>)>(AssertSqlSafe(select));
    for (id, guild, json, format, set_aside_at) in nights.fetch_all(&mut *db).await? {
        let insert = "INSERT INTO games (id, guild, format, snapshot, status, closed_at) VALUES ($1, $2, $3, $4, $5, $6)";
        let status = if set_aside_at.is_some() { "unreadable" } else { "open" };
        let text = String::from_utf8_lossy(&json).into_owned();
        sql!(insert, id, guild, format, text, status, set_aside_at).run(db).await?;
        if let Some(room) = night_room(&json) {
            write(db, id, room).await?;
        }
    }

    let select = sql!("SELECT guild, folded_name, list FROM word_lists");
    let lists: Vec<(i64, String, String)> = select.rows(&mut *db).await?;
    for (guild, name, json) in lists {
        if let Ok(mut list) = serde_json::from_str(&json) {
            put_capitals_in_words(&mut list);
            let update = "UPDATE word_lists SET list = $1 WHERE guild = $2 AND folded_name = $3";
            sql!(update, list.to_string(), guild, name).run(db).await?;
        }
    }
    Ok(())
}

async fn write(db: &mut AnyConnection, id: i64, mut room: Value) -> Result<()> {
    put_capitals_in_words(&mut room);
    let update = "UPDATE games SET format = 4, dictionary = $1, snapshot = $2 WHERE id = $3";
    sql!(update, room["dictionary"].as_i64(), room.to_string(), id).run(db).await?;
    let mut people = BTreeSet::new();
    find_people(&room, &mut people);
    let insert = "INSERT INTO seats (game_id, player) VALUES ? ON CONFLICT DO NOTHING";
    for_rows(db, insert, people.into_iter().map(|person| row![id, person]).collect()).await
}

/// A saved list had its words in lower case, and beside them how its owner wrote some.
fn put_capitals_in_words(value: &mut Value) {
    let Some(fields) = value.as_object_mut() else { return };
    fields.values_mut().for_each(put_capitals_in_words);
    if let (Some(capitals), Some(Value::Object(words))) =
        (fields.remove("capitals"), fields.get_mut("words"))
    {
        let cased = |term: &str| {
            let tag = term.find(':').map_or("", |at| &term[..=at]);
            capitals[term].as_str().map_or(term.to_owned(), |written| format!("{tag}{written}"))
        };
        let entries = words.iter().map(|(word, own)| {
            let own = own.as_array().into_iter().flatten().filter_map(Value::as_str);
            (cased(word), own.map(cased).collect())
        });
        *words = entries.collect();
    }
}

fn find_people(value: &Value, people: &mut BTreeSet<u64>) {
    let named = ["/Person/id", "/invitation/from", "/invitation/to", "/host"];
    people.extend(named.iter().filter_map(|path| value.pointer(path)?.as_u64()));
    let fields = value.as_object().into_iter().flat_map(|fields| fields.values());
    fields.chain(value.as_array().into_iter().flatten()).for_each(|part| find_people(part, people));
}

/// Its clock stands at `reading` until the channel has been shown the new deadline.
fn room(old: &Value, activity: Value, reading: i64, board: &Value, is_owed: bool) -> Value {
    let remains = json!({ "message": board["message"], "kind": "Board" });
    json!({
        "place": old["place"], "activity": activity, "revision": old["revision"].as_u64().unwrap_or(1),
        "dictionary": old["dictionary"].as_u64().unwrap_or(0), "ranking": old["entry"],
        "requests": old["causes"].as_array().cloned().unwrap_or_default(),
        "clock": { "reading": reading, "since": 0, "stopped_at": reading }, "clock_waits_for": 0,
        "is_warned": false, "is_redacted": false, "refused_for": { "secs": 0, "nanos": 0 },
        "outbox": {
            "wanted": u8::from(is_owed), "shown": 0, "ping_at": 0, "to_ping": [], "retiring": [],
            "post_at": u8::from(is_owed && board["turn"] != activity["Table"]["turn"] && activity["Night"].is_null()),
            "board": board.is_object().then(|| json!({ "turn": board["turn"], "remains": remains })),
            "newest": board["message"].as_u64().unwrap_or(0),
        },
    })
}

fn table_room(json: &[u8], journal: &[(Vec<u8>,)], board: &Value, is_open: bool) -> Option<Value> {
    let mut old: Value = serde_json::from_slice(json).ok()?;
    let mut table = old.get_mut("table")?.take();
    rename(&mut table, "calls", "pings");
    table.get_mut("options").into_iter().for_each(fill_options);
    // A lobby of Word Wars that offered both modes now takes the one that suits it.
    if let Some(together) = table.pointer_mut("/phase/Lobby/alternative/wordwars").map(Value::take)
    {
        let seconds = together["seconds"] != table["options"]["wordwars"]["seconds"];
        fill(
            &mut table,
            "/options/wordwars",
            json!({ "unchosen": { "mode": true, "rounds": false, "seconds": seconds } }),
        );
    }
    if let Some(Value::Array(news)) = table.get_mut("news") {
        news.retain(|item| item.get("Away").is_none());
        news.iter_mut().for_each(|item| rename(item, "Absent", "Dropped"));
    }
    for path in ["/phase/Playing/game", "/phase/Over/game"] {
        table.pointer_mut(path).into_iter().for_each(fill_game);
    }
    each(&mut table, "/phase/Over/ending/Finished", |placing| rename(placing, "place", "rank"));
    for entry in journal.iter().filter_map(|(entry,)| serde_json::from_slice(entry).ok()) {
        seal_answer(&mut table, &entry);
    }
    let reading = table["deadline"]
        .as_i64()
        .unwrap_or(0)
        .saturating_sub(turn_seconds(&table).saturating_mul(1000));
    Some(room(&old, json!({ "Table": table }), reading, board, is_open))
}

/// The whole of a fresh clock.
fn turn_seconds(table: &Value) -> i64 {
    let players = table["players"].as_array().map_or(&[][..], Vec::as_slice);
    let computers = players.iter().filter(|it| it["occupant"].get("Computer").is_some()).count();
    let solo =
        table["solo_seconds"].as_i64().filter(|_| computers > 0 && computers + 1 == players.len());
    let options = table["options"].as_object().and_then(|options| options.values().next());
    let seconds = solo.or(options.and_then(|options| options["seconds"].as_i64())).unwrap_or(0);
    if table["phase"].get("Lobby").is_some() { seconds.max(LOBBY_SECONDS) } else { seconds }
}

/// Takes in one of the journal's rows, which is an answer in a party.
fn seal_answer(table: &mut Value, entry: &Value) -> Option<()> {
    let (person, answer) = (entry.get("person")?, entry.pointer("/action/spelling")?);
    let players = table.get_mut("players")?.as_array_mut()?;
    let seat = players
        .iter()
        .position(|it| it["occupant"]["Person"]["id"] == person["id"])
        .unwrap_or_else(|| {
            players.push(
                json!({ "occupant": { "Person": person }, "missed": 0, "wants_stop": false }),
            );
            players.len() - 1
        });
    players[seat].as_object_mut()?.insert("moved".into(), true.into());
    let sealed = table.pointer_mut("/phase/Playing/game/spelling/sealed")?.as_object_mut()?;
    sealed.insert(seat.to_string(), answer.clone()).map(drop)
}

fn night_room(json: &[u8]) -> Option<Value> {
    let mut old: Value = serde_json::from_slice(json).ok()?;
    let mut night = old.get_mut("night")?.take();
    fill(&mut night, "", json!({ "other_games": [], "is_overdue": false }));
    night.get_mut("options").into_iter().for_each(fill_options);
    let entrant = json!({ "has_contested": night["round"].as_u64() > Some(0), "joined_in": 0, "leaving_table": false, "opponents": [], "opponents_half_points": 0, "in_final": "NotReached" });
    each(&mut night, "/entrants", |it| fill(it, "", entrant.clone()));
    each(&mut night, "/tables", |it| fill(it, "", json!({ "reuses_thread": false })));
    let wait = if night["round"] == 0 { 120_000 } else { 30_000 };
    let fields = night.as_object_mut()?;
    fields.remove("edition");
    fields.insert("lobby_closes".into(), json!(LOBBY_SECONDS * 1000));
    fields.entry("next_round_at").and_modify(|at| *at = json!(at.as_i64().map(|_| wait)));
    Some(room(&old, json!({ "Night": night }), 0, &old["board"], true))
}

/// What format 1 meant by the options that it lacked.
fn fill_options(options: &mut Value) {
    fill(options, "/ghost", json!({ "rare_words": "Lose" }));
    fill(options, "/wordwars", json!({ "mode": "Turns" }));
    fill(options, "/spelling", json!({ "answering": "Tap" }));
}

fn fill_game(game: &mut Value) {
    fill(game, "/ghost/options", json!({ "rare_words": "Lose" }));
    // Format 1 told a party's players nothing of an export.
    fill(game, "/spelling", json!({ "answering": "Tap", "host_sees_answers": false }));
    game.get_mut("spelling")
        .into_iter()
        .for_each(|quiz| rename(quiz, "host_sees_answers", "moderators_see_answers"));
    if let Some(in_turns) = game.get_mut("wordwars").filter(|it| it.get("Together").is_none()) {
        fill(in_turns, "/options", json!({ "mode": "Turns" }));
        rename(in_turns, "turns", "history");
        *in_turns = json!({ "InTurns": in_turns });
    }
}

/// Gives the object at `path` whichever of `fields` it lacks.
fn fill(value: &mut Value, path: &str, fields: Value) {
    if let (Some(Value::Object(object)), Value::Object(fields)) = (value.pointer_mut(path), fields)
    {
        for (name, field) in fields {
            object.entry(name).or_insert(field);
        }
    }
}

fn rename(value: &mut Value, from: &str, to: &str) {
    if let Some(field) = value.as_object_mut().and_then(|object| object.remove(from)) {
        value[to] = field;
    }
}

fn each(value: &mut Value, path: &str, change: impl FnMut(&mut Value)) {
    value.pointer_mut(path).and_then(Value::as_array_mut).into_iter().flatten().for_each(change);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_saved_list_keeps_its_capitals() {
        let capitals = json!({ "de:hund": "Hund", "de:hunt": "Hunt" });
        let mut options = json!({ "list": { "words": { "de:hund": ["de:hunt"], "de:zu": [] }, "capitals": capitals } });
        put_capitals_in_words(&mut options);
        assert_eq!(
            options,
            json!({ "list": { "words": { "de:Hund": ["de:Hunt"], "de:zu": [] } } })
        );
    }
}

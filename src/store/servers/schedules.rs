//! Each server's daily post and weekly night, and when each next needs attention.

use std::time::Duration;

use sqlx::AnyConnection;

use super::note_presence;
use crate::{
    basics::{Shards, Timestamp},
    schedule::{Kind, Schedule},
    store::{
        Store,
        db::{
            error::Result,
            query::{Sql, sql},
            sql::of_shards,
        },
    },
};

/// Only a wrong clock puts one further ahead.
const LONGEST_WAIT: Duration = Duration::from_secs(8 * 24 * 60 * 60);

pub struct DueSchedule {
    pub schedule: Schedule,
    /// The reasons to redraw its post.
    pub changes: i64,
}

/// Has the daily posts of some servers drawn again. `guilds` is SQL made from constants and numbers.
pub fn redraw(guilds: &str, now: Timestamp) -> Sql {
    let update = format!("UPDATE schedules SET changes = changes + 1, due_at = CASE WHEN due_at < $1 THEN due_at ELSE $1 END
        WHERE kind = 'daily' AND guild IN ({guilds})");
    sql!(update, now)
}

fn encode(schedule: &Schedule) -> String {
    serde_json::to_string(schedule).expect("a schedule is plain data")
}

impl Store {
    /// One that cannot be read counts as none, and so can be set again.
    pub async fn schedule(&self, guild: u64, kind: Kind) -> Result<Option<Schedule>> {
        let select = sql!(
            "SELECT schedule FROM schedules WHERE guild = $1 AND kind = $2",
            guild,
            kind.to_string()
        );
        Ok(select
            .rows::<(String,)>(&self.readers)
            .await?
            .pop()
            .and_then(|(json,)| serde_json::from_str(&json).ok()))
    }

    /// Replaces the server's other one of its kind.
    pub async fn set_schedule(&self, guild: u64, schedule: &Schedule) -> Result<()> {
        let upsert = "INSERT INTO schedules VALUES ($1, $2, $3, $4, 0, 0, $5) ON CONFLICT (guild, kind)
            DO UPDATE SET id = excluded.id, channel = excluded.channel, due_at = 0, schedule = excluded.schedule";
        let upsert = sql!(
            upsert,
            guild,
            schedule.kind().to_string(),
            schedule.id,
            schedule.place.channel,
            encode(schedule)
        );
        let save = async move |db: &mut AnyConnection| {
            note_presence(db, guild).await?;
            upsert.run(db).await.map(drop)
        };
        self.writer.transact_idempotent(save).await
    }

    /// Unless it has been replaced meanwhile.
    pub async fn cancel_schedule(&self, guild: u64, id: u64) -> Result<()> {
        self.execute(sql!("DELETE FROM schedules WHERE guild = $1 AND id = $2", guild, id))
            .await
            .map(drop)
    }

    pub async fn cancel_schedules_in(&self, channel: u64) -> Result<()> {
        // Most channels have none, and need no write.
        if !sql!("SELECT id FROM schedules WHERE channel = $1", channel)
            .numbers(&self.readers)
            .await?
            .is_empty()
        {
            self.execute(sql!("DELETE FROM schedules WHERE channel = $1", channel)).await?;
        }
        Ok(())
    }

    /// Those that have waited longest. Any that cannot be read is deleted.
    pub async fn due_schedules(
        &self,
        shards: Shards,
        now: Timestamp,
        most: u32,
    ) -> Result<Vec<DueSchedule>> {
        let select = format!(
            "SELECT guild, id, changes, schedule FROM schedules WHERE (due_at <= $1 OR due_at > $2) AND {} ORDER BY due_at LIMIT $3",
            of_shards(shards)
        );
        let mut due = Vec::new();
        for (guild, id, changes, json) in sql!(select, now, now + LONGEST_WAIT, most)
            .rows::<(i64, i64, i64, String)>(&self.readers)
            .await?
        {
            match serde_json::from_str(&json) {
                Ok(schedule) => due.push(DueSchedule { schedule, changes }),
                Err(error) => {
                    tracing::error!(guild, "a schedule is damaged, and must be set again: {error}");
                    self.cancel_schedule(guild.cast_unsigned(), id.cast_unsigned()).await?;
                }
            }
        }
        Ok(due)
    }

    /// It stays due if its post has gone out of date meanwhile.
    pub async fn save_progress(
        &self,
        done: &DueSchedule,
        is_shown: bool,
        next_due_at: Timestamp,
        now: Timestamp,
    ) -> Result<()> {
        let DueSchedule { schedule, changes } = done;
        let update = "UPDATE schedules SET schedule = $1, changes = changes - $7, due_at = CASE WHEN changes = $2 THEN $3 ELSE $6 END WHERE guild = $4 AND id = $5";
        self.execute(sql!(
            update,
            encode(schedule),
            *changes,
            next_due_at,
            schedule.place.guild,
            schedule.id,
            now,
            if is_shown { *changes } else { 0 }
        ))
        .await
        .map(drop)
    }
}

//! A statement with its values, which both databases take alike.

use std::{
    borrow::Cow,
    fmt::Write,
    iter::{from_fn, repeat},
};

use sqlx::{
    Any, AnyConnection, AssertSqlSafe, Executor, FromRow,
    any::{AnyArguments, AnyRow},
    query::Query,
};

use super::{
    error::Result,
    sql::{is_sqlite, scope_key, signed, timed},
};
use crate::{
    basics::{PersonId, Scope, Timestamp},
    engine::GameId,
};

/// Each number of rows is a prepared statement of its own.
const ROWS_A_STATEMENT: usize = 16;

/// `sql!("… WHERE id = $1", id)`. The text must be made from constants and numbers alone.
macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => {
        $crate::store::db::query::Sql($text.into(), vec![$($value.into()),*])
    };
}

/// One of the rows for [`for_rows`].
macro_rules! row {
    ($($value:expr),+ $(,)?) => { vec![$($value.into()),+] };
}
pub(crate) use row;
pub(crate) use sql;

#[derive(Clone)]
pub struct Sql(pub Cow<'static, str>, pub Vec<Value>);

/// PostgreSQL needs the type of a null too.
#[derive(Clone)]
pub enum Value {
    Integer(Option<i64>),
    Float(Option<f64>),
    Text(Option<String>),
}

macro_rules! values {
    ($($type:ty => $variant:ident($convert:expr),)+) => {$(
        impl From<Option<$type>> for Value {
            fn from(value: Option<$type>) -> Self { Self::$variant(value.map($convert)) }
        }

        impl From<$type> for Value {
            fn from(value: $type) -> Self { Some(value).into() }
        }
    )+};
}

values! {
    i64 => Integer(i64::from),
    u32 => Integer(i64::from),
    bool => Integer(i64::from),
    u64 => Integer(signed),
    PersonId => Integer(|id| signed(id.0)),
    GameId => Integer(|id| signed(id.0)),
    Scope => Integer(scope_key),
    Timestamp => Integer(|time| time.0),
    f64 => Float(f64::from),
    String => Text(String::from),
    &str => Text(String::from),
}

impl Sql {
    fn query(self) -> Query<'static, Any, AnyArguments> {
        let bind = |query: Query<'static, Any, _>, value| match value {
            Value::Integer(value) => query.bind(value),
            Value::Float(value) => query.bind(value),
            // An option would be copied.
            Value::Text(Some(text)) => query.bind(text),
            Value::Text(none) => query.bind(none),
        };
        self.1.into_iter().fold(sqlx::query(AssertSqlSafe(self.0)), bind)
    }

    /// Returns how many rows it has changed.
    pub async fn run(self, db: &mut AnyConnection) -> Result<u64> {
        timed(async { Ok(self.query().execute(db).await?.rows_affected()) }).await
    }

    pub async fn rows<T: for<'r> FromRow<'r, AnyRow>>(
        self,
        db: impl Executor<'_, Database = Any>,
    ) -> Result<Vec<T>> {
        let rows = timed(async { Ok(self.query().fetch_all(db).await?) }).await?;
        Ok(rows.iter().map(T::from_row).collect::<sqlx::Result<_>>()?)
    }

    /// The same for one column of integers.
    pub async fn numbers(self, db: impl Executor<'_, Database = Any>) -> Result<Vec<i64>> {
        Ok(self.rows(db).await?.into_iter().map(|(number,)| number).collect())
    }

    /// Adds to its condition that `column` is one of `values`, of which there must be some.
    pub fn and_among(
        mut self,
        column: &str,
        values: impl Iterator<Item = impl Into<Value>>,
    ) -> Self {
        let first = self.1.len() + 1;
        self.1.extend(values.map(Into::into));
        let numbers = Vec::from_iter((first..=self.1.len()).map(|number| format!("${number}")));
        Self(format!("{} AND {column} IN ({})", self.0, numbers.join(", ")).into(), self.1)
    }

    /// Both statements in one text, with the values of `next` numbered on from these.
    /// Each `$` in `next` must begin a number.
    fn then(self, next: Self) -> Self {
        let (mut text, mut values) = (self.0.into_owned() + "; ", self.1);
        let mut pieces = next.0.split('$');
        text.extend(pieces.next());
        for piece in pieces {
            let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit());
            let number: usize = piece[..piece.len() - rest.len()].parse().unwrap_or_default();
            let _ = write!(text, "${}{rest}", values.len() + number);
        }
        values.extend(next.1);
        Self(text.into(), values)
    }

    /// Puts `($1, $2), ($3, $4)` and so on for `rows` in place of the `?` in `text`.
    pub fn of_rows(text: &str, rows: impl IntoIterator<Item = Vec<Value>>) -> Self {
        let (mut tuples, mut values) = (String::new(), Vec::new());
        for row in rows {
            let before = [if values.is_empty() { "(" } else { "), (" }].into_iter();
            for (before, value) in before.chain(repeat(", ")).zip(row) {
                values.push(value);
                let _ = write!(tuples, "{before}${}", values.len());
            }
        }
        Self(text.replacen('?', &(tuples + ")"), 1).into(), values)
    }
}

/// [`Sql::of_rows`], a few rows at a time.
pub fn in_chunks(text: &str, rows: Vec<Vec<Value>>) -> impl Iterator<Item = Sql> {
    let mut rows = rows.into_iter();
    from_fn(move || {
        (rows.len() > 0).then(|| Sql::of_rows(text, rows.by_ref().take(ROWS_A_STATEMENT)))
    })
}

pub async fn for_rows(db: &mut AnyConnection, text: &str, rows: Vec<Vec<Value>>) -> Result<()> {
    run_each(db, in_chunks(text, rows)).await
}

/// SQLite is sent them as one, since the trip to its thread costs more than most statements do.
pub async fn run_all(db: &mut AnyConnection, statements: Vec<Sql>) -> Result<()> {
    match is_sqlite(db) {
        true => run_each(db, statements.into_iter().reduce(Sql::then)).await,
        false => run_each(db, statements).await,
    }
}

async fn run_each(db: &mut AnyConnection, statements: impl IntoIterator<Item = Sql>) -> Result<()> {
    for statement in statements {
        statement.run(db).await?;
    }
    Ok(())
}

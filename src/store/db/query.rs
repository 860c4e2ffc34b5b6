//! A statement with its values, which both databases take alike.

use std::{borrow::Cow, fmt::Write, iter::repeat};

use sqlx::{
    Any, AnyConnection, AssertSqlSafe, Executor, FromRow,
    any::{AnyArguments, AnyRow},
    query::Query,
};

use super::{
    error::Result,
    sql::{scope_key, signed, timed},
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
            Value::Text(value) => query.bind(value),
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

/// Runs [`Sql::of_rows`] a few rows at a time.
pub async fn for_rows(db: &mut AnyConnection, text: &str, rows: Vec<Vec<Value>>) -> Result<()> {
    let mut rows = rows.into_iter();
    while rows.len() > 0 {
        Sql::of_rows(text, rows.by_ref().take(ROWS_A_STATEMENT)).run(db).await?;
    }
    Ok(())
}

//! Reads Parquet, and of it only the columns that have a meaning.

use std::fs::File;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::{io, mem};

use arrow_array::cast::AsArray;
use arrow_array::types::{self, ArrowPrimitiveType};
use arrow_array::{Array, RecordBatch, RecordBatchReader};
use arrow_schema::{DataType, Schema, TimeUnit};
use parquet::arrow::ProjectionMask;
use parquet::arrow::arrow_reader::{
    ArrowReaderOptions, ParquetRecordBatchReader, ParquetRecordBatchReaderBuilder,
};
use parquet::errors::ParquetError;
use parquet::file::metadata::ParquetMetaData;

use super::cell::Cell;
use super::column::{Column, Positions};
use super::error::{RowError, TableError};
use super::format::Format;
use super::row::Row;

const NAME: &str = "Parquet";

/// Few, since each may hold a long body.
const BATCH_ROWS: usize = 32;

const MICROSECONDS_PER_DAY: i64 = 86_400_000_000;

pub(super) struct Parquet {
    batches: ParquetRecordBatchReader,
    positions: Positions,
    batch: RecordBatch,
    next_row: usize,
    /// Those that come after `batch`.
    rows_left: u64,
}

impl Parquet {
    pub fn new(file: File) -> Result<Self, TableError> {
        // Without its writer's hints, text comes as one type, and not as views or dictionaries.
        let options = ArrowReaderOptions::new().with_skip_arrow_metadata(true);
        let builder = ParquetRecordBatchReaderBuilder::try_new_with_options(file, options)
            .map_err(TableError::Parquet)?;

        let all_headings = headings_of(builder.schema());
        let wanted = Positions::in_headings(&all_headings);
        if wanted.of(Column::Body).is_none() {
            return Err(TableError::NoBodyColumn { format: NAME, headings: all_headings });
        }
        let rows_left = count_rows(builder.metadata()).map_err(TableError::Parquet)?;
        let projection = ProjectionMask::roots(builder.parquet_schema(), wanted.all());
        let builder = builder.with_projection(projection).with_batch_size(BATCH_ROWS);
        let batches = builder.build().map_err(TableError::Parquet)?;

        let positions = Positions::in_headings(&headings_of(&batches.schema()));
        let batch = RecordBatch::new_empty(batches.schema());
        Ok(Self { batches, positions, batch, next_row: 0, rows_left })
    }

    fn read_batch(&mut self) -> Result<RecordBatch, RowError> {
        // The decoder panics at some damage, which must not stop the scan of other inputs.
        let detail = match catch_unwind(AssertUnwindSafe(|| self.batches.next())) {
            Ok(Some(Ok(batch))) => return Ok(batch),
            Ok(Some(Err(error))) => error.to_string(),
            Ok(None) => "it ends early".to_owned(),
            Err(_) => "it is damaged".to_owned(),
        };
        Err(RowError::Undecodable { rows: mem::take(&mut self.rows_left), detail })
    }
}

impl Format for Parquet {
    fn name(&self) -> &'static str {
        NAME
    }

    fn read_row(&mut self) -> io::Result<Option<Result<Row, RowError>>> {
        while self.next_row == self.batch.num_rows() {
            if self.rows_left == 0 {
                return Ok(None);
            }
            self.batch = match self.read_batch() {
                Ok(batch) => batch,
                Err(cause) => return Ok(Some(Err(cause))),
            };
            self.rows_left = self.rows_left.saturating_sub(self.batch.num_rows() as u64);
            self.next_row = 0;
        }
        let row = Row::of(&|column| match self.positions.of(column) {
            Some(position) => cell_of(self.batch.column(position), self.next_row),
            None => Cell::Missing,
        });
        self.next_row += 1;
        Ok(Some(row))
    }
}

/// The footer has the number of rows twice. A damaged one would otherwise hide rows.
fn count_rows(footer: &ParquetMetaData) -> Result<u64, ParquetError> {
    let in_file = footer.file_metadata().num_rows();
    let in_groups: i128 = footer.row_groups().iter().map(|it| i128::from(it.num_rows())).sum();
    match u64::try_from(in_file) {
        Ok(rows) if in_groups == i128::from(rows) => Ok(rows),
        _ => Err(ParquetError::General(format!(
            "its footer counts {in_file} rows, but its row groups have {in_groups}"
        ))),
    }
}

fn headings_of(schema: &Schema) -> Vec<String> {
    schema.fields().iter().map(|field| field.name().clone()).collect()
}

fn cell_of(values: &dyn Array, row: usize) -> Cell<'_> {
    match values.data_type() {
        DataType::Null => Cell::Null,
        _ if values.is_null(row) => Cell::Null,
        DataType::Utf8 => Cell::Text(values.as_string::<i32>().value(row).as_bytes()),
        DataType::Binary => Cell::Text(values.as_binary::<i32>().value(row)),
        DataType::Boolean => Cell::Boolean(values.as_boolean().value(row)),
        DataType::Int16 => Cell::Number(value::<types::Int16Type>(values, row).into()),
        DataType::UInt16 => Cell::Number(value::<types::UInt16Type>(values, row).into()),
        DataType::Int32 => Cell::Number(value::<types::Int32Type>(values, row).into()),
        DataType::UInt32 => Cell::Number(value::<types::UInt32Type>(values, row).into()),
        DataType::Int64 => Cell::Number(value::<types::Int64Type>(values, row) as f64),
        DataType::UInt64 => Cell::Number(value::<types::UInt64Type>(values, row) as f64),
        DataType::Float32 => Cell::Number(value::<types::Float32Type>(values, row).into()),
        DataType::Float64 => Cell::Number(value::<types::Float64Type>(values, row)),
        DataType::Date32 => {
            let days = i64::from(value::<types::Date32Type>(values, row));
            Cell::Time(days.saturating_mul(MICROSECONDS_PER_DAY))
        }
        DataType::Timestamp(TimeUnit::Millisecond, _) => {
            Cell::Time(value::<types::TimestampMillisecondType>(values, row).saturating_mul(1000))
        }
        DataType::Timestamp(TimeUnit::Microsecond, _) => {
            Cell::Time(value::<types::TimestampMicrosecondType>(values, row))
        }
        DataType::Timestamp(TimeUnit::Nanosecond, _) => {
            Cell::Time(value::<types::TimestampNanosecondType>(values, row) / 1000)
        }
        _ => Cell::Other,
    }
}

fn value<T: ArrowPrimitiveType>(values: &dyn Array, row: usize) -> T::Native {
    values.as_primitive::<T>().value(row)
}

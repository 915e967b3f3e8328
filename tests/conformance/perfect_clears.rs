use crate::vectors::Row;

pub fn check_row(_row: &Row) {
    unimplemented!()
}

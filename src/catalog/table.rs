//! Turns a list of named rows into an enum, so that a new row needs no other edit.

/// Defines an enum with a variant for each row, `ALL` in the order of the rows, and `row()`.
macro_rules! table {
    ($(#[$doc:meta])* enum $name:ident: $row:ty { $($variant:ident = $value:expr;)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
        pub(crate) enum $name {
            $($variant),*
        }

        impl $name {
            pub const ALL: [Self; [$($name::$variant),*].len()] = [$(Self::$variant),*];

            pub const fn row(self) -> &'static $row {
                const ROWS: &[$row] = &[$($value),*];
                &ROWS[self as usize]
            }
        }
    };
}
pub(super) use table;

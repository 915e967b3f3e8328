//! Tables that describe a struct's members by name, so that validation, forms, links and stored
//! formats all follow from one list.

/// The values that a field can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number {
        min: u32,
        max: u32,
    },
    /// One of these names, by index.
    Choice(&'static [&'static str]),
    Switch,
    /// `0xRRGGBB`, or [`NO_COLOUR`].
    Colour,
}

pub const NO_COLOUR: u32 = 1 << 24;

const SWITCH_NAMES: &[&str] = &["off", "on"];

impl Kind {
    pub fn range(self) -> (u32, u32) {
        match self {
            Kind::Number { min, max } => (min, max),
            Kind::Choice(names) => (0, names.len() as u32 - 1),
            Kind::Switch => (0, 1),
            Kind::Colour => (0, NO_COLOUR),
        }
    }

    pub fn allows(self, value: u32) -> bool {
        let (min, max) = self.range();
        (min..=max).contains(&value)
    }

    /// The names of its values, if they have any.
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Kind::Choice(names) => names,
            Kind::Switch => SWITCH_NAMES,
            Kind::Number { .. } | Kind::Colour => &[],
        }
    }

    pub fn write(self, value: u32) -> String {
        match (self, self.names().get(value as usize)) {
            (_, Some(name)) => (*name).to_owned(),
            (Kind::Colour, _) if value == NO_COLOUR => "theme".to_owned(),
            (Kind::Colour, _) => format!("#{value:06x}"),
            _ => value.to_string(),
        }
    }

    /// Reads what [`Kind::write`] wrote, in any letter case and with spaces around it.
    pub fn read(self, text: &str) -> Option<u32> {
        let text = text.trim_ascii();
        let value = match self {
            Kind::Number { .. } => text.parse().ok()?,
            Kind::Colour if text.eq_ignore_ascii_case("theme") => NO_COLOUR,
            Kind::Colour => u32::from_str_radix(text.strip_prefix('#').filter(|hex| hex.len() == 6)?, 16).ok()?,
            _ => self.names().iter().position(|name| name.eq_ignore_ascii_case(text))? as u32,
        };
        self.allows(value).then_some(value)
    }
}

/// One member of a `T`, as a number.
#[derive(Debug)]
pub struct Field<T> {
    /// Its name in links and files. Never rename one.
    pub name: &'static str,
    pub kind: Kind,
    pub get: fn(&T) -> u32,
    /// Takes a value that `kind` allows.
    pub set: fn(&mut T, u32),
}

impl<T> Field<T> {
    pub fn text(&self, of: &T) -> String {
        self.kind.write((self.get)(of))
    }

    /// Sets the member, unless the value is out of range.
    pub fn set_if_allowed(&self, of: &mut T, value: u32) {
        if self.kind.allows(value) {
            (self.set)(of, value);
        }
    }
}

pub fn find<T>(fields: &'static [Field<T>], name: &str) -> Option<&'static Field<T>> {
    fields.iter().find(|field| field.name.eq_ignore_ascii_case(name))
}

/// Describes one member: `field!("das", das_ms, 0..=1000)`, `field!("hold", hold, switch)`,
/// `field!("goal", goal, Goal)` for an enum made by `choice!`, or `field!("t", colour, colour)`.
#[doc(hidden)]
#[macro_export]
macro_rules! field {
    ($name:literal, $($member:ident).+ $([$index:expr])?, switch) => {
        $crate::field::Field {
            name: $name,
            kind: $crate::field::Kind::Switch,
            get: |of| u32::from(of.$($member).+ $([$index])?),
            set: |of, value| of.$($member).+ $([$index])? = value != 0,
        }
    };
    ($name:literal, $($member:ident).+ $([$index:expr])?, colour) => {
        $crate::field::Field {
            name: $name,
            kind: $crate::field::Kind::Colour,
            get: |of| of.$($member).+ $([$index])?,
            set: |of, value| of.$($member).+ $([$index])? = value,
        }
    };
    ($name:literal, $($member:ident).+, $min:literal..=$max:literal) => {
        $crate::field::Field {
            name: $name,
            kind: $crate::field::Kind::Number { min: $min, max: $max },
            get: |of| of.$($member).+ as u32,
            set: |of, value| of.$($member).+ = value as _,
        }
    };
    ($name:literal, $($member:ident).+, $choice:ident) => {
        $crate::field::Field {
            name: $name,
            kind: $crate::field::Kind::Choice($choice::NAMES),
            get: |of| of.$($member).+ as u32,
            set: |of, value| of.$($member).+ = $choice::ALL[value as usize],
        }
    };
}

/// Declares a struct's table, `FIELDS`, and an enum with a variant for each of its rows.
#[doc(hidden)]
#[macro_export]
macro_rules! fields {
    ($(#[$meta:meta])* $key:ident of $owner:ident { $($variant:ident = $field:expr,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $key {
            $($variant,)+
        }

        impl $key {
            pub const ALL: &[$key] = &[$($key::$variant),+];

            pub fn field(self) -> &'static $crate::field::Field<$owner> {
                &$owner::FIELDS[self as usize]
            }
        }

        impl $owner {
            #[doc(hidden)]
            pub const FIELDS: &[$crate::field::Field<$owner>] = &[$($field),+];
        }
    };
}

/// Declares an enum whose variants have names in links and files. Add new variants at the end:
/// replays store the index.
#[doc(hidden)]
#[macro_export]
macro_rules! choice {
    ($(#[$meta:meta])* $choice:ident { $($(#[$doc:meta])* $variant:ident = $name:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $choice {
            $($(#[$doc])* $variant,)+
        }

        #[doc(hidden)]
        impl $choice {
            pub const ALL: &[$choice] = &[$($choice::$variant),+];
            pub const NAMES: &[&str] = &[$($name),+];

            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }

            pub fn from_name(name: &str) -> Option<$choice> {
                let index = $crate::field::Kind::Choice(Self::NAMES).read(name)?;
                Some(Self::ALL[index as usize])
            }
        }
    };
}

//! Numbers and plurals from the browser's `Intl`.

use std::cell::RefCell;

use js_sys::{Array, Function, Intl};
use wasm_bindgen::JsValue;

use super::number::{NumberFormat, Style};
use super::{Language, Plural};

thread_local! {
    // Making a formatter takes far longer than using one, and the clock is written ten times a second.
    static NUMBER_FORMATTERS: RefCell<Vec<(NumberFormat, Function)>> = const { RefCell::new(Vec::new()) };
}

fn locales(language: Language) -> Array {
    Array::of1(&language.name().into())
}

fn call(formatter: &Function, value: f64) -> String {
    formatter.call1(&JsValue::NULL, &value.into()).ok().and_then(|text| text.as_string()).unwrap_or_default()
}

fn number_formatter(format: NumberFormat) -> Function {
    let options = Intl::NumberFormatOptions::new();
    options.set_minimum_fraction_digits(format.places);
    options.set_maximum_fraction_digits(format.places);
    match format.style {
        Style::Decimal => {}
        Style::Percent => options.set_style(Intl::NumberFormatStyle::Percent),
        Style::Seconds => options.set_minimum_integer_digits(2),
    }
    Intl::NumberFormat::new(&locales(format.language), &options).format()
}

pub fn number(value: f64, format: NumberFormat) -> String {
    NUMBER_FORMATTERS.with_borrow_mut(|formatters| {
        let index = formatters.iter().position(|(known, _)| *known == format).unwrap_or_else(|| {
            formatters.push((format, number_formatter(format)));
            formatters.len() - 1
        });
        call(&formatters[index].1, value)
    })
}

pub fn plural(value: f64, format: NumberFormat) -> Plural {
    let options = Intl::PluralRulesOptions::new();
    options.set_minimum_fraction_digits(format.places);
    match String::from(Intl::PluralRules::new(&locales(format.language), &options).select(value)).as_str() {
        "zero" => Plural::Zero,
        "one" => Plural::One,
        "two" => Plural::Two,
        "few" => Plural::Few,
        "many" => Plural::Many,
        _ => Plural::Other,
    }
}

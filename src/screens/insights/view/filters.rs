//! The choice of games by source, mode and date.

use engine::Mode;
use engine::matches::Day;
use leptos::prelude::*;

use crate::components::forms::{Form, Select};
use crate::components::hooks::t;
use crate::i18n::Text;
use crate::profile::insights::Site;
use crate::screens::insights::{Insights, InsightsAction};
use crate::store::use_store;

#[component]
pub fn Filters() -> impl IntoView {
    let store = use_store();
    let all = || t(Text::FilterAll).to_owned();
    let sites = [(None, all())].into_iter().chain(Site::ALL.map(|site| (Some(site), site.name().to_owned()))).collect();
    let modes = Mode::ALL.iter().map(|&mode| (Some(mode), t(Text::ModeName(mode)).to_owned()));
    let modes = [(None, all())].into_iter().chain(modes).collect();
    let site = store.select_from(|screen: &Insights| screen.filter.site);
    let mode = store.select_from(|screen: &Insights| screen.filter.mode);
    let filter = store.state().screen::<Insights>().map(|screen| screen.filter).unwrap_or_default();
    view! {
        <Form class="filters">
            <label class="stack text">
                <span class="label">{t(Text::FilterSource)}</span>
                <Select name="source" options=sites value=site action=|site| InsightsAction::SetSite(site).into() />
            </label>
            <label class="stack text">
                <span class="label">{t(Text::FilterMode)}</span>
                <Select name="mode" options=modes value=mode action=|mode| InsightsAction::SetMode(mode).into() />
            </label>
            <DateField label=Text::FilterFrom first_value=filter.from action=InsightsAction::SetFrom />
            <DateField label=Text::FilterTo first_value=filter.to action=InsightsAction::SetTo />
        </Form>
    }
}

/// The field keeps its own value, since a date that is half typed is none.
#[component]
fn DateField(label: Text, first_value: Option<Day>, action: fn(Option<Day>) -> InsightsAction) -> impl IntoView {
    let store = use_store();
    view! {
        <label class="stack text">
            <span class="label">{t(label)}</span>
            <input
                type="date"
                prop:valueAsNumber=first_value.map_or(f64::NAN, |day| day.start() as f64)
                on:change:target=move |event| {
                    let date = event.target().value_as_number();
                    store.dispatch(action(if date >= 0.0 { Some(Day::of(date as u64)) } else { None }));
                }
            />
        </label>
    }
}

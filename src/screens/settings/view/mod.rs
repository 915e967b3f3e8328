//! Every setting, beside a board to try them on.

mod bindings;

use bindings::BindingsTable;
use engine::matches::Player;
use engine::{Handling, HandlingField, Mode, Piece};
use leptos::prelude::*;

use super::SettingsForm;
use crate::components::canvas::PictureCanvas;
use crate::components::forms::{Field, FileButton, Form, FriendsOptions};
use crate::components::hooks::{dispatch, t, use_language};
use crate::components::layout::{Section, Sheet};
use crate::components::stage::Stage;
use crate::components::your_data::YourData;
use crate::i18n::{Phrase, Text, format};
use crate::profile::bindings::Command;
use crate::profile::pair::OwnControls;
use crate::profile::settings::Setting;
use crate::route::{PlayRoute, Tab};
use crate::screens::settings::SettingsAction;
use crate::store::{FormField, Picture, ScreenView, Source, use_store};

/// Every piece, to show the skin and the colours.
const SAMPLE: &str = "J...OO.SS.T.ZZ...L/JJJ.OOSS.TTT.ZZLLL/IIII.XXXXXXXX.iiii";

impl ScreenView for SettingsForm {
    fn view(&self) -> AnyView {
        match self.player {
            Some(player) => view! { <PlayerSettingsScreen player /> }.into_any(),
            None => view! { <SettingsScreen /> }.into_any(),
        }
    }

    fn tab(&self) -> Option<Tab> {
        Some(Tab::Settings)
    }
}

#[component]
fn SettingsScreen() -> impl IntoView {
    let language = use_language();
    let narration_help =
        use_store().select(move |state| format::how_to_narrate(language, &state.shared.profile.bindings));
    view! {
        <Sheet title=t(Text::Settings)>
            <div class="settings">
                <Form class="stack">
                    <div class="stack section">
                        <Field field=Setting::Language />
                    </div>
                    <Section title=t(Text::SectionWithoutSight)>
                        <Field field=Setting::Narration />
                        <Field field=Setting::NoGravity />
                        <p class="muted small">{narration_help}</p>
                    </Section>
                    <Section title=t(Text::SectionHandling)>
                        <HandlingFields />
                        <div class="row">
                            <FileButton label=t(Text::TetrioSettingsFile) source=Source::Drop />
                        </div>
                    </Section>
                    <Section title=t(Text::SectionTouch)>
                        <Field field=Setting::Touch />
                        <Field field=Setting::PadSize />
                        <Field field=Setting::LeftHanded />
                        <Field field=Setting::Vibration />
                    </Section>
                    <Section title=t(Text::SectionKeys)>
                        <BindingsTable commands=Command::ALL />
                    </Section>
                    <Section title=t(Text::SectionGame)>
                        <Field field=Setting::Ghost />
                        <Field field=Setting::Grid />
                        <Field field=Setting::Countdown />
                        <Field field=Setting::Previews />
                        <Field field=Setting::HintAim />
                        <Field field=Setting::RanksMoves />
                        <Field field=Setting::RestartOnFault />
                        <Field field=Setting::VersusRules />
                    </Section>
                    <Section title=t(Text::ModeName(Mode::Classic))>
                        <Field field=Setting::ClassicLevel />
                        <Field field=Setting::TapRate />
                        <Field field=Setting::ClassicBot />
                        <Field field=Setting::ClassicSkin />
                    </Section>
                    <Section title=t(Text::Friends)>
                        <FriendsOptions />
                    </Section>
                    <Section title=t(Text::SectionFigures)>
                        <Field field=Setting::ShowPps />
                        <Field field=Setting::ShowPieces />
                        <Field field=Setting::ShowKpp />
                        <Field field=Setting::ShowApm />
                        <Field field=Setting::ShowFaults />
                        <Field field=Setting::ShowClears />
                    </Section>
                    <Section title=t(Text::SectionLook)>
                        <Field field=Setting::Theme />
                        <Field field=Setting::Skin />
                        <PictureCanvas class="sample" picture=Picture::of_drawing(SAMPLE) />
                        <Field field=Setting::Effects />
                        <Field field=Setting::Danger />
                        <Field field=Setting::Marks />
                        {Piece::ALL.into_iter()
                            .map(|piece| view! { <Field field=Setting::colour_of(piece) /> })
                            .collect_view()}
                        <div class="row">
                            <button type="button" on:click=dispatch(SettingsAction::ResetColours)>
                                {t(Text::ResetColours)}
                            </button>
                        </div>
                    </Section>
                    <Section title=t(Text::SectionSound)>
                        <Field field=Setting::Volume />
                        <Field field=Setting::Music />
                        <Field field=Setting::Mute />
                    </Section>
                    <YourData />
                    <div class="row">
                        <button type="button" on:click=dispatch(SettingsAction::Reset)>{t(Text::Reset)}</button>
                    </div>
                </Form>
                <div class="sandbox">
                    <Stage />
                    <p class="muted small">{t(Text::TryIt)}</p>
                </div>
            </div>
        </Sheet>
    }
}

/// The keys and handling of one of two players on this device.
#[component]
fn PlayerSettingsScreen(player: usize) -> impl IntoView {
    let title = use_language().phrase(Phrase::OwnControls { name: &Player::numbered_name(player) });
    view! {
        <Sheet title>
            <div class="row">
                <a class="button primary" href=PlayRoute::TwoPlayers.to_string()>{t(Text::TwoPlayers)}</a>
                <button type="button" on:click=dispatch(SettingsAction::Reset)>{t(Text::Reset)}</button>
            </div>
            <Form class="ways">
                <Section title=t(Text::SectionKeys)>
                    <BindingsTable commands=OwnControls::COMMANDS />
                </Section>
                <Section title=t(Text::SectionHandling)>
                    <HandlingFields />
                </Section>
            </Form>
        </Sheet>
    }
}

#[component]
fn HandlingFields() -> impl IntoView {
    view! {
        <Field field=HandlingField::Das />
        <Field field=HandlingField::Arr />
        <Field field=HandlingField::SoftDrop />
        <InstantSoftDrop />
        <Field field=HandlingField::SoftDropFloor />
        <Field field=HandlingField::DasCut />
        <Field field=HandlingField::CutAtWall />
        <Field field=HandlingField::DropGuard />
        <Field field=HandlingField::RechargeDas />
        <Field field=HandlingField::InitialActions />
        <Field field=HandlingField::SrsPlus />
    }
}

/// The top of the soft drop's range, by name.
#[component]
fn InstantSoftDrop() -> impl IntoView {
    let store = use_store();
    let field = FormField::from(HandlingField::SoftDrop);
    let is_instant = store.select(move |state| field.value(state) == u32::from(Handling::INSTANT));
    let slower = StoredValue::new(Handling::default().soft_drop.into());
    let set = move |is_instant| {
        if is_instant {
            slower.set_value(field.value(&store.state()));
        }
        store.dispatch(field.set(if is_instant { Handling::INSTANT.into() } else { slower.get_value() }));
    };
    view! {
        <label class="setting">
            <span>{t(Text::InstantSoftDrop)}</span>
            <input type="checkbox" prop:checked=is_instant on:change:target=move |event| set(event.target().checked()) />
        </label>
    }
}

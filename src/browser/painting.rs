//! Painting the practice board with a pointer.

use web_sys::{Element, PointerEvent};

use super::closest;
use super::pointer::Stroke;
use crate::store::Store;
use crate::store::board_cells::SKY_ROWS;
use crate::store::screens::practice::{Edit, PracticeAction};

struct Painting {
    surface: Element,
    last: (i8, i8),
}

fn cell_under(store: Store, surface: &Element, event: &PointerEvent) -> Option<(i8, i8)> {
    let (area, rules) = (surface.get_bounding_client_rect(), *store.state().game()?.rules());
    let x = (f64::from(event.client_x()) - area.left()) / area.width() * f64::from(rules.width);
    let y = (area.bottom() - f64::from(event.client_y())) / area.height() * f64::from(rules.height + SKY_ROWS);
    Some((x.floor().clamp(-1.0, 64.0) as i8, y.floor().clamp(-1.0, 64.0) as i8))
}

fn edit(store: Store, edit: Edit) {
    store.dispatch(PracticeAction::Edit(edit));
}

impl Stroke for Painting {
    fn moved(&mut self, store: Store, event: &PointerEvent) {
        let Some((x, y)) = cell_under(store, &self.surface, event) else { return };
        // A quick stroke skips cells between one event and the next.
        while self.last != (x, y) {
            self.last = (self.last.0 + (x - self.last.0).signum(), self.last.1 + (y - self.last.1).signum());
            edit(store, Edit::Drag(self.last.0, self.last.1));
        }
    }

    fn ended(&mut self, store: Store, _event: &PointerEvent, _cancelled: bool) {
        edit(store, Edit::Lift);
    }
}

pub(super) fn begin(store: Store, event: &PointerEvent) -> Option<Box<dyn Stroke>> {
    let surface = closest(event, ".painter")?;
    let last = cell_under(store, &surface, event)?;
    edit(store, Edit::Touch(last.0, last.1));
    Some(Box::new(Painting { surface, last }))
}

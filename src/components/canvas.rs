//! Connects canvases to the painter: which look is in force, how large a canvas is, and what it shows.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::html::{Canvas, Div, ElementType};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Event, ResizeObserver, ResizeObserverEntry};

use crate::paint::{Grid, Painter, Palette, Surface};
use crate::store::{Device, Picture, use_store};

/// `None` until the page has been laid out, since the colours come from the styles.
pub type CurrentPainter = RwSignal<Option<Rc<Painter>>, LocalStorage>;

pub fn use_painter() -> CurrentPainter {
    expect_context()
}

/// Makes a painter for the look of `root`, and another whenever that changes.
pub fn use_painter_for(root: NodeRef<Div>) -> CurrentPainter {
    let painter = RwSignal::new_local(None);
    let look = use_store().select(|state| {
        let settings = state.settings();
        (
            state.skin(),
            settings.marks,
            state.shared.device.pixel_ratio,
            state.theme(),
            settings.colours,
            state.level_colours(),
        )
    });
    let size = use_size(root);
    let is_laid_out = Memo::new(move |_| size.get().0 > 0.0);
    Effect::new(move || {
        let (skin, marks, ratio, ..) = look.get();
        let Some(root) = root.get() else { return };
        if !is_laid_out.get() {
            return;
        }
        let ratio = f64::from(ratio) / f64::from(Device::CSS_PIXELS);
        // After the root has taken on the new theme or colours.
        queue_microtask(move || {
            painter.try_set(Palette::read(&root).map(|palette| Rc::new(Painter::new(palette, skin, marks, ratio))));
        });
    });
    painter
}

/// An element's width and height in CSS pixels. Asking the element would lay the page out each time.
pub fn use_size<E>(element: NodeRef<E>) -> ReadSignal<(f64, f64)>
where
    E: ElementType<Output: JsCast + Clone + 'static> + 'static,
{
    let (size, set_size) = signal((0.0, 0.0));
    let resized = Closure::<dyn Fn(Vec<ResizeObserverEntry>)>::new(move |entries: Vec<ResizeObserverEntry>| {
        if let Some(area) = entries.last().map(ResizeObserverEntry::content_rect) {
            set_size.set((area.width(), area.height()));
        }
    });
    let observer = ResizeObserver::new(resized.as_ref().unchecked_ref()).expect("the callback is a function");
    let watching = StoredValue::new_local((observer, resized));
    element.on_load(move |element| watching.with_value(|(observer, _)| observer.observe(element.unchecked_ref())));
    on_cleanup(move || watching.with_value(|(observer, _)| observer.disconnect()));
    size
}

/// A picture in the player's skin. The styles set its width, to a whole number of device pixels for each column.
#[component]
pub fn PictureCanvas(
    #[prop(into)] picture: Signal<Picture>,
    class: &'static str,
    /// Its size in cells, if not the picture's own.
    #[prop(optional)]
    grid: Option<Grid>,
    #[prop(optional)] dims_stack: bool,
) -> impl IntoView {
    let canvas = NodeRef::<Canvas>::new();
    let painter = use_painter();
    let grid = grid.unwrap_or_else(|| picture.with_untracked(|it| Grid { columns: it.width, rows: it.height() }));
    let size = use_size(canvas);
    let surface = RwSignal::new_local(None);
    Effect::new(move || {
        let ready = canvas.get().zip(painter.get());
        let fresh = ready.and_then(|(canvas, painter)| Surface::new(canvas, painter, grid, size.get().0, dims_stack));
        surface.set(fresh.map(RefCell::new));
    });
    Effect::new(move || {
        if let Some(surface) = &*surface.read() {
            surface.borrow_mut().show(&picture.read());
        }
    });
    let repaint_all = move |_: Event| painter.update(|it| *it = it.take().map(|lost| Rc::new(lost.afresh())));
    view! {
        <canvas
            class=class
            style=format!("--across:{};aspect-ratio:{0}/{}", grid.columns, grid.rows)
            aria-hidden="true"
            node_ref=canvas
            on:contextrestored=repaint_all
        />
    }
}

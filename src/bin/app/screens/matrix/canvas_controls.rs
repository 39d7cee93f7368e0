//! Moving over a large heatmap with a pointer or the keys.

use super::explorer::{Exploring, View};
use fourfold::{
    Matrix,
    chart::heatmap::{Heatmap, Place, Window},
};
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

/// A press that moves less than this share of the picture is a click.
const LEAST_DRAG: f64 = 0.02;

pub struct Controls {
    pub exploring: Exploring,
    pub matrix: Rc<Matrix>,
    pub heatmap: Rc<Heatmap>,
    /// The cell that is read out.
    pub current: Option<Place>,
    pub pointed: UseStateHandle<Option<Place>>,
    pub pressed: UseStateHandle<Option<Place>>,
}

impl Controls {
    pub fn on<E: 'static>(self: &Rc<Controls>, handle: fn(&Controls, &E)) -> Callback<E> {
        let controls = self.clone();
        Callback::from(move |event| handle(&controls, &event))
    }

    fn window(&self) -> Window {
        self.exploring.view.window
    }

    fn through(&self, window: Window) -> View {
        View { window, ..self.exploring.view }
    }

    /// Closer, further away, and the whole matrix.
    pub fn zooms(&self) -> [View; 3] {
        let window = self.window();
        let around = |span: usize| window.around(self.current.unwrap_or(window.middle()), span);
        [around(window.span / 2), around(window.span * 2), Window::whole(self.matrix.classes())]
            .map(|window| self.through(window))
    }

    fn picking(&self, place: Place) -> View {
        self.exploring.picking(place.map(|place| self.exploring.arrangement.0.classes[place]))
    }

    fn place_at(&self, event: &PointerEvent) -> Place {
        let area = event.target_unchecked_into::<Element>().get_bounding_client_rect();
        let at = [f64::from(event.offset_y()) / area.height(), f64::from(event.offset_x()) / area.width()];
        self.heatmap.place_at(&self.matrix, &self.exploring.arrangement.0, at)
    }

    pub fn point(&self, event: &PointerEvent) {
        self.pointed.set(Some(self.place_at(event)));
    }

    pub fn press(&self, event: &PointerEvent) {
        // A drag may then end outside the picture.
        _ = event.target_unchecked_into::<Element>().set_pointer_capture(event.pointer_id());
        self.pressed.set((event.button() == 0).then(|| self.place_at(event)));
    }

    /// A drag zooms to what it spans, and a click picks a cell.
    pub fn release(&self, event: &PointerEvent) {
        let (Some(from), to) = (*self.pressed, self.place_at(event)) else { return };
        let moved = from[0].abs_diff(to[0]).max(from[1].abs_diff(to[1]));
        let is_drag = moved > 1 && moved as f64 > LEAST_DRAG * self.window().span as f64;
        self.pressed.set(None);
        self.exploring.look.emit(if is_drag {
            self.through(self.window().between(from, to))
        } else {
            self.picking(to)
        });
    }

    pub fn leave(&self, _: &PointerEvent) {
        self.pressed.set(None);
        self.pointed.set(None);
    }

    pub fn key(&self, event: &KeyboardEvent) {
        let step = |by: [isize; 2]| {
            let (far, last) = (if event.shift_key() { 10 } else { 1 }, self.matrix.classes() - 1);
            let to = self.current.map_or(self.window().start, |from| {
                [0, 1].map(|axis| from[axis].saturating_add_signed(by[axis] * far).min(last))
            });
            self.pointed.set(Some(to));
            self.through(self.window().showing(to))
        };
        let [closer, further, whole] = self.zooms();
        let next = match event.key().as_str() {
            _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return,
            "ArrowUp" => step([-1, 0]),
            "ArrowDown" => step([1, 0]),
            "ArrowLeft" => step([0, -1]),
            "ArrowRight" => step([0, 1]),
            "+" | "=" => closer,
            "-" => further,
            "0" => whole,
            "Enter" => self.current.map_or(self.exploring.view, |place| self.picking(place)),
            _ => return,
        };
        event.prevent_default();
        event.stop_propagation();
        self.exploring.look.emit(next);
    }
}

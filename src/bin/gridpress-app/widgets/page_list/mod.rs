//! The pages in one scrolling column, at some zoom. Only those in sight hold pixels.

mod input;
mod puzzles;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gridpress::Error;
use gtk4::gdk;
use gtk4::glib::{self, clone};
use gtk4::prelude::*;

use super::parts::{Listener, Parts};
use super::screen_reader::set_name;
use crate::model::renderer::Renderer;

/// Pixels to the point at actual size, on a screen of the usual 96 dpi.
const ACTUAL_SIZE: f64 = 96.0 / 72.0;
const ZOOMS: [f64; 11] = [0.25, 0.35, 0.5, 0.7, 0.85, 1.0, 1.25, 1.5, 2.0, 3.0, 5.0];
/// A page with more pixels, or a longer side, is painted smaller and stretched.
const MOST_PIXELS: f64 = 24e6;
const LONGEST_SIDE: f64 = 8192.0;
const GAP: i32 = 12;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Zoom {
    FitPage,
    FitWidth,
    /// 1 is actual size.
    Fixed(f64),
}

struct PageSlot {
    /// An overlay has no natural size, so the page is as large as the zoom says and no larger.
    holder: gtk4::Overlay,
    picture: gtk4::Picture,
    top: f64,
    /// The size in pixels at which the present document was painted here.
    painted: Option<(i32, i32)>,
}

pub struct PageList {
    parts: Parts,
    scroller: gtk4::ScrolledWindow,
    renderer: RefCell<Option<Rc<Renderer>>>,
    slots: RefCell<Vec<PageSlot>>,
    zoom: Cell<Zoom>,
    /// Pixels to the point.
    scale: Cell<f64>,
    /// The width and height of the whole column.
    extent: Cell<(f64, f64)>,
    page: Cell<usize>,
    is_painting: Cell<bool>,
    pub failed: Listener<Error>,
    /// Hears that the user may have come to another page.
    pub turned: Listener<()>,
}

impl PageList {
    pub fn new(parts: &Parts) -> Rc<Self> {
        let column: gtk4::Box = parts.get("page-column");
        column.set_spacing(GAP);
        for margin in ["margin-top", "margin-bottom", "margin-start", "margin-end"] {
            column.set_property(margin, GAP);
        }
        for id in ["page-position", "zoom"] {
            parts
                .get::<gtk4::Box>("page-tools")
                .append(&parts.widget(id));
        }
        let list = Rc::new(Self {
            parts: parts.clone(),
            scroller: parts.get("page-scroller"),
            renderer: RefCell::default(),
            slots: RefCell::default(),
            zoom: Cell::new(Zoom::FitPage),
            scale: Cell::new(1.0),
            extent: Cell::new((1.0, 1.0)),
            page: Cell::new(0),
            is_painting: Cell::new(false),
            failed: Listener::default(),
            turned: Listener::default(),
        });
        let arrange_soon = clone!(
            #[strong]
            list,
            move || {
                glib::idle_add_local_once(clone!(
                    #[strong]
                    list,
                    move || list.arrange()
                ));
            }
        );
        for adjustment in [list.scroller.hadjustment(), list.scroller.vadjustment()] {
            adjustment.connect_page_size_notify(clone!(
                #[strong]
                arrange_soon,
                move |_| arrange_soon()
            ));
        }
        list.scroller
            .connect_scale_factor_notify(move |_| arrange_soon());
        list.scroller.vadjustment().connect_value_changed(clone!(
            #[strong]
            list,
            move |_| list.scrolled()
        ));
        list.connect_input();
        list
    }

    /// Shows other pages, or `absent` if there are none. The old ones stay until they are repainted.
    pub fn show(self: &Rc<Self>, renderer: Option<Renderer>, absent: &str) {
        let count = renderer.as_ref().map_or(0, |renderer| renderer.sizes.len());
        self.renderer.replace(renderer.map(Rc::new));
        self.parts.set_label("no-pages", absent);
        self.parts.widget("page-tools").set_sensitive(count > 0);
        self.parts.set_label("page-count", &format!("of {count}"));
        let (column, mut slots) = (
            self.parts.get::<gtk4::Box>("page-column"),
            self.slots.take(),
        );
        for slot in slots.split_off(count.min(slots.len())) {
            column.remove(&slot.holder);
        }
        slots.resize_with(count, || {
            let picture = gtk4::Picture::builder()
                .content_fit(gtk4::ContentFit::Fill)
                .build();
            let holder = gtk4::Overlay::builder()
                .halign(gtk4::Align::Center)
                .css_classes(["paper"])
                .build();
            holder.add_overlay(&picture);
            column.append(&holder);
            PageSlot {
                holder,
                picture,
                top: 0.0,
                painted: None,
            }
        });
        for (index, slot) in slots.iter_mut().enumerate() {
            slot.painted = None;
            set_name(&slot.picture, &format!("Page {} of {count}", index + 1));
        }
        self.slots.replace(slots);
        self.set_page(self.page.get());
        self.arrange();
    }

    pub fn has_pages(&self) -> bool {
        self.renderer.borrow().is_some()
    }

    /// The page that is in view, counted from 0.
    pub fn page(&self) -> usize {
        self.page.get()
    }

    pub fn turn_to(&self, page: usize) {
        let page = page.min(self.slots.borrow().len().saturating_sub(1));
        let top = self.slots.borrow().get(page).map_or(0.0, |slot| slot.top);
        let down = self.scroller.vadjustment();
        self.turned.muted(|| down.set_value(top - f64::from(GAP)));
        self.set_page(page);
        self.turned.tell(());
    }

    pub fn set_zoom(self: &Rc<Self>, zoom: Zoom) {
        self.zoom.set(zoom);
        self.arrange();
        if zoom == Zoom::FitPage {
            self.turn_to(self.page.get());
        }
    }

    pub fn step_zoom(self: &Rc<Self>, is_in: bool) {
        let now = self.scale.get() / ACTUAL_SIZE;
        let next = match is_in {
            true => ZOOMS.into_iter().find(|&zoom| zoom > 1.03 * now),
            false => ZOOMS.into_iter().rfind(|&zoom| zoom < 0.97 * now),
        };
        self.set_zoom(next.map_or(self.zoom.get(), Zoom::Fixed));
    }

    fn set_page(&self, page: usize) {
        let count = self.slots.borrow().len();
        self.page.set(page.min(count.saturating_sub(1)));
        self.parts
            .set_entry("page-number", &(self.page.get() + 1).min(count).to_string());
    }

    fn page_at(&self, y: f64) -> usize {
        self.slots
            .borrow()
            .partition_point(|slot| slot.top <= y)
            .saturating_sub(1)
    }

    fn scrolled(self: &Rc<Self>) {
        // The point that counts moves down the view, so that the first and last pages are reached.
        let down = self.scroller.vadjustment();
        let share = down.value() / (down.upper() - down.page_size()).max(1.0);
        self.set_page(self.page_at(down.value() + share * (down.page_size() - 1.0)));
        self.turned.tell(());
        self.paint();
    }

    /// Gives each page its size, and keeps the same place in view.
    fn arrange(self: &Rc<Self>) {
        let Some(renderer) = self.renderer.borrow().clone() else {
            return;
        };
        let (across, down) = (self.scroller.hadjustment(), self.scroller.vadjustment());
        let gap = f64::from(GAP);
        let (width, height) = (renderer.sizes.iter()).fold((1.0, 1.0), |most, size| {
            (size.0.max(most.0), size.1.max(most.1))
        });
        let fit =
            |room: &gtk4::Adjustment, side: f64| (room.page_size() - 2.0 * gap).max(50.0) / side;
        let scale = match self.zoom.get() {
            Zoom::FitPage => fit(&across, width).min(fit(&down, height)),
            Zoom::FitWidth => fit(&across, width),
            Zoom::Fixed(zoom) => zoom * ACTUAL_SIZE,
        };
        let page = self.page.get();
        let top_of_page = || {
            self.slots
                .borrow()
                .get(page)
                .map_or(0.0, |slot| slot.top - gap)
                .max(0.0)
        };
        let into_page = (down.value() - top_of_page()) * scale / self.scale.replace(scale);
        let mut top = gap;
        for (slot, size) in self.slots.borrow_mut().iter_mut().zip(&renderer.sizes) {
            let (width, height) = ((size.0 * scale).round(), (size.1 * scale).round());
            slot.holder.set_size_request(width as i32, height as i32);
            slot.top = top;
            top += height + gap;
        }
        let extent = ((width * scale).round() + 2.0 * gap, top);
        if self.extent.replace(extent) != extent {
            // GTK learns the new extent only at the next frame.
            let middle = (across.value() + across.page_size() / 2.0) / across.upper().max(1.0);
            across.set_upper(extent.0.max(across.page_size()));
            across.set_value(middle * across.upper() - across.page_size() / 2.0);
            down.set_upper(extent.1.max(down.page_size()));
            self.turned
                .muted(|| down.set_value(top_of_page() + into_page));
            self.set_page(page);
        }
        let level = match self.zoom.get() {
            // A pane has taken the pages' place, so there is nothing to fit them to yet.
            Zoom::FitPage | Zoom::FitWidth if across.page_size() <= 0.0 => "Fit".into(),
            _ => format!("{:.0}%", 100.0 * scale / ACTUAL_SIZE),
        };
        self.parts
            .get::<gtk4::MenuButton>("zoom-level")
            .set_label(&level);
        self.paint();
    }

    /// The next page that needs pixels, with their size. Those far from view lose theirs.
    fn unpainted(&self) -> Option<(usize, (i32, i32))> {
        let down = self.scroller.vadjustment();
        let (first, last) = (
            self.page_at(down.value()),
            self.page_at(down.value() + down.page_size()),
        );
        let (near, mut slots) = (first.saturating_sub(1)..=last + 1, self.slots.borrow_mut());
        for (_, slot) in (0..)
            .zip(slots.iter_mut())
            .filter(|(page, _)| !near.contains(page))
        {
            slot.painted = None;
            slot.picture.set_paintable(gdk::Paintable::NONE);
        }
        let mut in_order = std::iter::once(self.page.get().clamp(first, last))
            .chain(first..=last)
            .chain(near);
        in_order.find_map(|page| {
            let slot = slots.get(page).filter(|_| down.page_size() > 0.0)?;
            let (width, height) = slot.holder.size_request();
            let (width, height) = (f64::from(width.max(1)), f64::from(height.max(1)));
            let density = f64::from(self.scroller.scale_factor())
                .min((MOST_PIXELS / (width * height)).sqrt())
                .min(LONGEST_SIDE / width.max(height));
            let size = (
                (width * density).ceil() as i32,
                (height * density).ceil() as i32,
            );
            (slot.painted != Some(size)).then_some((page, size))
        })
    }

    fn paint(self: &Rc<Self>) {
        if self.is_painting.replace(true) {
            return;
        }
        let list = self.clone();
        glib::spawn_future_local(async move {
            let current = || list.renderer.borrow().clone();
            while let Some((renderer, (page, size))) = current().zip(list.unpainted()) {
                let pixels = renderer.pixels(page, size).await;
                if current().is_some_and(|now| Rc::ptr_eq(&now, &renderer)) {
                    let texture = pixels.map(|pixels| texture(pixels, size));
                    let texture = texture.map_err(|error| list.failed.tell(error)).ok();
                    let slot = &mut list.slots.borrow_mut()[page];
                    slot.picture.set_paintable(texture.as_ref());
                    slot.painted = Some(size);
                }
            }
            list.is_painting.set(false);
        });
    }
}

fn texture(pixels: Vec<u8>, (width, height): (i32, i32)) -> gdk::MemoryTexture {
    let format = match cfg!(target_endian = "little") {
        true => gdk::MemoryFormat::B8g8r8a8Premultiplied,
        false => gdk::MemoryFormat::A8r8g8b8Premultiplied,
    };
    gdk::MemoryTexture::new(
        width,
        height,
        format,
        &glib::Bytes::from_owned(pixels),
        4 * width as usize,
    )
}

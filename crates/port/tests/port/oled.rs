//! The 128×64 modules are tested against models of their controllers in `tests/emulator`.

use std::cell::{Cell, RefCell};

use embedded_graphics::primitives::Rectangle;
use embedded_graphics::{mock_display::MockDisplay, pixelcolor::BinaryColor, prelude::*};
use hanoi_app::App;
use hanoi_port::{NotAnswering, Oled, PageBuffer, Panel};

use crate::bench::now;

#[test]
fn the_buffer_agrees_with_a_plain_display_on_areas_that_overhang_it() {
    for (x, y) in [(-5, -3), (0, 0), (3, 7), (20, 12), (40, 40)] {
        let area = Rectangle::new(Point::new(x, y), Size::new(11, 9));
        let colors = || (0..).map(|index: u32| BinaryColor::from(index.pow(2) % 7 < 3));
        let (mut buffer, mut plain) = (PageBuffer::<24, 2>::new(), MockDisplay::new());
        buffer.fill_contiguous(&area, colors()).unwrap();
        plain.set_allow_out_of_bounds_drawing(true);
        plain.fill_contiguous(&area, colors()).unwrap();

        let mut sent = [[0; 24]; 2];
        for span in buffer.take_changes() {
            assert!(span.bytes.first() != Some(&0) && span.bytes.last() != Some(&0), "too wide");
            sent[span.page][span.column..][..span.bytes.len()].copy_from_slice(span.bytes);
        }
        for point in buffer.bounding_box().points() {
            let lit = sent[point.y as usize / 8][point.x as usize] >> (point.y % 8) & 1 == 1;
            assert_eq!(lit, plain.get_pixel(point) == Some(BinaryColor::On), "{point}");
        }
    }
}

#[test]
fn changes_far_apart_are_sent_apart() {
    let mut buffer = PageBuffer::<128, 1>::new();
    let pixels = [3, 11, 20, 127].map(|x| Pixel(Point::new(x, 0), BinaryColor::On));
    buffer.draw_iter(pixels).unwrap();
    let spans: Vec<_> = buffer.take_changes().map(|span| (span.column, span.bytes.len())).collect();
    assert_eq!(spans, [(3, 9), (20, 1), (127, 1)]);
}

#[test]
fn a_128_by_32_module_gets_its_rows_then_four_pages_and_only_then_is_lit() {
    let mut transfers = Vec::new();
    let write = |_, bytes: &[u8]| {
        transfers.push(bytes.to_vec());
        Ok::<_, ()>(())
    };
    let mut oled = Oled::ssd1306_128x32(write, now);
    let mut app = App::new(Size::new(128, 32), 1);
    while oled.show(&mut app).is_some() {}

    assert_eq!(transfers[0], [0x00, 0xA8, 31, 0xDA, 0x02]);
    let is_whole_page = |pair: &&[Vec<u8>]| pair[1].len() == 129 && pair[0][2..] == [0x00, 0x10];
    let mut pages: Vec<_> = transfers.windows(2).filter(is_whole_page).map(|p| p[0][1]).collect();
    pages.sort_unstable();
    pages.dedup();
    assert_eq!(pages, [0xB0, 0xB1, 0xB2, 0xB3]);
    assert_eq!(transfers.iter().position(|bytes| bytes == &[0, 0xAF]), Some(transfers.len() - 1));
}

#[test]
fn as_a_draw_target_a_flush_sends_what_changed_and_everything_after_a_failure() {
    let (answers, transfers) = (Cell::new(true), RefCell::new(Vec::new()));
    let write = |_, bytes: &[u8]| {
        transfers.borrow_mut().push(bytes.to_vec());
        answers.get().then_some(()).ok_or(())
    };
    let mut oled = Oled::ssd1306(write, now);
    let light = |x| Pixel(Point::new(x, 9), BinaryColor::On);
    assert_eq!(oled.flush(), Ok(()));
    assert_eq!(transfers.take().last().unwrap(), &[0, 0xAF]);

    let Ok(()) = light(0x25).draw(&mut oled);
    assert_eq!(oled.flush(), Ok(()));
    assert_eq!(transfers.take(), [vec![0, 0xB1, 0x05, 0x12], vec![0x40, 0b10]]);

    let Ok(()) = light(0).draw(&mut oled);
    answers.set(false);
    assert_eq!(oled.flush(), Err(NotAnswering));
    answers.set(true);
    assert_eq!(oled.flush(), Ok(()));
    let is_the_page = |bytes: &Vec<u8>| bytes.len() == 129 && [bytes[1], bytes[0x26]] == [0b10; 2];
    assert!(transfers.take().iter().any(is_the_page));
}

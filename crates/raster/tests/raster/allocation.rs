//! What asks for memory, and how much.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
};

use blitpunk_raster::{Bitmap, Color, DrawList, Region, Sprite, Style};
use fastrand::Rng;
use glam::{Vec2, ivec2};

use crate::scenes::Scenes;

thread_local! {
    static BYTES: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[expect(unsafe_code, reason = "an allocator cannot be written without it")]
// SAFETY: every call is passed on to the system's allocator as it is.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        BYTES.set(BYTES.get().wrapping_add(layout.size()));
        // SAFETY: the caller keeps this method's contract, which is the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller keeps this method's contract, which is the same.
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// How many bytes this thread asks for during `work`.
pub(crate) fn allocated_by(work: impl FnOnce()) -> usize {
    let before = BYTES.get();
    work();
    BYTES.get().wrapping_sub(before)
}

#[test]
fn a_steady_frame_of_every_operation_allocates_nothing() {
    for (seed, threads) in (0..12).zip([1, 4].into_iter().cycle()) {
        let mut scenes = Scenes::new(seed, ivec2(500, 500), 0.0);
        let (mut list, mut target) = (DrawList::new(), scenes.backdrop());
        list.set_threads(threads);
        let mut frame = || {
            scenes.random = Rng::with_seed(seed);
            list.clear();
            scenes.record_crowd(&mut list, 3000);
            scenes.record(&mut list, 200);
            list.render(&mut target);
        };
        assert!(allocated_by(&mut frame) > 0);
        frame();
        assert_eq!(allocated_by(&mut frame), 0, "seed {seed}");
    }
}

#[test]
fn sprites_that_wander_allocate_nothing() {
    let mut scenes = Scenes::new(1, ivec2(500, 500), 0.0);
    let (mut list, mut target) = (DrawList::new(), scenes.backdrop());
    let mut frame = || {
        list.clear();
        scenes.record_crowd(&mut list, 500);
        list.render(&mut target);
    };
    frame();
    assert_eq!(allocated_by(|| (0..100).for_each(|_| frame())), 0);
}

#[test]
fn a_new_frame_of_video_allocates_nothing() {
    let (mut list, mut target) = (DrawList::new(), Bitmap::new((64, 64)));
    let mut video = Sprite::new(Bitmap::new((32, 32)));
    let mut frame = |level| {
        list.clear();
        video.edit(|picture| picture.copy_from_rgba([[level, 0, 0, 255]; 32 * 32].as_flattened()));
        list.draw(&video.part(Region::new(0, 0, 30, 30)), Vec2::ZERO, &Style::new().scale(2.0));
        list.render(&mut target);
    };
    frame(1);
    assert_eq!(allocated_by(|| frame(2)), 0);
    assert_eq!(target.get((9, 9)), Color::rgb(2, 0, 0));
}

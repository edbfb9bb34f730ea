use image::imageops::{FilterType, resize};

use super::scene::{PUBLIC_SANS, Scene, TRAY};
use super::{SMALL, png, read};

fn seconds(scene: &Scene) -> Option<u8> {
    read(&png(scene.draw())).unwrap().seconds
}

#[test]
fn every_digit_of_the_clock_is_read() {
    for (time, left) in
        [("01:20", 80), ("01:19", 79), ("00:58", 58), ("00:47", 47), ("00:36", 36), ("00:00", 0)]
    {
        let scene = Scene { clock: Some((time, TRAY)), ..Scene::new(SMALL) };
        assert_eq!(seconds(&scene), Some(left));
        assert_eq!(seconds(&Scene { font: PUBLIC_SANS, ..scene }), Some(left));
    }
}

#[test]
fn the_time_of_day_and_other_numbers_are_no_clock() {
    let (status_bar, in_a_call) = ([0, 0, 0, 255], [52, 199, 89, 255]);
    for clock in [
        ("00:35", status_bar),
        ("00:35", in_a_call),
        ("01:35", TRAY),
        ("00:355", TRAY),
        ("0035", TRAY),
    ] {
        assert_eq!(seconds(&Scene { clock: Some(clock), ..Scene::new(SMALL) }), None, "{clock:?}");
    }
}

#[test]
fn a_small_clock_is_read_rightly_or_not_at_all() {
    for (time, left) in [("00:38", 38), ("00:56", 56), ("01:09", 69)] {
        let image = Scene { clock: Some((time, TRAY)), ..Scene::new(SMALL) }.draw();
        for side in (130..330).step_by(25) {
            let seconds =
                read(&png(resize(&image, side, side, FilterType::Triangle))).unwrap().seconds;
            assert!(seconds.is_none_or(|seconds| seconds == left), "{seconds:?} at {side}");
        }
    }
}

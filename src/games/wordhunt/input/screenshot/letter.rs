//! Names the letter or digit on a face, by laying templates over it.

use super::face::Face;
use super::geometry::Point;
use super::patch::{self, CENTRE, Patch, dot, product};
use super::templates::{PLACEHOLDER, TEMPLATES, Template};

/// How many templates are fitted with care, after a glance at all of them: four letters' worth.
const SHORTLIST: usize = 16;
/// Below this correlation, a face is no letter at all.
const LEGIBLE: f32 = 0.8;
/// The game's own letters reach 0.98 or so, even in a photo.
const SURE: f32 = 0.95;
/// Glare that fades a letter further than this may have wiped out a stroke.
const SURE_CONTRAST: f32 = 0.35;
/// Over each other letter, as a share of the lead that a perfect face would have.
const SURE_LEAD: f32 = 0.35;

pub struct Guess {
    pub letter: char,
    pub is_sure: bool,
}

/// A quick measure of how like some character a face is.
pub fn glance(face: &Face) -> f32 {
    rough_fits(&Target::new(&face.ink, &face.clarity), &TEMPLATES.letters)[0].correlation
}

pub fn is_legible(face: &Face) -> bool {
    let target = Target::new(&face.ink, &face.clarity);
    let fit = rough_fits(&target, &TEMPLATES.letters)[0].refined(&target);
    face.is_whole && fit.template.character != PLACEHOLDER && fit.correlation >= LEGIBLE
}

pub fn recognise(face: &Face) -> Guess {
    best_of(face, &TEMPLATES.letters)
}

/// `None` if there is any doubt.
pub fn digit(face: &Face) -> Option<u8> {
    let Guess { letter, is_sure } = best_of(face, &TEMPLATES.digits);
    letter.to_digit(10).filter(|_| is_sure)?.try_into().ok()
}

fn best_of(face: &Face, templates: &'static [Template]) -> Guess {
    let target = Target::new(&face.ink, &face.clarity);
    let mut fits = rough_fits(&target, templates);
    fits.retain(|fit| fit.template.character != PLACEHOLDER);
    fits.truncate(SHORTLIST);
    for fit in &mut fits {
        *fit = fit.refined(&target);
    }
    fits.sort_by(|a, b| b.correlation.total_cmp(&a.correlation));
    let (best, letter) = (fits[0], fits[0].template.character);

    // O and Q are alike whatever the face shows, so a lead is measured against the most it could
    // be. That is taken over the whole patch, so a lead shrinks if the difference is hidden.
    let ideal = Target::new(&best.pose.apply(best.template), &[1.0; patch::AREA]);
    let beats = |rival: &Fit| {
        let most = 1.0 - ideal.correlation(&rival.pose.apply(rival.template));
        // A lead no larger than what the best leaves unexplained could be a smudge's doing.
        best.correlation - rival.correlation >= (SURE_LEAD * most).max(1.0 - best.correlation)
    };
    let is_ahead = fits.iter().filter(|fit| fit.template.character != letter).all(beats);
    let is_clear = face.is_whole && face.contrast >= SURE_CONTRAST;
    Guess { letter, is_sure: is_ahead && is_clear && best.correlation >= SURE }
}

/// Every template, laid on the middle of the ink. The likeliest come first.
fn rough_fits(target: &Target, templates: &'static [Template]) -> Vec<Fit> {
    let fit = |template: &'static Template| {
        let shift = target.middle - template.middle;
        let pose = Pose([shift.x, shift.y, 0.0, 0.0]);
        Fit { template, pose, correlation: target.correlation(&pose.apply(template)) }
    };
    let mut fits: Vec<_> = templates.iter().map(fit).collect();
    fits.sort_by(|a, b| b.correlation.total_cmp(&a.correlation));
    fits
}

/// Ink to compare templates with, by a correlation in which clearer pixels weigh more.
struct Target {
    /// They add up to 1.
    weights: Patch,
    /// Of the ink from its mean, weighted.
    deviations: Patch,
    variance: f32,
    middle: Point,
}

impl Target {
    fn new(ink: &Patch, clarity: &Patch) -> Self {
        let total = clarity.iter().sum::<f32>().max(1.0);
        let weights = clarity.map(|clarity| clarity / total);
        let mean = dot(ink, &weights);
        let deviations = product(&ink.map(|ink| ink - mean), &weights);
        Self { weights, deviations, variance: dot(&deviations, ink), middle: patch::middle(ink) }
    }

    fn correlation(&self, ink: &Patch) -> f32 {
        let variance = dot(&product(ink, ink), &self.weights) - dot(ink, &self.weights).powi(2);
        dot(&self.deviations, ink) / (self.variance * variance).max(1e-9).sqrt()
    }
}

#[derive(Clone, Copy)]
struct Fit {
    template: &'static Template,
    pose: Pose,
    correlation: f32,
}

impl Fit {
    /// Nudges the template for as long as that helps.
    fn refined(mut self, target: &Target) -> Self {
        for step in [1.0, 0.5, 0.25] {
            for (axis, nudge) in (0..4).flat_map(|axis| [(axis, step), (axis, -step)]) {
                while let Some(pose) = self.pose.nudged(axis, nudge)
                    && let correlation = target.correlation(&pose.apply(self.template))
                    && correlation > self.correlation
                {
                    (self.pose, self.correlation) = (pose, correlation);
                }
            }
        }
        self
    }
}

/// How far a template is moved right and down, and grown in width and height, in pixels.
#[derive(Clone, Copy)]
struct Pose([f32; 4]);

impl Pose {
    /// Enough for another font, and too little to squeeze one letter into another.
    const LIMITS: [f32; 4] = [4.0, 4.0, 3.0, 3.0];

    fn nudged(mut self, axis: usize, nudge: f32) -> Option<Self> {
        self.0[axis] += nudge;
        (self.0[axis].abs() <= Self::LIMITS[axis]).then_some(self)
    }

    fn apply(self, template: &Template) -> Patch {
        let [right, down, wider, taller] = self.0;
        let scale = Point::new(1.0 + wider / CENTRE.x, 1.0 + taller / CENTRE.y);
        patch::warp(&template.ink, Point::new(right, down), scale)
    }
}

//! Groups bright pixels that touch.

use super::picture::Picture;

/// Bright pixels side by side.
#[derive(Clone, Copy)]
pub struct Run {
    pub row: usize,
    pub start: usize,
    pub end: usize,
    /// The index of an earlier run that it is joined to, or its own: a union-find forest.
    pub blob: usize,
}

/// Sorted by blob, and within a blob in reading order.
pub fn connected_runs(picture: &Picture, threshold: u8) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    let mut above = 0..0;
    for (row, pixels) in picture.brightness_rows().enumerate() {
        let (first, mut end) = (runs.len(), 0);
        while let Some(dark) = pixels[end..].iter().position(|&pixel| pixel >= threshold) {
            let start = end + dark;
            end = start + pixels[start..].iter().take_while(|&&pixel| pixel >= threshold).count();
            let index = runs.len();
            runs.push(Run { row, start, end, blob: index });
            above.start += runs[above.clone()].iter().take_while(|run| run.end <= start).count();
            let touching = runs[above.clone()].iter().take_while(|run| run.start < end).count();
            for other in above.clone().take(touching) {
                let (a, b) = (root(&mut runs, index), root(&mut runs, other));
                runs[a.max(b)].blob = a.min(b);
            }
        }
        above = first..runs.len();
    }
    for index in 0..runs.len() {
        runs[index].blob = runs[runs[index].blob].blob;
    }
    runs.sort_by_key(|run| run.blob);
    runs
}

fn root(runs: &mut [Run], mut index: usize) -> usize {
    while runs[index].blob != index {
        runs[index].blob = runs[runs[index].blob].blob;
        index = runs[index].blob;
    }
    index
}

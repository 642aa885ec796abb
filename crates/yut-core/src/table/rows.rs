//! The arithmetic of the whole-space pass: element-wise maxima of rows plus constants.

use super::graph::Edge;

/// Marks dice that cannot all be played. It stays negative whatever ten moves add to it.
pub(super) const DEAD_END: i16 = i16::MIN / 2;

/// Sets `out` to the best, over `edges`, of the edge's points plus the row that it leads to,
/// and to no less than `floor`. `rows` holds one row for each position.
///
/// The vector instructions are chosen at run time, so an installed binary gets them.
#[multiversion::multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
pub(super) fn best_of<const WIDTH: usize>(
    out: &mut [i16; WIDTH],
    edges: &[Edge],
    rows: &[[i16; WIDTH]],
    floor: i16,
) {
    // Up to five rows at a time, so that `out` is usually written once and never read.
    let (first, rest) = edges.split_at(edges.len().min(5));
    match *first {
        [a] => fold(out, [a], rows, |_| floor),
        [a, b] => fold(out, [a, b], rows, |_| floor),
        [a, b, c] => fold(out, [a, b, c], rows, |_| floor),
        [a, b, c, d] => fold(out, [a, b, c, d], rows, |_| floor),
        [a, b, c, d, e] => fold(out, [a, b, c, d, e], rows, |_| floor),
        _ => out.fill(floor),
    }
    for group in rest.chunks(3) {
        fold(out, [group[0], group[group.len() / 2], group[group.len() - 1]], rows, |so_far| {
            so_far
        });
    }
}

#[inline(always)]
fn fold<const WIDTH: usize, const EDGES: usize>(
    out: &mut [i16; WIDTH],
    edges: [Edge; EDGES],
    rows: &[[i16; WIDTH]],
    at_least: impl Fn(i16) -> i16,
) {
    let mut sources = [&rows[0]; EDGES];
    for (source, edge) in sources.iter_mut().zip(edges) {
        *source = &rows[edge.to as usize];
    }
    for (at, cell) in out.iter_mut().enumerate() {
        let mut best = at_least(*cell);
        for (source, edge) in sources.iter().zip(&edges) {
            best = best.max(source[at].wrapping_add(edge.points));
        }
        *cell = best;
    }
}

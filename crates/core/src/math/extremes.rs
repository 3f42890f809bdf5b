//! The lesser and the greater of two numbers, down to the sign of a zero.
//!
//! Of `0.0` and `-0.0`, `f32::min` and `max` give whichever suits the processor and the optimiser. These give the first.
//! Like them, they pass over a NaN. Use them wherever the result can reach a game and both numbers can be zero.

#[inline]
pub(crate) fn min(first: f32, second: f32) -> f32 {
    if second < first || first.is_nan() { second } else { first }
}

#[inline]
pub(crate) fn max(first: f32, second: f32) -> f32 {
    if second > first || first.is_nan() { second } else { first }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn of_two_zeros_the_first_is_given_and_a_nan_is_passed_over() {
        for pick in [min, max] {
            let picked =
                [(0.0, -0.0), (-0.0, 0.0), (f32::NAN, 2.0), (2.0, f32::NAN)].map(|(one, other)| pick(one, other));
            assert_eq!(picked.map(f32::to_bits), [0.0, -0.0, 2.0, 2.0].map(f32::to_bits));
        }
        assert_eq!([min(1.0, 2.0), min(2.0, 1.0), max(1.0, 2.0), max(2.0, 1.0)], [1.0, 1.0, 2.0, 2.0]);
    }
}

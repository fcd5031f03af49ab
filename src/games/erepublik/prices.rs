//! Prices by quality, and the best buy.

/// A number for some of the qualities from Q0 to Q7.
pub type ByQuality = [Option<f64>; 8];

/// What 1 of money buys of each quality that has a price, where one item is worth `worth`.
pub fn for_the_money(prices: &ByQuality, worth: &dyn Fn(usize) -> f64) -> ByQuality {
    std::array::from_fn(|quality| prices[quality].map(|price| worth(quality) / price))
}

/// The quality with the greatest value; of equals, the lowest.
pub fn best(values: &ByQuality) -> Option<usize> {
    let better = |best, quality| if values[quality] > values[best] { quality } else { best };
    Some((0..values.len()).fold(0, better)).filter(|&best| values[best].is_some())
}

//! The command line.

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    for link in std::io::stdin().lines().map_while(Result::ok) {
        println!("{}", serde_json::to_string(&reckoner::evaluate(&link)).unwrap_or_default());
    }
}

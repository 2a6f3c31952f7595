/// A file's name for `title`, without its ending: the first words in small letters, joined by `-`.
pub fn file_stem(title: &str, most_words: usize) -> String {
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    Vec::from_iter(words.take(most_words)).join("-").to_lowercase()
}

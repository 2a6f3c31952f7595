use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// What was last chosen in the menu, by name, so that it survives a change in what is on offer.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Choices {
    /// The id of the maze, pack or course.
    pub(crate) maze: String,
    /// Each option's label, with its value.
    pub(crate) options: BTreeMap<String, String>,
}

//! What the searches share: their settings, random numbers, and racing on several threads.

pub(crate) mod race;
pub(crate) mod random;
pub(crate) mod settings;

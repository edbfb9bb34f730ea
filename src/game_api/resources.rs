//! What games read besides their state: word lists, and whatever each game keeps for itself.

use std::any::{Any, TypeId};

use elsa::sync::FrozenMap;

use crate::language::Lexicon;

/// Holds one value of each type that a game asks for, such as its nets or a cache.
#[derive(Default)]
pub struct Resources {
    pub lexicon: Lexicon,
    /// Where players reach the pages, if any are served. It ends in a slash.
    pub page_address: Option<String>,
    values: FrozenMap<TypeId, Box<dyn Any + Send + Sync>>,
}

impl Resources {
    pub fn new(lexicon: Lexicon) -> Self {
        Self { lexicon, ..Self::default() }
    }

    /// Sets what [`Resources::get`] gives for this type, such as nets from an operator's folder.
    pub fn with<T: Any + Send + Sync>(mut self, value: T) -> Self {
        self.values.as_mut().insert(TypeId::of::<T>(), Box::new(value));
        self
    }

    /// The value of this type. Unless one was set, it is the default, made on first use.
    pub fn get<T: Any + Default + Send + Sync>(&self) -> &T {
        let id = TypeId::of::<T>();
        let value =
            self.values.get(&id).unwrap_or_else(|| self.values.insert(id, Box::new(T::default())));
        value.downcast_ref().expect("each value is kept under its own type")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_type_has_one_value() {
        let resources = Resources::default().with(7u8);
        assert_eq!((*resources.get::<u16>(), *resources.get::<u8>()), (0, 7));
        assert!(std::ptr::eq(resources.get::<u16>(), resources.get::<u16>()));
    }
}

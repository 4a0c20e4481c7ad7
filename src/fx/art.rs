//! The sprite of each prop.

use super::{Sprite, sprite};
use crate::sim::PropKind;

impl Sprite {
    pub fn of_prop(kind: PropKind) -> &'static Self {
        match kind {
            PropKind::Crate => sprite!("props/crate"),
            PropKind::Barrel => sprite!("props/barrel"),
            PropKind::Keg => sprite!("props/keg"),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::catalog::Model;

    #[test]
    fn every_tank_has_rolling_treads() {
        for model in Model::ALL {
            let kind = model.kind();
            assert_eq!(kind.art.hull.frames, 3, "{model:?}");
            assert_eq!(kind.art.plate.is_some(), kind.is_boss());
        }
    }
}

//! What to tell a player about a loss.

use crate::catalog::Kind;
use crate::level::printable;
use crate::screens::words::capitalised;
use crate::sim::{Loss, Means};

/// What did it, and how to avoid it next time.
pub(super) fn explain(loss: Loss) -> (String, &'static str) {
    let (cause, tip) = match loss {
        Loss::Destroyed { killer, means } => return destroyed(killer, means),
        Loss::Time => ("Time ran out.", "Paint your way: you drive faster on it, and can surf."),
        Loss::Base => ("The base fell.", "Enemies go for what is nearest. Meet them on their way."),
        Loss::Escort => ("Your ally fell.", "Drive ahead of it, and draw their fire."),
    };
    (cause.to_owned(), tip)
}

fn destroyed(killer: Option<&Kind>, means: Means) -> (String, &'static str) {
    let Some(kind) = killer else {
        let (cause, tip) = match means {
            Means::Ricochet => {
                ("Your own ricochet", "A striped shell has bounced, and can hurt you.")
            }
            Means::Barrel => {
                ("A barrel that your side lit", "Barrels set each other off. Stand well back.")
            }
            _ => ("Your own blast", "Keep your distance from where it lands."),
        };
        return (format!("{cause} did it."), tip);
    };
    let name = capitalised(&printable(kind.label()));
    let answer = match kind.is_a_puzzle() {
        true => "Paint where the drop points, and fire when its shield falls.",
        false => kind.model.map_or("", |model| model.row().answer),
    };
    match means {
        Means::Parking => (format!("{name} shelled you as you stood still."), "Keep moving."),
        Means::Barrel => {
            (format!("{name} lit a barrel beside you."), "Keep clear of barrels in a fight.")
        }
        Means::Reflection => (format!("{name} sent your own shell back."), answer),
        Means::Ram => (format!("{name} rammed you."), answer),
        Means::Blast => (format!("{name} blew you up."), answer),
        _ => (format!("{name} shot you."), answer),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::Model;

    #[test]
    fn a_loss_is_blamed_on_what_caused_it() {
        let mortar = Model::Mortar.kind();
        let cause = |killer, means| explain(Loss::Destroyed { killer, means });
        assert_eq!(cause(None, Means::Ricochet).0, "Your own ricochet did it.");
        assert_eq!(cause(Some(&mortar), Means::Parking).1, "Keep moving.");
        let answer = Model::Mortar.row().answer;
        assert_eq!(cause(Some(&mortar), Means::Blast), ("Mortar blew you up.".to_owned(), answer));
    }
}

use super::helpers::*;
use crate::{
    engine::{Seats, Visibility, part::Secrets},
    games::war1812::scenario::{Side::Us, War1812},
};

#[test]
fn an_order_on_its_way_is_sealed_and_a_redeal_forgets_it() {
    let sent = |objective| {
        let mut game = empty();
        let force = game.army(Us, 800, "detroit", 3);
        game.send(US, order(force, "attack", objective), &[]);
        game
    };
    let (mut one, mut other) = (sent("york"), sent("quebec"));
    let seals: Vec<Visibility> = one.events().map(War1812::visibility).collect();
    assert_eq!(seals, [Visibility::Open, Visibility::Sealed(Seats::only(US))]);
    assert_eq!(one.view(Seats::only(BRITISH)), other.view(Seats::only(BRITISH)));
    assert_eq!(one.view(Seats::only(US))["couriers"][0]["order"]["objective"], "york");

    let kept = one.state.clone();
    one.run(&[], |rules, cx| rules.redeal(Seats::only(US), cx));
    assert_eq!(one.state, kept);
    for game in [&mut one, &mut other] {
        game.run(&[], |rules, cx| rules.redeal(Seats::only(BRITISH), cx));
    }
    assert_eq!(one.state, other.state);
    assert_eq!(one.week(Us, 3, &[]).events().map(War1812::visibility).next(), Some(Visibility::Reveal));
}

//! The rule texts. Every refusal and every roll cites one.

crate::engine::rules! {
    AMBUSH "example.ambush" Reconstructed "First the hunters hide, in secret, at any place but the start and the fort.";
    RIDING "example.riding" Reconstructed "Each day the courier rides one trail, from where he stands.";
    FORD "example.ford" Reconstructed "At a ford he rolls a die, adding 2 with a guide. On 3 or more he crosses; otherwise the day is lost.";
    ESCAPE "example.escape" Reconstructed "If he arrives where the hunters hide, they show themselves, and he rolls a die on the escape table. They strike only once.";
    DETOUR "example.detour" Reconstructed "A courier who escapes loses the days of the scenario's detour.";
    VICTORY "example.victory" Reconstructed "The courier wins by reaching the fort. The hunters win if he is caught or runs out of days.";
}

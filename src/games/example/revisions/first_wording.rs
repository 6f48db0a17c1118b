//! Revision 1's text of each rule that has been reworded since. It never changes.

crate::engine::rules! {
    FORD "example.ford" Reconstructed "At a ford he rolls a die, adding 1 with a guide. On 3 or more he crosses; otherwise the day is lost.";
    RIDING "example.riding" Reconstructed "Each day the courier rides one trail.";
}

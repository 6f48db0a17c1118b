use crate::{
    engine::Form,
    games::example::{model::Correction, scenario::MOST_DAYS},
};

pub fn compose_days(drafted: u8, form: &mut Form) -> Correction {
    Correction::SetDays { days: form.ask("/days", "The time left").number(drafted, 0..=MOST_DAYS, "days") }
}

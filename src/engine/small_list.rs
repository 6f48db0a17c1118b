//! Lets a state's `SmallVec` go in a snapshot. Mark the field with
//! `#[borsh(serialize_with = "small_list::save", deserialize_with = "small_list::restore")]`.

use std::io::{Read, Result, Write};

use borsh::{BorshDeserialize, BorshSerialize};
use smallvec::SmallVec;

pub fn save<T: BorshSerialize>(list: &[T], out: &mut impl Write) -> Result<()> {
    list.serialize(out)
}

pub fn restore<T: BorshDeserialize, const N: usize>(saved: &mut impl Read) -> Result<SmallVec<[T; N]>> {
    Vec::deserialize_reader(saved).map(SmallVec::from_iter)
}

use borsh::{BorshDeserialize, BorshSerialize};

/// Which entries a game's idempotency keys may have made. It holds only the start of each key, to stay small.
#[derive(Default, BorshSerialize, BorshDeserialize)]
pub struct RequestKeys(Vec<(u32, u32)>);

impl RequestKeys {
    pub fn add(&mut self, key: [u8; 16], seq: u64) {
        self.0.push((start_of(key), seq.try_into().expect("a log is far shorter")));
    }

    /// Nearly always none, or the one entry that this key made.
    pub fn candidates(&self, key: [u8; 16]) -> Vec<u64> {
        let wanted = start_of(key);
        self.0.iter().filter(|&&(start, _)| start == wanted).map(|&(_, seq)| seq.into()).collect()
    }
}

fn start_of([a, b, c, d, ..]: [u8; 16]) -> u32 {
    u32::from_le_bytes([a, b, c, d])
}

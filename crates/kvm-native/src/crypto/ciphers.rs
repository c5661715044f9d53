//! AES in the modes of NIST SP 800-38A, and the hash of GCM.

use core::slice;

use aes::cipher::{BlockCipherDecrypt, BlockCipherEncrypt, KeyInit};
use aes::{Aes128, Aes192, Aes256, Block};
use ghash::GHash;
use ghash::universal_hash::UniversalHash;
use kvm_interp::native::{Context, Local, Stop};

use super::{fitting, piece, xor};

// The operations, as `Primitives.java` numbers them.
const ECB_ENCRYPT: i32 = 0;
const ECB_DECRYPT: i32 = 1;
const CBC_ENCRYPT: i32 = 2;
const CBC_DECRYPT: i32 = 3;
const CFB_ENCRYPT: i32 = 4;
const CFB_DECRYPT: i32 = 5;
const OFB: i32 = 6;
const CTR: i32 = 7;

/// How many blocks go to the cipher at once, in the modes that allow it.
const BATCH: usize = 32;

/// Lets one copy of the modes serve every size of key.
trait Keyed {
    fn encrypt(&self, blocks: &mut [Block]);
    fn decrypt(&self, blocks: &mut [Block]);
}

impl<C: BlockCipherEncrypt<BlockSize = aes::cipher::consts::U16> + BlockCipherDecrypt> Keyed for C {
    fn encrypt(&self, blocks: &mut [Block]) {
        self.encrypt_blocks(blocks);
    }

    fn decrypt(&self, blocks: &mut [Block]) {
        self.decrypt_blocks(blocks);
    }
}

fn block(cx: &mut Context<'_>, array: Local) -> Result<Block, Stop> {
    let block = Block::try_from(cx.elements::<u8>(array)?).ok();
    fitting(cx, block)
}

/// Transforms whole blocks in place. `chain` is the vector or the counter, and is left ready for the next piece.
pub(super) fn aes(
    cx: &mut Context<'_>,
    operation: i32,
    key: Local,
    chain: Local,
    bytes: Local,
    offset: i32,
    length: i32,
) -> Result<(), Stop> {
    let range = piece(cx, bytes, offset, length)?;
    let mut link = block(cx, chain)?;
    let (key, bytes) = cx.source_and_target::<u8, u8>(key, bytes)?;
    let mut run = |cipher: &dyn Keyed| {
        transform(cipher, operation, &mut link, Block::slice_as_chunks_mut(&mut bytes[range.clone()]).0);
    };
    let outcome = match key.len() {
        16 => Aes128::new_from_slice(key).map(|cipher| run(&cipher)),
        24 => Aes192::new_from_slice(key).map(|cipher| run(&cipher)),
        _ => Aes256::new_from_slice(key).map(|cipher| run(&cipher)),
    };
    fitting(cx, outcome.ok())?;
    cx.elements_mut(chain)?.copy_from_slice(&link);
    Ok(())
}

fn transform(cipher: &dyn Keyed, operation: i32, link: &mut Block, blocks: &mut [Block]) {
    match operation {
        ECB_ENCRYPT => cipher.encrypt(blocks),
        ECB_DECRYPT => cipher.decrypt(blocks),
        CBC_ENCRYPT => {
            for block in blocks {
                xor(link, block);
                cipher.encrypt(slice::from_mut(link));
                *block = *link;
            }
        }
        CBC_DECRYPT => blocks.chunks_mut(BATCH).for_each(|batch| unchain(cipher, link, batch)),
        CFB_ENCRYPT | CFB_DECRYPT | OFB => {
            for block in blocks {
                let input = *block;
                cipher.encrypt(slice::from_mut(link));
                xor(block, link);
                match operation {
                    CFB_ENCRYPT => *link = *block,
                    CFB_DECRYPT => *link = input,
                    _ => {}
                }
            }
        }
        _ => {
            // GCM counts in the last 32 bits alone.
            let counting = if operation == CTR { u128::MAX } else { u32::MAX.into() };
            blocks.chunks_mut(BATCH).for_each(|batch| count(cipher, counting, link, batch));
        }
    }
}

fn unchain(cipher: &dyn Keyed, link: &mut Block, batch: &mut [Block]) {
    let mut previous = [Block::default(); BATCH];
    for (previous, block) in previous.iter_mut().zip(&*batch) {
        *previous = core::mem::replace(link, *block);
    }
    cipher.decrypt(batch);
    batch.iter_mut().zip(&previous).for_each(|(block, previous)| xor(block, previous));
}

fn count(cipher: &dyn Keyed, counting: u128, counter: &mut Block, batch: &mut [Block]) {
    let masks = &mut [Block::default(); BATCH][..batch.len()];
    for mask in masks.iter_mut() {
        let value = u128::from_be_bytes(counter.0);
        *mask =
            core::mem::replace(counter, (value & !counting | value.wrapping_add(1) & counting).to_be_bytes().into());
    }
    cipher.encrypt(masks);
    batch.iter_mut().zip(&*masks).for_each(|(block, mask)| xor(block, mask));
}

/// Hashes bytes into `sum`. Zeros complete the last block.
pub(super) fn ghash(
    cx: &mut Context<'_>,
    key: Local,
    sum: Local,
    bytes: Local,
    offset: i32,
    length: i32,
) -> Result<(), Stop> {
    let range = piece(cx, bytes, offset, length)?;
    let (mut hash, mut first) = (GHash::new(&block(cx, key)?), block(cx, sum)?);
    let bytes = &cx.elements::<u8>(bytes)?[range];
    if !bytes.is_empty() {
        // A hash that starts at zero goes on from an earlier sum, if that is added to its first block.
        xor(&mut first, bytes);
        hash.update_padded(&first);
        hash.update_padded(bytes.get(first.len()..).unwrap_or_default());
        cx.elements_mut(sum)?.copy_from_slice(&hash.finalize());
    }
    Ok(())
}

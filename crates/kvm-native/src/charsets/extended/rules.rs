//! How Java's code pages differ from the web's, which `encoding_rs` has. The program `charsets/CharsetTables` compares every
//! code and every character with HotSpot.

use core::ops::RangeInclusive;

use encoding_rs::Encoding;

use super::code_page::{CodePage, Shape, Table};

type Bytes = &'static [RangeInclusive<u8>];

const C1_CONTROLS: RangeInclusive<char> = '\u{80}'..='\u{9F}';
const C1_RUN: (u32, u32, char) = (0x80, 0x9F, '\u{80}');

const fn plain(table: Table) -> CodePage {
    CodePage { table, shape: Shape::Single, holes: &[], unwanted: &[], runs: &[], one_way: &[] }
}

pub const fn web(encoding: &'static Encoding) -> CodePage {
    plain(Table::Web(encoding))
}

/// The web fills the gaps of Microsoft's code pages with control characters, and Java does not.
pub const fn windows(encoding: &'static Encoding) -> CodePage {
    CodePage { unwanted: &[C1_CONTROLS], ..web(encoding) }
}

/// So does the crate of DOS's.
pub const fn dos(table: Table) -> CodePage {
    CodePage { unwanted: &[C1_CONTROLS], ..plain(table) }
}

const fn double(encoding: &'static Encoding, leads: Bytes, trails: Bytes) -> CodePage {
    CodePage { shape: Shape::Double { leads, trails }, ..web(encoding) }
}

pub const WINDOWS_1255: CodePage = CodePage { holes: &[0xCA..=0xCA], ..windows(encoding_rs::WINDOWS_1255) };

// The web reads these three as the code pages of Windows that extend them.
pub const ISO_8859_9: CodePage = CodePage { runs: &[C1_RUN], ..web(encoding_rs::WINDOWS_1254) };
pub const ISO_8859_11: CodePage = CodePage { runs: &[C1_RUN], ..web(encoding_rs::WINDOWS_874) };
pub const TIS_620: CodePage = CodePage { holes: &[0x80..=0x9F], ..web(encoding_rs::WINDOWS_874) };

/// The web's has two Belarusian letters in place of these.
pub const KOI8_U: CodePage = CodePage { runs: &[(0xAE, 0xAE, '╝'), (0xBE, 0xBE, '╬')], ..web(encoding_rs::KOI8_U) };

pub const MAC_UKRAINE: CodePage = CodePage { runs: &[(0xFF, 0xFF, '¤')], ..web(encoding_rs::X_MAC_CYRILLIC) };
pub const MAC_CYRILLIC: CodePage =
    CodePage { runs: &[(0xA2, 0xA2, '¢'), (0xB6, 0xB6, '∂'), (0xFF, 0xFF, '¤')], ..MAC_UKRAINE };

const SHIFT_JIS_TRAILS: Bytes = &[0x40..=0x7E, 0x80..=0xFC];
const JIS_ROMAN: &[(char, u32)] = &[('¥', 0x5C), ('‾', 0x7E)];

/// It has none of the vendors' rows, and reads seven symbols as JIS X 0208 does.
pub const SHIFT_JIS: CodePage = CodePage {
    holes: &[0x80..=0x80],
    runs: &[
        (0x815C, 0x815C, '\u{2014}'),
        (0x8160, 0x8160, '\u{301C}'),
        (0x8161, 0x8161, '\u{2016}'),
        (0x817C, 0x817C, '\u{2212}'),
        (0x8191, 0x8192, '¢'),
        (0x81CA, 0x81CA, '¬'),
    ],
    one_way: JIS_ROMAN,
    ..double(encoding_rs::SHIFT_JIS, &[0x81..=0x84, 0x88..=0x9F, 0xE0..=0xEA], SHIFT_JIS_TRAILS)
};

pub const WINDOWS_31J: CodePage = CodePage {
    holes: &[0x80..=0x80],
    one_way: &[
        ('¢', 0x8191),
        ('£', 0x8192),
        ('¥', 0x5C),
        ('«', 0x81E1),
        ('¬', 0x81CA),
        ('¯', 0x8150),
        ('\u{B5}', 0x83CA),
        ('\u{B7}', 0x8145),
        ('¸', 0x8143),
        ('»', 0x81E2),
        ('‾', 0x7E),
        ('ゔ', 0x8394),
    ],
    ..double(
        encoding_rs::SHIFT_JIS,
        &[0x81..=0x84, 0x87..=0x9F, 0xE0..=0xEA, 0xED..=0xEE, 0xF0..=0xFC],
        SHIFT_JIS_TRAILS,
    )
};

/// It differs as [`SHIFT_JIS`] does.
pub const EUC_JP: CodePage = CodePage {
    shape: Shape::EucJp,
    holes: &[0xADA1..=0xADFE, 0xF9A1..=0xFCFE],
    runs: &[
        (0xA1BD, 0xA1BD, '\u{2014}'),
        (0xA1C1, 0xA1C1, '\u{301C}'),
        (0xA1C2, 0xA1C2, '\u{2016}'),
        (0xA1DD, 0xA1DD, '\u{2212}'),
        (0xA1F1, 0xA1F2, '¢'),
        (0xA2CC, 0xA2CC, '¬'),
    ],
    one_way: JIS_ROMAN,
    ..web(encoding_rs::EUC_JP)
};

const EUC_TRAILS: Bytes = &[0xA1..=0xFE];

/// The web's is Microsoft's extension of it.
pub const EUC_KR: CodePage = CodePage {
    runs: &[(0xA2E8, 0xA2E8, '㉾')],
    ..double(encoding_rs::EUC_KR, &[0xA1..=0xAC, 0xB0..=0xC8, 0xCA..=0xFD], EUC_TRAILS)
};

pub const WINDOWS_949: CodePage = CodePage {
    runs: &[(0xC9A1, 0xC9FE, '\u{E000}'), (0xFEA1, 0xFEFE, '\u{E05E}')],
    ..double(encoding_rs::EUC_KR, &[0x81..=0xFE], &[0x41..=0xFE])
};

/// What GBK added within its rows is left out.
pub const GB2312: CodePage = CodePage {
    holes: &[0x80..=0x80, 0xA2A1..=0xA2B0, 0xA2E3..=0xA2E3, 0xA6D9..=0xA6FE, 0xA8BB..=0xA8C4],
    unwanted: &['\u{E000}'..='\u{F8FF}'],
    runs: &[(0xA1A4, 0xA1A4, '\u{30FB}'), (0xA1AA, 0xA1AA, '\u{2015}')],
    ..double(encoding_rs::GBK, &[0xA1..=0xA9, 0xB0..=0xF7], EUC_TRAILS)
};

/// The characters that GB18030 has since added to the table are still for private use here.
macro_rules! gbk_runs {
    ($own:expr) => {
        &[
            $own,
            (0xA3A0, 0xA3A0, '\u{E5E5}'),
            (0xA6D9, 0xA6DF, '\u{E78D}'),
            (0xA6EC, 0xA6ED, '\u{E794}'),
            (0xA6F3, 0xA6F3, '\u{E796}'),
            (0xA8BC, 0xA8BC, '\u{E7C7}'),
            (0xA8BF, 0xA8BF, '\u{E7C8}'),
            (0xA989, 0xA995, '\u{E7E7}'),
            (0xFE50, 0xFEA0, '\u{E815}'),
        ]
    };
}

pub const WINDOWS_936: CodePage = CodePage {
    runs: gbk_runs!((0xA2E3, 0xA2E3, '\u{E76C}')),
    ..double(encoding_rs::GBK, &[0x81..=0xFE], &[0x40..=0x7E, 0x80..=0xFE])
};

pub const GBK: CodePage = CodePage { holes: &[0x80..=0x80], runs: gbk_runs!((0xA892, 0xA892, '♁')), ..WINDOWS_936 };

/// The edition of 2022 swapped eighteen short codes with long ones. The web changed only the short ones.
pub const GB18030: CodePage = CodePage {
    shape: Shape::Gb18030,
    holes: &[0x80..=0x80],
    runs: &[
        (0xA3A0, 0xA3A0, '\u{E5E5}'),
        (0x8235_9037, 0x8235_9037, '\u{E81E}'),
        (0x8235_9038, 0x8235_9038, '\u{E826}'),
        (0x8235_9039, 0x8235_9039, '\u{E82B}'),
        (0x8235_9130, 0x8235_9130, '\u{E82C}'),
        (0x8235_9131, 0x8235_9131, '\u{E832}'),
        (0x8235_9132, 0x8235_9132, '\u{E843}'),
        (0x8235_9133, 0x8235_9133, '\u{E854}'),
        (0x8235_9134, 0x8235_9134, '\u{E864}'),
        (0x8431_8236, 0x8431_8236, '\u{E78D}'),
        (0x8431_8237, 0x8431_8237, '\u{E78F}'),
        (0x8431_8238, 0x8431_8238, '\u{E78E}'),
        (0x8431_8239, 0x8431_8239, '\u{E790}'),
        (0x8431_8330, 0x8431_8335, '\u{E791}'),
    ],
    ..web(encoding_rs::GB18030)
};

const BIG5_TRAILS: Bytes = &[0x40..=0x7E, 0xA1..=0xFE];

/// It has none of Hong Kong's additions, reads some symbols otherwise, and has kana and Cyrillic in another order.
pub const BIG5: CodePage = CodePage {
    holes: &[0xA1C3..=0xA1C3, 0xA1C5..=0xA1C5, 0xA3C0..=0xA3FE, 0xC7FD..=0xC7FE, 0xF9D6..=0xF9FE],
    runs: &[
        (0xA145, 0xA145, '\u{2022}'),
        (0xA14E, 0xA14E, '\u{FF64}'),
        (0xA15A, 0xA15A, '\u{FF3F}'),
        (0xA1C2, 0xA1C2, '\u{203E}'),
        (0xA1E3, 0xA1E3, '\u{223C}'),
        (0xA1F2, 0xA1F2, '\u{2641}'),
        (0xA1F3, 0xA1F3, '\u{2609}'),
        (0xA1FE, 0xA240, '\u{2571}'),
        (0xA241, 0xA241, '\u{FF0F}'),
        (0xA242, 0xA242, '\u{FF3C}'),
        (0xA244, 0xA244, '¥'),
        (0xA246, 0xA247, '¢'),
        (0xC6A1, 0xC6A1, 'ヾ'),
        (0xC6A2, 0xC6A3, 'ゝ'),
        (0xC6A4, 0xC6A4, '々'),
        (0xC6A5, 0xC6F7, 'ぁ'),
        (0xC6F8, 0xC7B0, 'ァ'),
        (0xC7B1, 0xC7B2, 'Д'),
        (0xC7B3, 0xC7B3, 'Ё'),
        (0xC7B4, 0xC7BA, 'Ж'),
        (0xC7BB, 0xC7CD, 'У'),
        (0xC7CE, 0xC7CE, 'ё'),
        (0xC7CF, 0xC7E8, 'ж'),
        (0xC7E9, 0xC7F2, '①'),
        (0xC7F3, 0xC7FC, '⑴'),
    ],
    ..double(encoding_rs::BIG5, &[0xA1..=0xC7, 0xC9..=0xF9], BIG5_TRAILS)
};

/// Where the web has Hong Kong's additions, it has characters for private use.
pub const WINDOWS_950: CodePage = CodePage {
    holes: &[0xA3C0..=0xA3E0],
    runs: &[
        (0x8140, 0x8DFE, '\u{EEB8}'),
        (0x8E40, 0xA0FE, '\u{E311}'),
        (0xC6A1, 0xC8FE, '\u{F6B1}'),
        (0xF9FE, 0xF9FE, '▓'),
        (0xFA40, 0xFEFE, '\u{E000}'),
    ],
    ..double(encoding_rs::BIG5, &[0x81..=0xFE], BIG5_TRAILS)
};

//! The extended charsets, with their [names](crate::charsets::names::all).

use oem_cp::code_table as oem;

use super::Charset::{self, CodePage};
use super::code_page::Table::{Dos, DosWithHoles};
use super::rules::{self, dos, web, windows};
use super::utf32::Utf32;
use crate::charsets::Order;

const fn utf32(order: Order, writes_mark: bool) -> Charset {
    Charset::Utf32(Utf32 { order, writes_mark })
}

/// `java.kvm.Encoding` knows the places of the first three.
pub(super) static CATALOGUE: &[(&str, Charset)] = &[
    ("UTF-32 UTF-32 UTF32 UTF_32", utf32(Order::Unsettled, false)),
    ("UTF-32BE UTF-32BE UTF_32BE X-UTF-32BE", utf32(Order::Big, false)),
    ("UTF-32LE UTF-32LE UTF_32LE X-UTF-32LE", utf32(Order::Little, false)),
    ("X-UTF-32BE-BOM X-UTF-32BE-BOM UTF-32BE-BOM UTF_32BE_BOM", utf32(Order::Big, true)),
    ("X-UTF-32LE-BOM X-UTF-32LE-BOM UTF-32LE-BOM UTF_32LE_BOM", utf32(Order::Little, true)),
    ("x-UTF-16LE-BOM UnicodeLittle UnicodeLittle", Charset::MarkedUtf16Le),
    ("windows-1250 Cp1250 cp1250 cp5346", CodePage(windows(encoding_rs::WINDOWS_1250))),
    ("windows-1251 Cp1251 ansi-1251 cp1251 cp5347", CodePage(windows(encoding_rs::WINDOWS_1251))),
    ("windows-1252 Cp1252 cp1252 cp5348 ibm-1252 ibm1252", CodePage(windows(encoding_rs::WINDOWS_1252))),
    ("windows-1253 Cp1253 cp1253 cp5349", CodePage(windows(encoding_rs::WINDOWS_1253))),
    ("windows-1254 Cp1254 cp1254 cp5350", CodePage(windows(encoding_rs::WINDOWS_1254))),
    ("windows-1255 Cp1255 cp1255", CodePage(rules::WINDOWS_1255)),
    ("windows-1256 Cp1256 cp1256", CodePage(windows(encoding_rs::WINDOWS_1256))),
    ("windows-1257 Cp1257 cp1257 cp5353", CodePage(windows(encoding_rs::WINDOWS_1257))),
    ("windows-1258 Cp1258 cp1258", CodePage(windows(encoding_rs::WINDOWS_1258))),
    ("x-windows-874 MS874 ms-874 ms874 windows-874", CodePage(windows(encoding_rs::WINDOWS_874))),
    (
        "ISO-8859-2 ISO8859_2 8859_2 912 ISO8859-2 ISO_8859-2 ISO_8859-2:1987 cp912 csISOLatin2 ibm-912 ibm912 \
         iso-ir-101 iso8859_2 l2 latin2",
        CodePage(web(encoding_rs::ISO_8859_2)),
    ),
    (
        "ISO-8859-3 ISO8859_3 8859_3 913 ISO8859-3 ISO_8859-3 ISO_8859-3:1988 cp913 csISOLatin3 ibm-913 ibm913 \
         iso-ir-109 iso8859_3 l3 latin3",
        CodePage(web(encoding_rs::ISO_8859_3)),
    ),
    (
        "ISO-8859-4 ISO8859_4 8859_4 914 ISO_8859-4 ISO_8859-4:1988 cp914 csISOLatin4 ibm-914 ibm914 iso-ir-110 \
         iso8859-4 iso8859_4 l4 latin4",
        CodePage(web(encoding_rs::ISO_8859_4)),
    ),
    (
        "ISO-8859-5 ISO8859_5 8859_5 915 ISO8859-5 ISO_8859-5 ISO_8859-5:1988 cp915 csISOLatinCyrillic cyrillic \
         ibm-915 ibm915 iso-ir-144 iso8859_5",
        CodePage(web(encoding_rs::ISO_8859_5)),
    ),
    (
        "ISO-8859-6 ISO8859_6 1089 8859_6 ASMO-708 ECMA-114 ISO8859-6 ISO_8859-6 ISO_8859-6:1987 arabic cp1089 \
         csISOLatinArabic ibm-1089 ibm1089 iso-ir-127 iso8859_6",
        CodePage(web(encoding_rs::ISO_8859_6)),
    ),
    (
        "ISO-8859-7 ISO8859_7 813 8859_7 ECMA-118 ELOT_928 ISO_8859-7 ISO_8859-7:1987 cp813 csISOLatinGreek greek \
         greek8 ibm-813 ibm813 iso-ir-126 iso8859-7 iso8859_7 sun_eu_greek",
        CodePage(web(encoding_rs::ISO_8859_7)),
    ),
    (
        "ISO-8859-8 ISO8859_8 8859_8 916 ISO8859-8 ISO_8859-8 ISO_8859-8:1988 cp916 csISOLatinHebrew hebrew ibm-916 \
         ibm916 iso-ir-138 iso8859_8",
        CodePage(web(encoding_rs::ISO_8859_8)),
    ),
    (
        "ISO-8859-9 ISO8859_9 8859_9 920 ISO8859-9 ISO_8859-9 ISO_8859-9:1989 cp920 csISOLatin5 ibm-920 ibm920 \
         iso-ir-148 iso8859_9 l5 latin5",
        CodePage(rules::ISO_8859_9),
    ),
    ("ISO-8859-13 ISO8859_13 8859_13 ISO8859-13 iso8859_13 iso_8859-13", CodePage(web(encoding_rs::ISO_8859_13))),
    (
        "ISO-8859-15 ISO8859_15 8859_15 923 IBM-923 IBM923 ISO-8859-15 ISO8859-15 ISO8859_15 ISO8859_15_FDIS \
         ISO_8859-15 L9 LATIN0 LATIN9 Latin-9 cp923 csISO885915 csISOlatin0 csISOlatin9",
        CodePage(web(encoding_rs::ISO_8859_15)),
    ),
    (
        "ISO-8859-16 ISO8859_16 ISO8859_16 ISO_8859-16 ISO_8859-16:2001 csISO885916 iso-ir-226 l10 latin10",
        CodePage(web(encoding_rs::ISO_8859_16)),
    ),
    ("x-iso-8859-11 x-iso-8859-11 iso-8859-11 iso8859_11", CodePage(rules::ISO_8859_11)),
    ("TIS-620 TIS620 tis620 tis620.2533", CodePage(rules::TIS_620)),
    ("KOI8-R KOI8_R cskoi8r koi8 koi8_r", CodePage(web(encoding_rs::KOI8_R))),
    ("KOI8-U KOI8_U koi8_u", CodePage(rules::KOI8_U)),
    ("Shift_JIS SJIS csShiftJIS ms_kanji shift-jis shift_jis sjis x-sjis", CodePage(rules::SHIFT_JIS)),
    ("windows-31j MS932 MS932 csWindows31J windows-932", CodePage(rules::WINDOWS_31J)),
    (
        "EUC-JP EUC_JP Extended_UNIX_Code_Packed_Format_for_Japanese csEUCPkdFmtjapanese euc_jp eucjis eucjp x-euc-jp \
         x-eucjp",
        CodePage(rules::EUC_JP),
    ),
    (
        "EUC-KR EUC_KR 5601 csEUCKR euc_kr euckr ks_c_5601-1987 ksc5601 ksc5601-1987 ksc5601_1987 ksc_5601",
        CodePage(rules::EUC_KR),
    ),
    ("x-windows-949 MS949 ms949 ms_949 windows-949 windows949", CodePage(rules::WINDOWS_949)),
    ("GB2312 EUC_CN EUC_CN euc-cn euccn gb2312 gb2312-1980 gb2312-80 x-EUC-CN", CodePage(rules::GB2312)),
    ("GBK GBK CP936 windows-936", CodePage(rules::GBK)),
    ("x-mswin-936 MS936 ms936 ms_936", CodePage(rules::WINDOWS_936)),
    ("GB18030 GB18030 gb18030-2022", CodePage(rules::GB18030)),
    ("Big5 Big5 csBig5", CodePage(rules::BIG5)),
    ("x-windows-950 MS950 ms950 windows-950", CodePage(rules::WINDOWS_950)),
    ("x-MacCyrillic MacCyrillic MacCyrillic", CodePage(rules::MAC_CYRILLIC)),
    ("x-MacUkraine MacUkraine MacUkraine", CodePage(rules::MAC_UKRAINE)),
    ("x-MacRoman MacRoman MacRoman", CodePage(web(encoding_rs::MACINTOSH))),
    (
        "IBM437 Cp437 437 cp437 cspc8codepage437 ibm-437 ibm437 windows-437",
        CodePage(dos(Dos(&oem::DECODING_TABLE_CP437))),
    ),
    ("x-IBM737 Cp737 737 cp737 ibm-737 ibm737", CodePage(dos(Dos(&oem::DECODING_TABLE_CP737)))),
    ("IBM775 Cp775 775 cp775 ibm-775 ibm775", CodePage(dos(Dos(&oem::DECODING_TABLE_CP775)))),
    ("IBM850 Cp850 850 cp850 cspc850multilingual ibm-850 ibm850", CodePage(dos(Dos(&oem::DECODING_TABLE_CP850)))),
    ("IBM852 Cp852 852 cp852 csPCp852 ibm-852 ibm852", CodePage(dos(Dos(&oem::DECODING_TABLE_CP852)))),
    ("IBM855 Cp855 855 cp855 cspcp855 ibm-855 ibm855", CodePage(dos(Dos(&oem::DECODING_TABLE_CP855)))),
    ("IBM857 Cp857 857 cp857 csIBM857 ibm-857 ibm857", CodePage(dos(DosWithHoles(&oem::DECODING_TABLE_CP857)))),
    (
        "IBM00858 Cp858 858 PC-Multilingual-850+euro ccsid00858 cp00858 cp858 ibm-858 ibm858",
        CodePage(dos(Dos(&oem::DECODING_TABLE_CP858))),
    ),
    ("IBM860 Cp860 860 cp860 csIBM860 ibm-860 ibm860", CodePage(dos(Dos(&oem::DECODING_TABLE_CP860)))),
    ("IBM861 Cp861 861 cp-is cp861 csIBM861 ibm-861 ibm861", CodePage(dos(Dos(&oem::DECODING_TABLE_CP861)))),
    (
        "IBM862 Cp862 862 cp862 csIBM862 cspc862latinhebrew ibm-862 ibm862",
        CodePage(dos(Dos(&oem::DECODING_TABLE_CP862))),
    ),
    ("IBM863 Cp863 863 cp863 csIBM863 ibm-863 ibm863", CodePage(dos(Dos(&oem::DECODING_TABLE_CP863)))),
    ("IBM865 Cp865 865 cp865 csIBM865 ibm-865 ibm865", CodePage(dos(Dos(&oem::DECODING_TABLE_CP865)))),
    ("IBM866 Cp866 866 cp866 csIBM866 ibm-866 ibm866", CodePage(dos(Dos(&oem::DECODING_TABLE_CP866)))),
    ("IBM869 Cp869 869 cp-gr cp869 csIBM869 ibm-869 ibm869", CodePage(dos(Dos(&oem::DECODING_TABLE_CP869)))),
];

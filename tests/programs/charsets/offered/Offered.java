package offered;

/** The charsets that kvm has. HotSpot has more. */
public final class Offered {
    public static final String[] NAMES = (""
            + "UTF-8 ISO-8859-1 US-ASCII UTF-16BE UTF-16LE UTF-16 UTF-32 UTF-32BE UTF-32LE X-UTF-32BE-BOM "
            + "X-UTF-32LE-BOM x-UTF-16LE-BOM windows-1250 windows-1251 windows-1252 windows-1253 windows-1254 "
            + "windows-1255 windows-1256 windows-1257 windows-1258 x-windows-874 ISO-8859-2 ISO-8859-3 ISO-8859-4 "
            + "ISO-8859-5 ISO-8859-6 ISO-8859-7 ISO-8859-8 ISO-8859-9 ISO-8859-13 ISO-8859-15 ISO-8859-16 "
            + "x-iso-8859-11 TIS-620 KOI8-R KOI8-U Shift_JIS windows-31j EUC-JP EUC-KR x-windows-949 GB2312 GBK "
            + "x-mswin-936 GB18030 Big5 x-windows-950 x-MacCyrillic x-MacUkraine x-MacRoman IBM437 x-IBM737 IBM775 "
            + "IBM850 IBM852 IBM855 IBM857 IBM00858 IBM860 IBM861 IBM862 IBM863 IBM865 IBM866 IBM869 ").split(" ");

    private Offered() {}
}

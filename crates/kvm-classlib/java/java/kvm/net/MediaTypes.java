package java.kvm.net;

import java.io.IOException;
import java.io.InputStream;
import java.net.FileNameMap;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** Guesses the media types of common files, from their names or from their first bytes. */
public final class MediaTypes implements FileNameMap {
    static final String UNKNOWN = "content/unknown";

    /** Extensions, each with a space after it, and then their type. */
    private static final String BY_EXTENSION =
            ".bz2 =application/bz2;.gz =application/gzip;.jar =application/java-archive;.json =application/json;"
            + ".doc =application/msword;.a .bin .dump .exe .o .z =application/octet-stream;.pdf =application/pdf;"
            + ".ai .eps .ps =application/postscript;.rtf =application/rtf;.xls =application/vnd.ms-excel;"
            + ".ppt =application/vnd.ms-powerpoint;.odp =application/vnd.oasis.opendocument.presentation;"
            + ".ods =application/vnd.oasis.opendocument.spreadsheet;.odt =application/vnd.oasis.opendocument.text;"
            + ".pptx =application/vnd.openxmlformats-officedocument.presentationml.presentation;"
            + ".xlsx =application/vnd.openxmlformats-officedocument.spreadsheetml.sheet;"
            + ".docx =application/vnd.openxmlformats-officedocument.wordprocessingml.document;"
            + ".rar =application/vnd.rar;.wasm =application/wasm;.7z =application/x-7z-compressed;"
            + ".bcpio =application/x-bcpio;.cpio =application/x-cpio;.dvi =application/x-dvi;"
            + ".gtar =application/x-gtar;.latex =application/x-latex;.sh .shar =application/x-shar;"
            + ".tar =application/x-tar;.tex =application/x-tex;.avi =application/x-troff-msvideo;"
            + ".xml =application/xml;.zip =application/zip;.aac =audio/aac;.au .snd =audio/basic;.flac =audio/flac;"
            + ".m4a =audio/mp4;.mp2 .mp3 =audio/mpeg;.oga .ogg .opus .spx =audio/ogg;.aif .aifc .aiff =audio/x-aiff;"
            + ".wav =audio/x-wav;.bmp =image/bmp;.gif =image/gif;.jfif .jpe .jpeg .jpg =image/jpeg;.png =image/png;"
            + ".svg .svgz =image/svg+xml;.tif .tiff =image/tiff;.webp =image/webp;.pnm =image/x-portable-anymap;"
            + ".pbm =image/x-portable-bitmap;.pgm =image/x-portable-graymap;.ppm =image/x-portable-pixmap;"
            + ".xbm =image/x-xbitmap;.mime =message/rfc822;.css =text/css;.csv =text/csv;.htm .html =text/html;"
            + ".js =text/javascript;.md .markdown =text/markdown;"
            + ".adoc .c .c++ .cc .el .h .java .php .pl .py .text .txt =text/plain;.tsv =text/tab-separated-values;"
            + ".mp4 =video/mp4;.mpe .mpeg .mpg =video/mpeg;.ogv =video/ogg;.mov .qt =video/quicktime;"
            + ".webm =video/webm;";

    /** A type, and then the ways in which its files begin. */
    private static final String[][] BY_CONTENT = {
        {"application/java-vm", "\312\376\272\276"},
        {"application/x-java-serialized-object", "\254\355"},
        {"text/html", "<!", "<html", "<head", "<body", "<HTML", "<HEAD", "<BODY"},
        {"application/xml", "<?xml ", "\357\273\277<?x", "\376\377\0<\0?\0x", "\377\376<\0?\0x\0",
            "\0\0\376\377\0\0\0<\0\0\0?\0\0\0x", "\377\376\0\0<\0\0\0?\0\0\0x\0\0\0"},
        {"image/gif", "GIF8"},
        {"image/x-bitmap", "#def"},
        {"image/x-pixmap", "! XPM2"},
        {"image/png", "\211PNG\r\n\032\n"},
        {"image/jpeg", "\377\330\377\340", "\377\330\377\341", "\377\330\377\356"},
        {"image/tiff", "II*\0", "MM\0*"},
        {"audio/basic", ".snd", "dns."},
        {"audio/x-wav", "RIFF"},
    };
    private static final int LONGEST_START = 16;

    @Override
    public String getContentTypeFor(String fileName) {
        String type = byExtension(fileName);
        int hash = fileName.lastIndexOf('#');
        return type != null || hash < 0 ? type : byExtension(fileName.substring(0, hash));
    }

    private static String byExtension(String name) {
        int dot = name.lastIndexOf('.');
        if (dot < 0 || name.indexOf(' ', dot) >= 0 || name.indexOf('/', dot) >= 0 || name.indexOf(';', dot) >= 0) {
            return null;
        }
        int at = BY_EXTENSION.indexOf(name.substring(dot).toLowerCase(Locale.ROOT) + " ");
        return at < 0 ? null : BY_EXTENSION.substring(BY_EXTENSION.indexOf('=', at) + 1, BY_EXTENSION.indexOf(';', at));
    }

    /** Leaves the stream where it was. Gives null if it cannot, or if the type is unknown. */
    public static String sniff(InputStream in) throws IOException {
        if (!in.markSupported()) {
            return null;
        }
        in.mark(LONGEST_START);
        String start = new String(in.readNBytes(LONGEST_START), StandardCharsets.ISO_8859_1);
        in.reset();
        for (String[] row : BY_CONTENT) {
            for (int i = 1; i < row.length; i++) {
                if (start.startsWith(row[i])) {
                    return row[0];
                }
            }
        }
        return null;
    }
}

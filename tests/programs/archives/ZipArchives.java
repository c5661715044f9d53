import static probe.Probe.show;
import static probe.Probe.showKind;
import static probe.Trials.below;
import static samples.Samples.archive;
import static samples.Samples.bytes;
import static samples.Samples.join;
import static samples.Samples.prose;
import static samples.Samples.save;
import static samples.Samples.store;
import static samples.Samples.text;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.zip.*;
import probe.Trials;

/** Reads each archive twice: by its directory, and as a stream. */
public class ZipArchives {
    /** By Python's zipfile, into a pipe: a deflated entry with ZIP64 sizes in a descriptor. */
    static final String STREAMED = "UEsDBC0ACAAIAKMgQ1AAAAAA//////////8FABQAYS50eHQBABAAAAAAAAAAAAAAAAAAAAAAAMtIzcnJ11HIQKK4"
            + "AFBLBwjnQm5SDAAAAAAAAAAUAAAAAAAAAFBLAQItAy0ACAAIAKMgQ1DnQm5SDAAAABQAAAAFAAAAAAAAAAAAAACA"
            + "AQAAAABhLnR4dFBLBQYAAAAAAQABADMAAABbAAAAAAA=";
    /** By Info-ZIP, with -fz: ZIP64 records, and Unix times and owners. */
    static final String WIDE = "UEsDBC0AAAAIAKQgQ1DnQm5S//////////8FADAAYS50eHRVVAkAA/ObN15uuTVrdXgLAAEEAAAAAAQAAAAAAQAQ"
            + "ABQAAAAAAAAADAAAAAAAAADLSM3JyddRyECiuABQSwECHgMtAAAACACkIENQ50JuUgwAAAD/////BQAkAAAAAAAB"
            + "AAAApIEAAAAAYS50eHRVVAUAA/ObN151eAsAAQQAAAAABAAAAAABAAgAFAAAAAAAAABQSwYGLAAAAAAAAAAeAy0A"
            + "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAVwAAAAAAAABfAAAAAAAAAFBLBgcAAAAAtgAAAAAAAAABAAAAUEsFBgAA"
            + "AAABAAEAVwAAAP////8AAA==";
    /** By Info-ZIP, with a password. */
    static final String ENCRYPTED = "UEsDBBQACQAIAKQgQ1DnQm5SGAAAABQAAAAFAAAAYS50eHRzd5B4jbA1B88WiVnb8GyMb3e431aEBnBQSwcI50Ju"
            + "UhgAAAAUAAAAUEsBAh4DFAAJAAgApCBDUOdCblIYAAAAFAAAAAUAAAAAAAAAAQAAAKSBAAAAAGEudHh0UEsFBgAA"
            + "AAABAAEAMwAAAEsAAAAAAA==";

    static List<Object> describe(ZipEntry entry, InputStream in) throws IOException {
        int hash = text(in).hashCode();
        return Arrays.asList(entry, entry.getMethod(), entry.getSize(), entry.getCrc(), entry.getTime(), entry.getComment(), hash);
    }

    static List<Object> byDirectory(byte[] bytes, Charset charset) throws IOException {
        List<Object> found = new ArrayList<>();
        File file = save("sample.zip", bytes);
        try (ZipFile zip = new ZipFile(file, charset)) {
            found.add(zip.getComment());
            for (ZipEntry entry : Collections.list(zip.entries())) {
                found.add(describe(entry, zip.getInputStream(entry)));
            }
        } finally {
            file.delete();
        }
        return found;
    }

    static List<Object> asStream(byte[] bytes, Charset charset) throws IOException {
        List<Object> found = new ArrayList<>();
        try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(bytes), charset)) {
            for (ZipEntry entry; (entry = in.getNextEntry()) != null;) {
                found.add(describe(entry, in));
            }
        }
        return found;
    }

    static void read(String label, byte[] bytes) {
        show(label + ", by directory", () -> byDirectory(bytes, StandardCharsets.UTF_8));
        show(label + ", as a stream", () -> asStream(bytes, StandardCharsets.UTF_8));
    }

    static byte[] mixed(Charset charset) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes, charset)) {
            out.setComment("archive");
            store(out, new ZipEntry("d/"), new byte[0]);
            for (long time : new long[] {0, 1_234_567_891_000L, 5_000_000_000_000L}) {
                ZipEntry entry = new ZipEntry("d/\u00e9" + time);
                entry.setTime(time);
                entry.setComment("entry");
                out.setLevel((int) (time % 7));
                out.putNextEntry(entry);
                out.write(prose(40_000));
            }
        }
        return bytes.toByteArray();
    }

    static void misuse() throws IOException {
        ZipOutputStream out = new ZipOutputStream(new ByteArrayOutputStream());
        showKind("no entry", () -> out.write(1));
        store(out, new ZipEntry("a"), bytes("a"));
        showKind("twice", () -> out.putNextEntry(new ZipEntry("a")));
        out.setMethod(ZipEntry.STORED);
        showKind("no size", () -> out.putNextEntry(new ZipEntry("b")));
        store(out, new ZipEntry("c"), bytes("c"));
        showKind("too much", () -> out.write(1));

        ZipFile zip = new ZipFile(save("gone.zip", archive("d/", "", "d/a", "text")), ZipFile.OPEN_READ | ZipFile.OPEN_DELETE);
        show("look-ups", () -> Arrays.asList(zip.getEntry("d"), zip.getEntry("/d/a"), zip.getInputStream(new ZipEntry("x"))));
        InputStream in = zip.getInputStream(zip.getEntry("d/a"));
        show("skip", () -> List.of(in.available(), in.skip(2), in.read(), in.available()));
        zip.close();
        show("deleted", () -> !new File("gone.zip").exists());
        show("closed", zip::size);
        showKind("its stream", in::read);
    }

    public static void main(String[] args) throws Exception {
        byte[] plain = archive("a.txt", "first", "d/b.txt", "second");
        show("written", () -> Base64.getEncoder().encodeToString(plain));
        read("plain", plain);
        read("mixed", mixed(StandardCharsets.UTF_8));
        byte[] latin = mixed(StandardCharsets.ISO_8859_1);
        show("Latin-1", () -> byDirectory(latin, StandardCharsets.ISO_8859_1));
        show("Latin-1 as UTF-8", () -> byDirectory(latin, StandardCharsets.UTF_8));
        read("no entries", archive());
        read("streamed", Base64.getDecoder().decode(STREAMED));
        read("wide", Base64.getDecoder().decode(WIDE));
        read("encrypted", Base64.getDecoder().decode(ENCRYPTED));
        read("after a script", join(bytes("#!/bin/sh\nexec java -jar $0\n"), plain));
        read("padded", join(plain, new byte[1000]));
        read("joined", join(plain, archive("c", "third")));
        read("empty", new byte[0]);
        read("a web page", bytes("<html><body>404 Not Found</body></html>"));
        read("half downloaded", Arrays.copyOf(plain, 80));
        read("saved as text", bytes(new String(plain, StandardCharsets.ISO_8859_1)));
        misuse();

        for (boolean isStream : new boolean[] {false, true}) {
            Trials.run(isStream ? "damaged stream" : "damaged directory", 120, true, () -> {
                byte[] damaged = plain.clone();
                damaged[below(damaged.length)] ^= (byte) (1 << below(7));
                return isStream ? asStream(damaged, StandardCharsets.UTF_8) : byDirectory(damaged, StandardCharsets.UTF_8);
            });
        }
    }
}

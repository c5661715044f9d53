// unix-only: prints paths, and the system's words for errors
import static java.nio.charset.StandardCharsets.UTF_16;
import static probe.Probe.show;
import static probe.Probe.showKind;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.Scanner;

/** Paths, directories and the file streams, in the working folder. */
public class FileAccess {
    static String facts(File file) {
        return file.exists() + " " + file.isFile() + " " + file.isDirectory() + " " + file.canRead() + " "
                + file.canWrite();
    }

    static String[] sorted(String[] names) {
        Arrays.sort(names);
        return names;
    }

    static void paths() throws IOException {
        String here = new File("").getCanonicalPath();
        for (String path : new String[] {"", "/", "//a//b/", "a", "a/", "a/./b/../c", "./a", "x:y", "a\\b"}) {
            File file = new File(path);
            show(path, () -> new Object[] {
                file, file.getName(), file.getParent(), file.isAbsolute(), file.hashCode(), new File(path, "/c"),
                new File("p/", path), file.getAbsolutePath().replace(here, "~"),
                file.isAbsolute() ? "" : file.getCanonicalPath().replace(here, "~"),
            });
        }
        show("order", () -> new File("a").compareTo(new File("B")) + " "
                + new File("a/").equals(new File((File) null, "a")));
    }

    static void directories() {
        File deep = new File("one/two");
        File file = new File(deep, "é $x;.txt");
        show("missing", () -> facts(file) + file.length() + file.lastModified() + file.list() + file.delete());
        show("mkdir", () -> deep.mkdir() + " " + deep.mkdirs() + " " + deep.mkdirs() + " " + facts(deep));
        show("create", () -> file.createNewFile() + " " + file.createNewFile() + " " + facts(file));
        show("recent", () -> Math.abs(file.lastModified() - System.currentTimeMillis()) < 3_600_000);
        show("rename", () -> file.renameTo(new File("one/moved")) + " " + file.renameTo(new File("again")));
        show("list", () -> sorted(new File("one").list()));
        show("filters", () -> new Object[] {
            new File("one").listFiles(File::isFile), new File("one").list((directory, name) -> name.startsWith("t")),
        });
        show("temporary", () -> File.createTempFile("abc", null, deep).getPath().replaceAll("\\d+", "N"));
        show("delete", () -> deep.delete() + " " + deep.listFiles()[0].delete() + " " + deep.delete());
        show("no such file", () -> new FileInputStream("absent"));
        show("no such folder", () -> new FileWriter("absent/file"));
        show("read a folder", () -> new FileReader("one"));
        show("write a folder", () -> new PrintWriter("one"));
        showKind("create in no folder", () -> new File("absent/file").createNewFile());
        showKind("NUL", () -> new FileOutputStream("a\0b").close());
    }

    static void streams() throws IOException {
        FileOutputStream out = new FileOutputStream("bytes");
        out.write(new byte[] {1, 2, 3, 4, 5}, 1, 4);
        FileInputStream in = new FileInputStream("bytes");
        show("read", () -> in.read() + " " + in.available() + " " + in.skip(2) + " " + in.read() + " " + in.read());
        out.write(-1);
        show("grown", () -> in.read() + " " + in.skip(-3) + " " + Arrays.toString(in.readAllBytes()));
        show("past the end", () -> in.skip(10) + " " + in.available() + " " + in.read(new byte[0]));
        showKind("range", () -> out.write(new byte[1], 1, 1));
        for (int twice = 0; twice < 2; twice++) {
            in.close();
            out.close();
        }
        show("read closed", in::read);
        showKind("write closed", () -> out.write(0));

        try (PrintStream text = new PrintStream("text", "UTF-8")) {
            text.printf("12 größer%n");
        }
        try (FileWriter more = new FileWriter("text", true)) {
            more.write("3.5");
        }
        showKind("unknown encoding", () -> new PrintWriter("text", "none").close());
        try (Scanner scanner = new Scanner(new FileReader("text"))) {
            show("scan", () -> scanner.nextInt() + scanner.nextLine() + scanner.nextDouble() + scanner.hasNext());
        }
        try (FileWriter wide = new FileWriter("text", UTF_16)) {
            wide.write("😀\n".repeat(3000));
        }
        try (BufferedReader lines = new BufferedReader(new FileReader("text", UTF_16))) {
            show("lines", () -> lines.lines().filter("😀"::equals).count() + " " + new File("text").length());
        }
    }

    public static void main(String[] args) throws IOException {
        paths();
        directories();
        streams();
        show("no input", () -> System.in.read() + " " + new Scanner(System.in).hasNextLine());
    }
}

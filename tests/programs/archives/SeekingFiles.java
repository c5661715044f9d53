import static probe.Probe.show;
import static probe.Probe.showKind;
import static probe.Trials.below;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.Arrays;
import java.util.List;
import probe.Trials;

public class SeekingFiles {
    static Object step(RandomAccessFile file) throws IOException {
        switch (below(8)) {
            case 0 -> file.seek(below(60) - 2);
            case 1 -> file.setLength(below(60));
            case 2 -> file.writeBytes(Trials.joined(4, "ab", "\r", "\n", "\r\n"));
            case 3 -> file.writeLong(Trials.anyLong());
            case 4 -> file.skipBytes(below(12) - 2);
            case 5 -> {
                return file.readLine();
            }
            case 6 -> {
                return file.readInt();
            }
            default -> {
                byte[] bytes = new byte[below(9)];
                return file.read(bytes) + Arrays.toString(bytes);
            }
        }
        return file.getFilePointer() + " of " + file.length();
    }

    public static void main(String[] args) throws IOException {
        showKind("missing", () -> new RandomAccessFile("data", "r"));
        showKind("a folder", () -> new RandomAccessFile(".", "r"));
        show("bad mode", () -> new RandomAccessFile("data", "w"));
        try (RandomAccessFile file = new RandomAccessFile("data", "rw")) {
            Trials.run("steps", 400, true, () -> step(file));
        }
        try (RandomAccessFile file = new RandomAccessFile("data", "rwd")) {
            file.writeUTF("\u00e9\0");
            file.writeDouble(0.1);
            file.writeChars("z");
        }
        RandomAccessFile file = new RandomAccessFile("data", "r");
        show("read back", () -> List.of(file.readUTF(), file.readDouble(), file.readChar()));
        showKind("write", () -> file.write(1));
        showKind("cut", () -> file.setLength(0));
        showKind("bad range", () -> file.read(new byte[1], 1, 1));
        file.close();
        file.close();
        show("closed", file::read);
        show("closed length", file::length);
    }
}

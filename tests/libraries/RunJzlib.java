// library: libjzlib-java jzlib.jar
import com.jcraft.jzlib.*;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** JZlib: zlib round trips at three levels, a gzip round trip, both checksums. */
public class RunJzlib {
    public static void main(String[] args) throws Exception {
        byte[] data = text(40000);
        System.out.println("input " + sum(data));
        for (int level = 1; level <= 9; level += 4) {
            ByteArrayOutputStream sink = new ByteArrayOutputStream();
            OutputStream out = new DeflaterOutputStream(sink, new Deflater(level));
            out.write(data, 0, data.length);
            out.close();
            byte[] packed = sink.toByteArray();
            byte[] back = drain(new InflaterInputStream(new ByteArrayInputStream(packed)));
            System.out.println("level " + level + " " + sum(packed) + " back " + sum(back));
        }
        ByteArrayOutputStream sink = new ByteArrayOutputStream();
        OutputStream out = new GZIPOutputStream(sink);
        out.write(data, 0, 20000);
        out.close();
        byte[] gz = sink.toByteArray();
        System.out.println("gzip " + sum(gz) + " back " + sum(drain(new GZIPInputStream(new ByteArrayInputStream(gz)))));
        CRC32 crc = new CRC32();
        crc.update(data, 0, data.length);
        Adler32 adler = new Adler32();
        adler.update(data, 0, data.length);
        System.out.println("crc32 " + crc.getValue() + " adler32 " + adler.getValue());
    }

    static int seed = 12345;

    static int next(int bound) {
        seed = seed * 1103515245 + 12345;
        return (seed >>> 8) % bound;
    }

    static byte[] text(int size) {
        String[] words = {"class ", "method ", "field ", "heap ", "stack ", "frame ", "thread ", "lock\n"};
        byte[] b = new byte[size];
        int n = 0;
        while (n < size) {
            String w = words[next(words.length)];
            for (int i = 0; i < w.length() && n < size; i++) b[n++] = (byte) w.charAt(i);
            if (n < size && next(5) == 0) b[n++] = (byte) next(256);
        }
        return b;
    }

    static byte[] drain(InputStream in) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        byte[] buf = new byte[777];
        for (int n; (n = in.read(buf, 0, buf.length)) >= 0; ) out.write(buf, 0, n);
        in.close();
        return out.toByteArray();
    }

    static String sum(byte[] b) {
        int h = 0x811c9dc5;
        for (int i = 0; i < b.length; i++) h = (h ^ (b[i] & 255)) * 16777619;
        return b.length + ":" + Integer.toHexString(h);
    }
}

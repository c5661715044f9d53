package app;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Reads a long resource in each way, and prints what it finds. */
public class ReadLong {
    public static void main(String[] args) throws IOException {
        InputStream[] streams = {ReadLong.class.getResourceAsStream("/long.bin"),
            ClassLoader.getSystemResourceAsStream("long.bin"), ReadLong.class.getResource("/long.bin").openStream()};
        for (InputStream in : streams) {
            try (in) {
                System.out.print(in.available() + " " + in.read() + " " + in.read(new byte[300_000]) + " " + in.skip(100_000));
                in.mark(Integer.MAX_VALUE);
                int[] firsts = new int[3];
                for (int i = 0; i < firsts.length; i++) {
                    firsts[i] = in.read();
                    in.skip(i * 50_000);
                    in.reset();
                }
                System.out.println(" " + Arrays.toString(firsts) + " " + in.available() + " " + in.readAllBytes().length + " " + in.read());
            }
        }
    }
}

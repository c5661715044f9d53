package app;

import java.io.IOException;
import java.io.OutputStream;

public class SkipLong {
    public static void main(String[] args) throws IOException {
        System.out.println(SkipLong.class.getResourceAsStream("/long.bin").transferTo(OutputStream.nullOutputStream()));
    }
}

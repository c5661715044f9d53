package java.lang;

import java.io.BufferedReader;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStreamReader;
import java.kvm.BuiltInCharset;
import java.kvm.Encoding;
import java.nio.charset.Charset;

/** Lines of text on the standard streams, for small programs. */
public final class IO {
    private static BufferedReader input;

    private IO() {}

    public static void println(Object object) {
        System.out.println(object);
    }

    public static void println() {
        System.out.println();
    }

    public static void print(Object object) {
        System.out.print(object);
        System.out.flush();
    }

    public static String readln(String prompt) {
        print(prompt);
        return readln();
    }

    public static synchronized String readln() {
        if (input == null) {
            Charset charset = BuiltInCharset.ofKind(Encoding.forPurpose(Encoding.STANDARD_INPUT).kind);
            input = new BufferedReader(new InputStreamReader(System.in, charset));
        }
        try {
            return input.readLine();
        } catch (IOException failure) {
            throw new IOError(failure);
        }
    }
}

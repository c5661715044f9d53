// library: libxz-java xz.jar
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.Arrays;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZInputStream;
import org.tukaani.xz.XZOutputStream;

/** XZ for Java: compress and expand. */
public class RunXz {
    public static void main(String[] args) throws Exception {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < 2000; i++) {
            text.append(i * i % 997).append(" bottles\n");
        }
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new XZOutputStream(packed, new LZMA2Options(1))) {
            out.write(text.toString().getBytes());
        }
        byte[] expanded = new XZInputStream(new ByteArrayInputStream(packed.toByteArray())).readAllBytes();
        System.out.println(packed.size() + " " + Arrays.hashCode(packed.toByteArray()));
        System.out.println(new String(expanded).contentEquals(text));
    }
}
